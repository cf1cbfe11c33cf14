import bedlam from "../../../examples/bedlam.toml?raw";
import calendar from "../../../examples/calendar.toml?raw";
import jigsaw from "../../../examples/jigsaw.txt?raw";
import kanoodle from "../../../examples/kanoodle.toml?raw";
import pentominoes from "../../../examples/pentominoes-6x10.toml?raw";
import soma from "../../../examples/soma.toml?raw";
import { clerk } from "../engine/engine";
import { sentence } from "../ui/dom";
import type { Source } from "../ui/files";
import type { Found } from "../view";
import { onToday } from "./calendar";
import { blankWork, packSchema, workOn, type PackWork } from "./work";

/** A file in TOML, of BurrTools, or of exact cover. */
export async function readPackFile({ bytes, name }: Omit<Source, "text">): Promise<Found> {
  const { puzzles, cover, notes } = await clerk.ask("readPack", { bytes, name });
  const works = cover === null ? puzzles.map(workOn) : [{ text: cover }];
  return { view: cover === null ? "pack" : "cover", works, notes: notes.map(sentence) };
}

async function example(text: string): Promise<PackWork> {
  const { works } = await readPackFile({ bytes: new TextEncoder().encode(text), name: ".toml" });
  return packSchema(works[0]);
}

export const firstWork = () => example(pentominoes);

export const PRESETS = new Map<string, () => Promise<PackWork>>([
  ["Pentominoes", firstWork],
  ["Calendar puzzle", async () => onToday(await example(calendar))],
  ["Kanoodle", () => example(kanoodle)],
  ["Contest jigsaw", async () => workOn(await clerk.ask("readJigsaw", { text: jigsaw }))],
  ["Soma cube", () => example(soma)],
  ["Bedlam cube", () => example(bedlam)],
  ["Blank board", () => Promise.resolve(blankWork())],
]);
