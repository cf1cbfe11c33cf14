import { InputError, sudoku } from "tessera-puzzles";
import { download, sourceOf, type Source } from "../ui/files";
import type { Found } from "../view";
import { isSame } from "../work/history";
import { fromLinkData, toLinkData } from "../work/links";
import type { Entry } from "../work/storage";
import { hashOf, placeIn } from "./address";
import { kindNamed, KINDS, nameOf, type Kind } from "./kinds";

// A saved file is the command line's, and ends in a comment with whatever only the page keeps.

const PREAMBLE = "# The next line holds the puzzle as it stood in Tessera's web page.\n";

export function stemOf(entry: Entry): string {
  const words = nameOf(entry)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return (words?.join("-") ?? "puzzle").slice(0, 60);
}

/** What is left of the work in a file without that comment. */
async function asRead(kind: Kind, text: string): Promise<unknown> {
  return (await kind.read(await sourceOf(text))).works[0];
}

async function fileOf({ view, work }: Entry): Promise<[extension: string, text: string]> {
  const kind = kindNamed(view);
  const comment = `${PREAMBLE}# ${hashOf({ view, link: await toLinkData(work, kind) })}\n`;
  try {
    const text = await kind.write(work);
    const isWhole = !kind.hasComments || isSame(await asRead(kind, text), work);
    return [kind.extension, isWhole ? text : `${text}\n${comment}`];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return ["tessera", `# Only the page opens this file: ${error.message}.\n${comment}`];
  }
}

export async function saveFile(entry: Entry): Promise<void> {
  const [extension, text] = await fileOf(entry);
  download(`${stemOf(entry)}.${extension}`, "application/octet-stream", text);
}

/** The end of a link to the page, if that is the whole of `text`. */
export function linkIn(text: string): string | undefined {
  const hash = /^[^\s#]*(#[a-z]+\/[\w-]+)$/.exec(text.trim())?.[1];
  return hash && KINDS.some(({ name }) => name === placeIn(hash).view) ? hash : undefined;
}

/** The work in a file's last line, unless the lines above it have come to say something else. */
async function withComment(source: Source, lines: string[], hash: string): Promise<Found> {
  const { view, link = "" } = placeIn(hash);
  const kind = kindNamed(view);
  const whole = fromLinkData(link, kind.schema).then((work) => ({
    view,
    works: [work],
    notes: [],
  }));
  if (lines.slice(0, -1).every((line) => line.startsWith("# "))) return whole;
  const saved = await whole
    .then(async ({ works: [work] }) => asRead(kind, await kind.write(work)))
    .catch(() => undefined);
  const found = await kind.read(source);
  if (isSame(found.works[0], saved)) return whole;
  const note = "The file was edited since the page saved it, so the progress in it is left out.";
  return { ...found, notes: [...found.notes, note] };
}

/** Tries each view's reader. If none takes the file, throws what the likeliest of them said. */
export async function readFile(source: Source, shown: Kind): Promise<Found> {
  if (source.bytes.length === 0) throw new InputError("it is empty");
  const lines = source.text.trim().split("\n");
  const hash = linkIn(lines.at(-1)?.replace(/^# /, "") ?? "");
  if (hash) return withComment(source, lines, hash);

  const isPacking = /\.(toml|xmpuzzle|dlx)$/i.test(source.name);
  // A link can pass for DLX.
  if (!isPacking && (await sudoku.variants.isVariantText(source.text))) {
    return kindNamed("sudoku").read(source);
  }
  const likeliest = isPacking ? kindNamed("pack") : shown;
  // A tetromino's rows can pass for a sudoku's, and a sudoku's frame for DLX.
  const kinds = isPacking
    ? [likeliest]
    : new Set(["square", shown.name, "sudoku", "pack"].map(kindNamed));
  let complaint: unknown;
  for (const kind of kinds) {
    try {
      const found = await kind.read(source);
      // Among sudoku, such a text is more likely one with a slip in it.
      if (found.view !== "cover" || likeliest.name !== "sudoku") return found;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (kind === likeliest) complaint = error;
    }
  }
  throw complaint;
}
