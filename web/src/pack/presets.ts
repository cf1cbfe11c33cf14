import { decodeText, InputError, readBurrTools, readPuzzle, readPuzzleFile } from "tessera-puzzles";
import type { Cell, GridKind } from "tessera-puzzles";
import bedlam from "../../../examples/bedlam.toml?raw";
import calendar from "../../../examples/calendar.toml?raw";
import hexiamonds from "../../../examples/hexiamonds-6x6.toml?raw";
import pyramid from "../../../examples/kanoodle-pyramid.toml?raw";
import kanoodle from "../../../examples/kanoodle.toml?raw";
import pentominoes from "../../../examples/pentominoes-6x10.toml?raw";
import soma from "../../../examples/soma.toml?raw";
import tetrahexes from "../../../examples/tetrahexes-4x7.toml?raw";
import { sentence } from "../ui/dom";
import type { Source } from "../ui/files";
import type { Found } from "../view";
import { onToday } from "./calendar";
import jigsaw from "./jigsaw.toml?raw";
import { blankWork, workOn, type PackWork } from "./work";

const MOST_PROBLEMS = 20;

/** A file in TOML, of BurrTools, or of exact cover. */
export async function readPackFile({ bytes, name }: Source): Promise<Found> {
  const file = await readPuzzleFile(bytes, { name });
  const { problems, notes } = file;
  if (file.kind === "tetrominoes") throw new InputError("it is a tetromino file, not a puzzle");
  if (file.kind === "dlx") {
    return {
      view: "cover",
      works: [{ text: await decodeText(bytes) }],
      notes: notes.map(sentence),
    };
  }
  const works = [workOn(file.puzzle)];
  for (let problem = 2; problem <= Math.min(problems, MOST_PROBLEMS); problem++) {
    try {
      works.push(workOn(await readBurrTools(bytes, problem)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notes.push(`problem ${problem} is left out: ${error.message}`);
    }
  }
  if (file.kind === "burrtools") notes.push("Distinct gives BurrTools' count");
  if (problems > 1)
    notes.push(`${works.length} of the file's ${problems} problems are now among your puzzles`);
  return { view: "pack", works, notes: notes.map(sentence) };
}

const example = (text: string) => async () => workOn(await readPuzzle(text));
const blank = (grid: GridKind, size: Cell) => () => Promise.resolve(blankWork(grid, size));

export const firstWork = example(pentominoes);

export const PRESETS = new Map<string, () => Promise<PackWork>>([
  ["Pentominoes", firstWork],
  ["Calendar puzzle", async () => onToday(await example(calendar)())],
  ["Kanoodle", example(kanoodle)],
  ["Kanoodle pyramid", example(pyramid)],
  ["Tetrahexes", example(tetrahexes)],
  ["Hexiamonds", example(hexiamonds)],
  ["Contest jigsaw", example(jigsaw)],
  ["Soma cube", example(soma)],
  ["Bedlam cube", example(bedlam)],
  ["Blank board", blank("square", [5, 5, 1])],
  ["Blank hexagons", blank("hex", [5, 5, 1])],
  ["Blank triangles", blank("triangle", [4, 9, 1])],
]);
