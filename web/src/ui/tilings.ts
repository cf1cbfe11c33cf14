import { shapesOf, type Cell, type FlatPoint, type GridKind, type Point } from "tessera-puzzles";
import type { Plan } from "./cell-grid";
import { cellsOf, keyOf } from "./cells";

// Where each grid's cells lie in a layer. These grids repeat every two cells, so the library is asked
// once for a few, and the page can then draw any without waiting. A layer of tetrahedra has no true
// picture, and is shown as squares.

const DRAWN_GRIDS = ["square", "hex", "triangle", "sphere"] as const;
const SAMPLE = cellsOf([3, 3, 3]);
const BALL_CORNERS = 32;

/** A cell's centre, and its corners as seen from there. */
export interface Tile {
  centre: Point;
  corners: FlatPoint[];
}

export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

const samples = new Map<GridKind, Map<string, Tile>>();

export function drawnAs(grid: GridKind): GridKind {
  return samples.has(grid) ? grid : "square";
}

export async function loadTilings(): Promise<void> {
  const circle = Array.from({ length: BALL_CORNERS }, (_, corner): FlatPoint => {
    const angle = (2 * Math.PI * corner) / BALL_CORNERS;
    return [Math.cos(angle) / 2, Math.sin(angle) / 2];
  });
  for (const grid of DRAWN_GRIDS) {
    const [shape] = await shapesOf(grid, [SAMPLE]);
    const tiles = SAMPLE.map((cell, index): [string, Tile] => {
      const centre = shape?.centres[index] ?? cell;
      const own = shape?.polygons[index]?.map(([x, y]): FlatPoint => [
        x - centre[0],
        y - centre[1],
      ]);
      return [keyOf(cell), { centre, corners: own && grid !== "sphere" ? own : circle }];
    });
    samples.set(grid, new Map(tiles));
  }
}

export function tileOf(grid: GridKind, [row, column, layer]: Cell): Tile {
  const sample = (cell: Cell) => samples.get(drawnAs(grid))?.get(keyOf(cell)) as Tile;
  const home: Cell = [row & 1, column & 1, layer & 1];
  const { centre, corners } = sample(home);
  const along = (axis: 0 | 1 | 2) => {
    const stride = (cell: Cell) => (sample(cell).centre[axis] - sample([0, 0, 0]).centre[axis]) / 2;
    return (
      centre[axis] +
      (row - home[0]) * stride([2, 0, 0]) +
      (column - home[1]) * stride([0, 2, 0]) +
      (layer - home[2]) * stride([0, 0, 2])
    );
  };
  return { centre: [along(0), along(1), along(2)], corners };
}

export function cornersOf({ centre, corners }: Tile): FlatPoint[] {
  return corners.map(([x, y]) => [centre[0] + x, centre[1] + y]);
}

export function frameOf(points: FlatPoint[]): Frame {
  const [left, top] = points.reduce(
    ([x, y], [a, b]) => [Math.min(x, a), Math.min(y, b)],
    points[0] ?? [0, 0],
  );
  const [right, bottom] = points.reduce(
    ([x, y], [a, b]) => [Math.max(x, a), Math.max(y, b)],
    [left, top],
  );
  return { left, top, width: right - left, height: bottom - top };
}

export function pathOf(corners: FlatPoint[]): string {
  return `M${corners.map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}z`;
}

/** The width of the largest circle in a cell, or for a triangle a little more. */
export function widthOf(grid: GridKind): number {
  return grid === "hex" ? Math.sqrt(3) : grid === "triangle" ? 0.7 : 1;
}

/** boards.css clips a cell to its `--shape`, and paints its `--face` and its `--rim`. */
function shapeView(view: HTMLElement, { centre, corners }: Tile, frame: Frame): void {
  const reach = (axis: 0 | 1) => Math.max(...corners.map((corner) => Math.abs(corner[axis])));
  const [across, down] = [reach(0), reach(1)];
  const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(3)}%`;
  const ring = (scale: number) =>
    [...corners, ...corners.slice(0, 1)]
      .map(
        ([x, y]) =>
          `${percent(across + scale * x, 2 * across)} ${percent(down + scale * y, 2 * down)}`,
      )
      .join();
  const { style } = view;
  style.left = percent(centre[0] - across - frame.left, frame.width);
  style.top = percent(centre[1] - down - frame.top, frame.height);
  style.width = percent(2 * across, frame.width);
  style.height = percent(2 * down, frame.height);
  style.setProperty("--shape", `polygon(${ring(1)})`);
  style.setProperty("--face", `polygon(${ring(0.93)})`);
  style.setProperty("--rim", `polygon(evenodd, ${ring(0.93)}, ${ring(0.8)})`);
}

export function frameAround(grid: GridKind, cells: Cell[]): Frame {
  return frameOf(cells.flatMap((cell) => cornersOf(tileOf(grid, cell))));
}

/** Shows these cells and no others. Squares need no plan. */
export function planOf(grid: GridKind, cells: Cell[]): Plan | undefined {
  if (drawnAs(grid) === "square") return undefined;
  const shown = new Set(cells.map(keyOf));
  const frame = frameAround(grid, cells);
  return {
    key: [grid, ...shown].join(" "),
    width: frame.width / widthOf(grid),
    height: frame.height / widthOf(grid),
    place(cell, view) {
      if (!shown.has(keyOf(cell))) return false;
      shapeView(view, tileOf(grid, cell), frame);
      return true;
    },
  };
}
