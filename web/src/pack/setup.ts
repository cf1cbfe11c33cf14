import { clerk } from "../engine/engine";
import type { Symmetry } from "../engine/protocol";
import { button, element, input, make, numberIn, select } from "../ui/dom";
import { download } from "../ui/files";
import type { Desk } from "../view";
import { dateOf, isCalendar, onDate } from "./calendar";
import { PRESETS } from "./presets";
import { resized, type PackWork } from "./work";

/** The title as a file's name, without an extension. */
export function fileStem({ title }: PackWork): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "puzzle"
  ).slice(0, 60);
}

function bindPresets({ history, status }: Desk<PackWork>): void {
  const presets = select("pack-preset");
  presets.append(...[...PRESETS.keys()].map((name) => make("option", {}, name)));
  presets.onchange = () => {
    const load = PRESETS.get(presets.value);
    presets.value = "";
    if (load) status.attempt(async () => history.change(await load()));
  };
}

async function saveFile({ history: { work }, status }: Desk<PackWork>): Promise<void> {
  const text = await clerk.ask("writePack", { puzzle: work });
  download(`${fileStem(work)}.toml`, "application/toml", text);
  if (work.pinned.length + work.leftEmpty.length === 0) return;
  status.say("Saved the board and the pieces.", [
    "A file has no place for pieces that you placed or cells left empty; a link carries those too.",
  ]);
}

/** The controls for the puzzle as a whole. */
export function bindSetup(desk: Desk<PackWork>): void {
  const { history, status } = desk;
  const [title, date, holes] = [input("pack-title"), input("pack-date"), input("pack-holes")];
  const sides = [input("pack-rows"), input("pack-columns"), input("pack-layers")];
  const symmetry = select("pack-symmetry");

  function show(): void {
    const { work } = history;
    element("pack-name").textContent = work.title || "Untitled puzzle";
    if (title.value !== work.title) title.value = work.title;
    sides.forEach((side, axis) => (side.value = String(work.size[axis])));
    holes.value = String(work.maxHoles ?? "");
    symmetry.value = work.symmetry;
    element("pack-date-field").hidden = !isCalendar(work);
    const left = dateOf(work, date.value);
    if (date.value !== left) date.value = left;
  }

  function resize(): void {
    const [rows, columns, layers] = sides.map(numberIn);
    if (!rows || !columns || !layers) return;
    try {
      history.change(resized(history.work, [rows, columns, layers]));
    } catch (error) {
      status.fail(error);
      show();
    }
  }

  for (const side of sides) side.onchange = resize;
  title.oninput = () => history.change({ ...history.work, title: title.value }, title);
  date.onchange = () => {
    if (date.value) history.change(onDate(history.work, date.value));
  };
  holes.onchange = () => {
    const maxHoles = numberIn(holes);
    if (maxHoles !== undefined) history.change({ ...history.work, maxHoles });
  };
  symmetry.onchange = () => {
    history.change({ ...history.work, symmetry: symmetry.value as Symmetry });
  };
  button("pack-save").onclick = () => status.attempt(() => saveFile(desk));
  bindPresets(desk);
  history.onChange(show);
  show();
}
