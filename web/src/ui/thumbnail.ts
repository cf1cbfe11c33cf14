import type { Cell } from "../engine/protocol";
import { shape } from "./dom";

/** Cells of one colour. */
export interface Patch {
  cells: Cell[];
  colour: string;
}

const LEAST_SIDE = 4;

function centred(values: number[]): { start: number; length: number } {
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values) + 1] : [0, 0];
  const length = Math.max(LEAST_SIDE, high - low);
  return { start: (low + high - length) / 2, length };
}

/** A small picture of shapes, their layers side by side. */
export function thumbnail(patches: Patch[]): SVGElement {
  const all = patches.flatMap(({ cells }) => cells);
  const layerWidth = Math.max(0, ...all.map((cell) => cell[1])) + 1.6;
  const leftOf = ([, column, layer]: Cell) => layer * layerWidth + column;
  const [x, y] = [centred(all.map(leftOf)), centred(all.map(([row]) => row))];
  const paths = patches.map(({ cells, colour }) => {
    const d = cells.map((cell) => `M${leftOf(cell)} ${cell[0]}h1v1h-1z`).join("");
    const path = shape("path", { d });
    path.style.fill = colour;
    return path;
  });
  const viewBox = [x.start, y.start, x.length, y.length].join(" ");
  return shape("svg", { viewBox, class: "thumbnail", "aria-hidden": "true" }, ...paths);
}
