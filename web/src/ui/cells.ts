import type { Cell } from "tessera-puzzles";

export function keyOf(cell: Cell): string {
  return cell.join();
}

export function same(a: Cell, b: Cell): boolean {
  return a.every((coordinate, axis) => coordinate === b[axis]);
}

export function inReadingOrder(a: Cell, b: Cell): number {
  return a[2] - b[2] || a[0] - b[0] || a[1] - b[1];
}

export function plus(a: Cell, b: Cell): Cell {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function minus(a: Cell, b: Cell): Cell {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function isWithin(cell: Cell, size: Cell): boolean {
  return Math.min(...cell) >= 0 && Math.max(...minus(cell, size)) < 0;
}

/** The size of the smallest box that starts at 0,0,0 and holds `cells`. */
export function sizeFor(cells: Cell[]): Cell {
  const side = (axis: 0 | 1 | 2) => Math.max(0, ...cells.map((cell) => cell[axis])) + 1;
  return [side(0), side(1), side(2)];
}

export function volume([rows, columns, layers]: Cell): number {
  return rows * columns * layers;
}

/** Every cell of a box, in reading order. */
export function cellsOf(size: Cell): Cell[] {
  const [rows, columns] = size;
  return Array.from({ length: volume(size) }, (_, index) => [
    Math.floor(index / columns) % rows,
    index % columns,
    Math.floor(index / columns / rows),
  ]);
}
