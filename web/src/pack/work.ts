import { InputError } from "tessera-puzzles";
import type {
  BoardCell,
  Cell,
  GridKind,
  LabelGroup,
  Piece,
  Placement,
  Puzzle,
  Symmetry,
} from "tessera-puzzles";
import { cellsOf, isWithin, keyOf, same, sizeFor, volume } from "../ui/cells";
import {
  flag,
  insist,
  list,
  oneOf,
  orElse,
  orNull,
  record,
  text,
  tuple,
  whole,
} from "../work/schema";

/** A puzzle, the box in which its board is drawn, and which solutions count as one. */
export interface PackWork extends Puzzle {
  pinned: Pin[];
  size: Cell;
  symmetry: Symmetry;
  /** Whether a solution must come apart. */
  apart: boolean;
  /** What was erased or cut off with the box, to come back when it is drawn or the box grows. */
  aside: Aside[];
}

export interface Pin extends Placement {
  /** It is part of a challenge's start. */
  given: boolean;
}

export type CellKind = "cover" | "optional" | "leave" | "erase";

interface Aside extends BoardCell {
  kind: CellKind;
}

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
  for (const { cells, name } of work.pieces) checkBox(sizeFor(cells), `piece ${name}`);
  insist(work.board.every(({ at }) => isWithin(at, work.size)));
  insist(work.pinned.every(({ piece }) => piece < work.pieces.length));
  return work;
}

function paint(data: unknown): string {
  insist(/^(#[\da-f]{6})?$/i.test(text(data)));
  return text(data);
}

const coordinate = whole(0, LONGEST_SIDE - 1);
const side = whole(1, LONGEST_SIDE);
const count = whole(0, LARGEST_COUNT);
const cell = tuple<Cell>(coordinate, coordinate, coordinate);
const cells = list(cell, MOST_BOX_CELLS);
const turn = oneOf("fixed", "rotate", "flip");
const pairs = orElse(list(tuple<[number, number]>(count, count), Infinity), []);
const boardCell = { at: cell, optional: flag, label: text, colour: orElse(count, 0) };
const pieceFields = record<Piece>({
  name: text,
  cells,
  turn,
  least: count,
  most: orNull(count),
  colours: orElse(list(count, MOST_BOX_CELLS), []),
  paint: orElse(paint, ""),
  groups: pairs,
  weight: orElse(whole(-LARGEST_COUNT, LARGEST_COUNT), 1),
});
const groupFields = record<LabelGroup>({ name: text, labels: list(text, Infinity) });
const asideFields = record<Aside>({
  ...boardCell,
  kind: oneOf("cover", "optional", "leave", "erase"),
});
const fields = record<PackWork>({
  title: text,
  grid: orElse(oneOf("square", "hex", "triangle", "sphere", "rhombic", "tetra-octa"), "square"),
  board: list(record<BoardCell>(boardCell), MOST_BOX_CELLS),
  pieces: list(pieceFields, MOST_PIECES),
  maxHoles: orNull(count),
  colourPairs: pairs,
  labelGroups: orElse(list(groupFields, Infinity), []),
  leftEmpty: cells,
  pinned: list(record({ piece: count, cells, given: orElse(flag, false) }), MOST_BOX_CELLS),
  size: tuple<Cell>(side, side, side),
  symmetry: oneOf("none", "rotations", "all"),
  apart: orElse(flag, false),
  aside: orElse(list(asideFields, Infinity), []),
});

export function packSchema(data: unknown): PackWork {
  return checked(fields(data));
}

/** Version 2 would take any grid for squares, and drop the rest of these. */
export function versionOf({ grid, pieces, labelGroups, pinned, apart }: PackWork): 2 | 3 {
  const isPlain = ({ paint, groups, weight }: Piece) =>
    !paint && groups.length === 0 && weight === 1;
  const isOld = grid === "square" && labelGroups.length === 0 && pieces.every(isPlain);
  return isOld && !apart && !pinned.some(({ given }) => given) ? 2 : 3;
}

export function pinOf({ piece, cells }: Placement, given = false): Pin {
  return { piece, cells, given };
}

export function plainCell(at: Cell): BoardCell {
  return { at, optional: false, label: "", colour: 0 };
}

/** A puzzle without a board gets an empty box to draw one in. */
export function workOn(puzzle: Puzzle): PackWork {
  const size: Cell =
    puzzle.board.length > 0 ? sizeFor(puzzle.board.map(({ at }) => at)) : [8, 8, 1];
  const pinned = puzzle.pinned.map((pin) => pinOf(pin));
  // The schema gives the keys the order that they have in stored work, with which this is compared.
  return fields(checked({ ...puzzle, pinned, size, symmetry: "none", apart: false, aside: [] }));
}

export function blankWork(grid: GridKind, size: Cell): PackWork {
  const board = cellsOf(size).map(plainCell);
  const nothing = { pieces: [], colourPairs: [], labelGroups: [], leftEmpty: [], pinned: [] };
  return withNewPiece(workOn({ title: "", grid, board, maxHoles: null, ...nothing }));
}

export function isSolid({ board }: Puzzle): boolean {
  return board.some(({ at }) => at[2] !== board[0]?.at[2]);
}

export function covers(placement: Placement, cell: Cell): boolean {
  return placement.cells.some((covered) => same(covered, cell));
}

export function copiesLeft({ pieces, pinned }: PackWork, index: number): number {
  return (pieces[index]?.most ?? Infinity) - pinned.filter(({ piece }) => piece === index).length;
}

/** Drops the marks and the pinned pieces that the board no longer has room for. */
export function tidied(work: PackWork): PackWork {
  const open = new Set(work.board.map(({ at }) => keyOf(at)));
  const leftEmpty = work.leftEmpty.filter((cell) => open.delete(keyOf(cell)));
  const pinned = work.pinned.filter(({ cells }) => cells.every((cell) => open.has(keyOf(cell))));
  return { ...work, leftEmpty, pinned };
}

/** Tells each cell's kind, and what the board has there. */
export function survey(work: PackWork): (at: Cell) => Aside {
  const known = new Map<string, BoardCell>(work.aside.map((cell) => [keyOf(cell.at), cell]));
  const board = new Map(work.board.map((cell) => [keyOf(cell.at), cell]));
  const left = new Set(work.leftEmpty.map(keyOf));
  return (at) => {
    const key = keyOf(at);
    const found = board.get(key);
    if (!found) return { ...(known.get(key) ?? plainCell(at)), kind: "erase" };
    if (left.has(key)) return { ...found, kind: "leave" };
    return { ...found, kind: found.optional ? "optional" : "cover" };
  };
}

/** Each cell that the work or `changed` tells of takes its place, in the box of this size or aside. */
function withCells(work: PackWork, size: Cell, changed: Aside[]): PackWork {
  const told = [...work.aside, ...cellsOf(work.size).map(survey(work)), ...changed];
  const all = new Map(told.map((cell) => [keyOf(cell.at), cell]));
  const inBox = cellsOf(size).map(
    (at) => all.get(keyOf(at)) ?? { ...plainCell(at), kind: "cover" },
  );
  const board = inBox
    .filter(({ kind }) => kind !== "erase")
    .map(({ at, optional, label, colour }) => ({ at, optional, label, colour }));
  const leftEmpty = inBox.filter(({ kind }) => kind === "leave").map(({ at }) => at);
  const aside = [...all.values()].filter(({ at, kind, label, colour }) => {
    const isMarked = label !== "" || colour !== 0;
    return isWithin(at, size) ? kind === "erase" && isMarked : kind !== "cover" || isMarked;
  });
  return tidied({ ...work, size, board, leftEmpty, aside });
}

export function withCell(work: PackWork, at: Cell, kind: CellKind): PackWork {
  const before = survey(work)(at);
  const optional = kind === "optional" || (kind !== "cover" && before.optional);
  return withCells(work, work.size, [{ ...before, optional, kind }]);
}

/** The cells that a larger box gains are as they were when it last held them, or else plain. */
export function resized(work: PackWork, size: Cell): PackWork {
  checkBox(size, "the board");
  return withCells(work, size, []);
}

export function withNewPiece(work: PackWork): PackWork {
  const taken = new Set(work.pieces.map(({ name }) => name));
  const nameAt = (index: number) =>
    index < 26 ? String.fromCharCode(65 + index) : `P${index + 1}`;
  let index = 0;
  while (taken.has(nameAt(index))) index++;
  const piece: Piece = {
    name: nameAt(index),
    cells: [],
    turn: "flip",
    least: 1,
    most: 1,
    colours: [],
    paint: "",
    groups: [],
    weight: 1,
  };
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
    .map((pin) => (pin.piece > index ? { ...pin, piece: pin.piece - 1 } : pin));
  return { ...work, pieces: work.pieces.filter((_, i) => i !== index), pinned };
}
