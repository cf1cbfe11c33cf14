import { InputError } from "../engine/engine";
import type { BoardCell, Cell, Piece, Placement, Puzzle, Symmetry } from "../engine/protocol";
import {
  cellsOf,
  inReadingOrder,
  isWithin,
  keyOf,
  minus,
  plus,
  same,
  sizeFor,
  volume,
} from "../ui/cells";
import { insist, list, oneOf, orNull, record, text, tuple, whole } from "../work/schema";

/** A puzzle, the box in which its board is drawn, and which solutions count as one. */
export interface PackWork extends Puzzle {
  size: Cell;
  symmetry: Symmetry;
}

export type CellKind = "cover" | "optional" | "leave" | "erase";

export const MOST_PIECES = 256;
const LONGEST_SIDE = 256;
const MOST_BOX_CELLS = 8192;
const LARGEST_COUNT = 2 ** 31 - 2;

/** Each cell of a box is an element of the page, so the engine's own limit would be too slow. */
export function checkBox(size: Cell, what: string): void {
  if (volume(size) <= MOST_BOX_CELLS && Math.max(...size) <= LONGEST_SIDE) return;
  throw new InputError(
    `${what} spans ${size.join(" × ")} cells; the page takes ${MOST_BOX_CELLS} in all ` +
      `and ${LONGEST_SIDE} a side`,
  );
}

function checked(work: PackWork): PackWork {
  checkBox(work.size, "the board");
  for (const piece of work.pieces) checkBox(sizeFor(piece.cells), `piece ${piece.name}`);
  insist(work.board.every(({ at }) => isWithin(at, work.size)));
  insist(work.pinned.every(({ piece }) => piece < work.pieces.length));
  return work;
}

const coordinate = whole(0, LONGEST_SIDE - 1);
const side = whole(1, LONGEST_SIDE);
const count = whole(0, LARGEST_COUNT);
const cell = tuple<Cell>(coordinate, coordinate, coordinate);
const cells = list(cell, MOST_BOX_CELLS);
const turn = oneOf("fixed", "rotate", "flip");
const fields = record<PackWork>({
  title: text,
  board: list(record({ at: cell, optional: oneOf(true, false), label: text }), MOST_BOX_CELLS),
  pieces: list(record({ name: text, cells, turn, least: count, most: orNull(count) }), MOST_PIECES),
  maxHoles: orNull(count),
  leftEmpty: cells,
  pinned: list(record({ piece: count, cells }), MOST_BOX_CELLS),
  size: tuple<Cell>(side, side, side),
  symmetry: oneOf("none", "rotations", "all"),
});

export function packSchema(data: unknown): PackWork {
  return checked(fields(data));
}

function plainCell(at: Cell): BoardCell {
  return { at, optional: false, label: "" };
}

/** A puzzle without a board gets an empty box to draw one in. */
export function workOn(puzzle: Puzzle): PackWork {
  const size: Cell =
    puzzle.board.length > 0 ? sizeFor(puzzle.board.map(({ at }) => at)) : [8, 8, 1];
  return checked({ ...puzzle, size, symmetry: "none" });
}

export function blankWork(): PackWork {
  const board = cellsOf([5, 5, 1]).map(plainCell);
  return withNewPiece(
    workOn({ title: "", board, pieces: [], maxHoles: null, leftEmpty: [], pinned: [] }),
  );
}

export function isSolid({ board }: Puzzle): boolean {
  return board.some(({ at }) => at[2] !== board[0]?.at[2]);
}

export function covers(placement: Placement, cell: Cell): boolean {
  return placement.cells.some((covered) => same(covered, cell));
}

/** Drops the marks and the pinned pieces that the board no longer has room for. */
export function tidied(work: PackWork): PackWork {
  const open = new Set(work.board.map(({ at }) => keyOf(at)));
  const leftEmpty = work.leftEmpty.filter((cell) => open.delete(keyOf(cell)));
  const pinned = work.pinned.filter(({ cells }) => cells.every((cell) => open.has(keyOf(cell))));
  return { ...work, leftEmpty, pinned };
}

export function isOfKind(work: PackWork, cell: Cell, kind: CellKind): boolean {
  const found = work.board.find(({ at }) => same(at, cell));
  if (!found) return kind === "erase";
  if (work.leftEmpty.some((left) => same(left, cell))) return kind === "leave";
  return kind === (found.optional ? "optional" : "cover");
}

export function withCell(work: PackWork, cell: Cell, kind: CellKind): PackWork {
  const before = work.board.find(({ at }) => same(at, cell));
  const board = work.board.filter((other) => other !== before);
  const after = before ?? plainCell(cell);
  if (kind === "leave") board.push(after);
  else if (kind !== "erase") board.push({ ...after, optional: kind === "optional" });
  board.sort((a, b) => inReadingOrder(a.at, b.at));
  const leftEmpty = work.leftEmpty.filter((left) => !same(left, cell));
  return tidied({ ...work, board, leftEmpty: kind === "leave" ? [...leftEmpty, cell] : leftEmpty });
}

/** The cells that a larger box gains are part of the board. */
export function resized(work: PackWork, size: Cell): PackWork {
  checkBox(size, "the board");
  const board = [
    ...work.board.filter(({ at }) => isWithin(at, size)),
    ...cellsOf(size)
      .filter((cell) => !isWithin(cell, work.size))
      .map(plainCell),
  ];
  return tidied({ ...work, size, board: board.sort((a, b) => inReadingOrder(a.at, b.at)) });
}

export function withNewPiece(work: PackWork): PackWork {
  const taken = new Set(work.pieces.map(({ name }) => name));
  const nameAt = (index: number) =>
    index < 26 ? String.fromCharCode(65 + index) : `P${index + 1}`;
  let index = 0;
  while (taken.has(nameAt(index))) index++;
  const piece: Piece = { name: nameAt(index), cells: [], turn: "flip", least: 1, most: 1 };
  return { ...work, pieces: [...work.pieces, piece] };
}

/** Any change but of its name takes the piece off the board. */
export function withPiece(work: PackWork, index: number, change: Partial<Piece>): PackWork {
  const pieces = work.pieces.map((piece, i) => (i === index ? { ...piece, ...change } : piece));
  const pinned = work.pinned.filter(({ piece }) => piece !== index || "name" in change);
  return { ...work, pieces, pinned };
}

export function withoutPiece(work: PackWork, index: number): PackWork {
  const pinned = work.pinned
    .filter(({ piece }) => piece !== index)
    .map(({ piece, cells }) => ({ piece: piece > index ? piece - 1 : piece, cells }));
  return { ...work, pieces: work.pieces.filter((_, i) => i !== index), pinned };
}

export function copiesLeft(work: PackWork, index: number): number {
  const placed = work.pinned.filter(({ piece }) => piece === index).length;
  return (work.pieces[index]?.most ?? Infinity) - placed;
}

/** Free cells for `shape` that include `cell`, which is as near its middle as can be. */
export function roomFor(work: PackWork, shape: Cell[], cell: Cell): Cell[] | undefined {
  const free = new Set(work.board.map(({ at }) => keyOf(at)));
  for (const taken of [...work.leftEmpty, ...work.pinned.flatMap(({ cells }) => cells)]) {
    free.delete(keyOf(taken));
  }
  const span = minus(sizeFor(shape), [1, 1, 1]);
  const offCentre = (grip: Cell) => Math.hypot(...minus(plus(grip, grip), span));
  const moved = (part: Cell, grip: Cell) => plus(part, minus(cell, grip));
  const grip = shape
    .toSorted((a, b) => offCentre(a) - offCentre(b))
    .find((tried) => shape.every((part) => free.has(keyOf(moved(part, tried)))));
  return grip && shape.map((part) => moved(part, grip));
}
