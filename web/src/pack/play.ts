import { clerk } from "../engine/engine";
import type { Cell, Placement } from "../engine/protocol";
import { keyOf, minus, plus, same, sizeFor } from "../ui/cells";
import type { PackWork } from "./work";

// Placing pieces by hand.

export function covers(placement: Placement, cell: Cell): boolean {
  return placement.cells.some((covered) => same(covered, cell));
}

function copiesPlaced({ pinned }: PackWork, index: number): number {
  return pinned.filter(({ piece }) => piece === index).length;
}

export function copiesLeft(work: PackWork, index: number): number {
  return (work.pieces[index]?.most ?? Infinity) - copiesPlaced(work, index);
}

function freeCells(work: PackWork): Set<string> {
  const free = new Set(work.board.map(({ at }) => keyOf(at)));
  for (const taken of [...work.leftEmpty, ...work.pinned.flatMap(({ cells }) => cells)]) {
    free.delete(keyOf(taken));
  }
  return free;
}

/** Whether the placed pieces are a solution. */
export function isFinished(work: PackWork): boolean {
  const free = freeCells(work);
  return (
    work.pinned.length > 0 &&
    free.size <= (work.maxHoles ?? Infinity) &&
    work.board.every(({ at, optional }) => optional || !free.has(keyOf(at))) &&
    work.pieces.every(({ least }, index) => copiesPlaced(work, index) >= least)
  );
}

/** Asks the engine whether the placement alone fills its own cells. */
export async function coloursAllow(work: PackWork, { piece, cells }: Placement): Promise<boolean> {
  const taken = new Set(cells.map(keyOf));
  const board = work.board
    .filter(({ at }) => taken.has(keyOf(at)))
    .map((cell) => ({ ...cell, optional: false }));
  const pieces = work.pieces.slice(piece, piece + 1).map((one) => ({ ...one, least: 1, most: 1 }));
  const puzzle = { ...work, board, pieces, leftEmpty: [], pinned: [] };
  return (await clerk.ask("countPack", { puzzle, symmetry: "none" })).solutions !== "0";
}

/** Free cells for `shape` that include `cell`, which is as near its middle as can be. */
export function roomFor(work: PackWork, shape: Cell[], cell: Cell): Cell[] | undefined {
  const free = freeCells(work);
  const span = minus(sizeFor(shape), [1, 1, 1]);
  const offCentre = (grip: Cell) => Math.hypot(...minus(plus(grip, grip), span));
  const moved = (part: Cell, grip: Cell) => plus(part, minus(cell, grip));
  const grip = shape
    .toSorted((a, b) => offCentre(a) - offCentre(b))
    .find((tried) => shape.every((part) => free.has(keyOf(moved(part, tried)))));
  return grip && shape.map((part) => moved(part, grip));
}
