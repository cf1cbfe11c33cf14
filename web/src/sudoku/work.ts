import type { sudoku } from "tessera-puzzles";
import { flag, insist, list, orElse, orNull, record, text, tuple, whole } from "../work/schema";

/** All of a variant but its clues. */
export type Variant = Omit<sudoku.variants.Puzzle, "size" | "cells">;

/** The lists go row by row, with 0 for a blank. No cell has both a clue and an answer. */
export interface SudokuWork {
  /** A variant has regions instead, and [1, size] here. */
  box: sudoku.Box;
  clues: number[];
  answers: number[];
  /** Pencil marks: a bit for each digit, the lowest for 1. */
  notes: number[];
  /** Whether the clues are still being typed. */
  setting: boolean;
  variant: Variant | null;
}

export const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

const MOST_CELLS = SYMBOLS.length ** 2;
const digits = list(whole(0, SYMBOLS.length), MOST_CELLS);
const number = whole(-1, Infinity);
const spot = record<sudoku.Spot>({ row: number, column: number });
const rule = record<sudoku.variants.Rule>({
  // The engine refuses a kind that it does not know, by name.
  kind: (data) => text(data) as sudoku.variants.RuleKind,
  cells: list(spot, Infinity),
  value: number,
  others: list(spot, Infinity),
  digits,
  outside: orNull(spot),
});
const variantFields = record<Variant>({
  regions: list(number, MOST_CELLS),
  rules: list(rule, Infinity),
  title: text,
  author: text,
  ruleset: text,
  drawings: text,
});
const fields = record<SudokuWork>({
  box: tuple<sudoku.Box>(whole(1, 12), whole(2, 16)),
  clues: digits,
  answers: digits,
  notes: orElse(list(whole(0, 2 ** SYMBOLS.length - 1), MOST_CELLS), []),
  setting: orElse(flag, false),
  variant: orElse(orNull(variantFields), null),
});

export function sudokuSchema(data: unknown): SudokuWork {
  const work = fields(data);
  const size = sizeOf(work.box);
  insist(work.variant !== null || work.box[0] > 1);
  for (const cells of [work.clues, work.answers]) {
    insist(cells.length === size * size && cells.every((digit) => digit <= size));
  }
  return { ...work, notes: work.clues.map((_, cell) => work.notes[cell] ?? 0) };
}

export function sizeOf([rows, columns]: sudoku.Box): number {
  return rows * columns;
}

export function indexOf({ row, column }: sudoku.Spot, box: sudoku.Box): number {
  return (row - 1) * sizeOf(box) + column - 1;
}

export function bitOf(digit: number): number {
  return 1 << (digit - 1);
}

export function workOn({ box, cells }: sudoku.Grid): SudokuWork {
  const blanks = cells.map(() => 0);
  return { box, clues: cells, answers: blanks, notes: blanks, setting: false, variant: null };
}

export function workOnVariant(puzzle: sudoku.variants.Puzzle): SudokuWork {
  // The schema gives the keys the order that they have in stored work, with which this is compared.
  return {
    ...workOn({ box: [1, puzzle.size], cells: puzzle.cells }),
    variant: variantFields(puzzle),
  };
}

export function restarted(work: SudokuWork): SudokuWork {
  return { ...workOn({ box: work.box, cells: work.clues }), variant: work.variant };
}

export function blankWork(box: sudoku.Box): SudokuWork {
  return { ...workOn({ box, cells: Array<number>(sizeOf(box) ** 2).fill(0) }), setting: true };
}

/** The clues with the answers. */
export function filledOf({ clues, answers }: SudokuWork): number[] {
  return clues.map((clue, cell) => clue || (answers[cell] ?? 0));
}

export function blanksOf(work: SudokuWork): number {
  return filledOf(work).filter((digit) => digit === 0).length;
}

export function withClue(work: SudokuWork, cell: number, digit: number): SudokuWork {
  const [answers, notes] = [work.answers.with(cell, 0), work.notes.with(cell, 0)];
  return { ...work, clues: work.clues.with(cell, digit), answers, notes };
}

/** A digit leaves its peers' notes. A 0 rubs out the answer, or failing that the notes. */
export function withAnswer(
  work: SudokuWork,
  cell: number,
  digit: number,
  peers: number[] = [],
): SudokuWork {
  if (work.clues[cell]) return work;
  if (digit === 0 && !work.answers[cell]) return { ...work, notes: work.notes.with(cell, 0) };
  const isRuledOut = (other: number) => digit > 0 && peers.includes(other);
  const notes = work.notes.map((bits, other) => (isRuledOut(other) ? bits & ~bitOf(digit) : bits));
  return { ...work, answers: work.answers.with(cell, digit), notes };
}

/** Writes a note, or rubs it out. */
export function withNote(work: SudokuWork, cell: number, digit: number): SudokuWork {
  if (digit === 0) return withAnswer(work, cell, 0);
  if (work.clues[cell] || work.answers[cell]) return work;
  return { ...work, notes: work.notes.with(cell, (work.notes[cell] ?? 0) ^ bitOf(digit)) };
}

export function notesOf(candidates: sudoku.Candidate[], box: sudoku.Box): number[] {
  const notes = Array<number>(sizeOf(box) ** 2).fill(0);
  for (const candidate of candidates) {
    const cell = indexOf(candidate, box);
    notes[cell] = (notes[cell] ?? 0) | bitOf(candidate.digit);
  }
  return notes;
}

export function without(notes: number[], removed: sudoku.Candidate[], box: sudoku.Box): number[] {
  return notesOf(removed, box).map((bits, cell) => (notes[cell] ?? 0) & ~bits);
}
