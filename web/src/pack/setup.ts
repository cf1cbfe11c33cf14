import type { Symmetry } from "tessera-puzzles";
import { button, element, input, make, numberIn, select } from "../ui/dom";
import type { Desk } from "../view";
import { PRESETS } from "./presets";
import { isSolid, resized, type PackWork } from "./work";

function bindPresets(desk: Desk<PackWork>): void {
  const presets = select("pack-preset");
  presets.append(...[...PRESETS.keys()].map((name) => make("option", {}, name)));
  presets.onchange = () => {
    const load = PRESETS.get(presets.value);
    presets.value = "";
    if (load) desk.status.attempt(async () => desk.begin(await load()));
  };
}

/** The controls for the puzzle as a whole. */
export function bindSetup(desk: Desk<PackWork>): void {
  const { history, status } = desk;
  const [title, holes] = [input("pack-title"), input("pack-holes")];
  const sides = [input("pack-rows"), input("pack-columns"), input("pack-layers")];
  const apart = input("pack-apart");
  const symmetry = select("pack-symmetry");

  function show(): void {
    const { work } = history;
    if (title.value !== work.title) title.value = work.title;
    sides.forEach((side, axis) => (side.value = String(work.size[axis])));
    holes.value = String(work.maxHoles ?? "");
    symmetry.value = work.symmetry;
    apart.checked = work.apart;
    element("pack-apart-label").hidden = !work.apart && !isSolid(work);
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
  holes.onchange = () => {
    const maxHoles = numberIn(holes);
    if (maxHoles !== undefined) history.change({ ...history.work, maxHoles });
  };
  symmetry.onchange = () => {
    history.change({ ...history.work, symmetry: symmetry.value as Symmetry });
  };
  apart.onchange = () => history.change({ ...history.work, apart: apart.checked });
  button("pack-save").onclick = desk.save;
  bindPresets(desk);
  history.onChange(show);
  show();
}
