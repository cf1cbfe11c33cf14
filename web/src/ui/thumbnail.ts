import type { Cell, FlatPoint, GridKind } from "tessera-puzzles";
import { inReadingOrder } from "./cells";
import { shape } from "./dom";
import { cornersOf, frameAround, frameOf, pathOf, tileOf, widthOf } from "./tilings";

/** Cells of one colour. */
export interface Patch {
  cells: Cell[];
  colour: string;
  /** Squares unless given. */
  grid?: GridKind;
}

const LEAST_SIDE = 4;
const LAYER_GAP = 0.6;

/** A small picture of shapes. Their layers stand side by side, but balls are seen from above. */
export function thumbnail(patches: Patch[]): SVGElement {
  const grid = patches[0]?.grid ?? "square";
  const all = patches.flatMap(({ cells }) => cells);
  const layerWidth = frameAround(grid, all).width + LAYER_GAP;
  const outline = (cell: Cell): FlatPoint[] => {
    const tile = tileOf(grid, cell);
    const [, , height] = tile.centre;
    const [right, down] =
      grid === "sphere" ? [0.2 * height, -0.45 * height] : [cell[2] * layerWidth, 0];
    return cornersOf(tile).map(([x, y]) => [x + right, y + down]);
  };
  const paths = patches.flatMap(({ cells, colour }) => {
    const outlines = cells.toSorted(inReadingOrder).map((cell) => pathOf(outline(cell)));
    // A ball hides those behind it only as a path of its own.
    return (grid === "sphere" ? outlines : [outlines.join("")]).map((d) => {
      const path = shape("path", { d });
      path.style.fill = colour;
      return path;
    });
  });
  const { left, top, width, height } = frameOf(all.flatMap(outline));
  const [wide, high] = [width, height].map((side) =>
    Math.max(LEAST_SIDE * widthOf(grid), side),
  ) as FlatPoint;
  const viewBox = [left + (width - wide) / 2, top + (height - high) / 2, wide, high].join(" ");
  return shape("svg", { viewBox, class: "thumbnail", "aria-hidden": "true" }, ...paths);
}
