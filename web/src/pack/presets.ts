import calendar from "../../../examples/calendar.toml?raw";
import jigsaw from "../../../examples/jigsaw.txt?raw";
import kanoodle from "../../../examples/kanoodle.toml?raw";
import pentominoes from "../../../examples/pentominoes-6x10.toml?raw";
import soma from "../../../examples/soma.toml?raw";
import { clerk } from "../engine/engine";
import { onDate, today } from "./calendar";
import { blankWork, workOn, type PackWork } from "./work";

export async function readWork(text: string): Promise<PackWork> {
  return workOn(await clerk.ask("readPack", { text }));
}

export const firstWork = () => readWork(pentominoes);

export const PRESETS = new Map<string, () => Promise<PackWork>>([
  ["Pentominoes", firstWork],
  ["Calendar puzzle", async () => onDate(await readWork(calendar), today())],
  ["Kanoodle", () => readWork(kanoodle)],
  ["Contest jigsaw", async () => workOn(await clerk.ask("readJigsaw", { text: jigsaw }))],
  ["Soma cube", () => readWork(soma)],
  ["Blank board", () => Promise.resolve(blankWork())],
]);
