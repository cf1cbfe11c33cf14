import type { sudoku } from "tessera-puzzles";
import { flag, insist, list, orElse, record, tuple, whole } from "../work/schema";

/** The lists go row by row, with 0 for a blank. No cell has both a clue and an answer. */
export interface SudokuWork {
  box: sudoku.Box;
  clues: number[];
  answers: number[];
  /** Pencil marks: a bit for each digit, the lowest for 1. */
  notes: number[];
  /** Whether the clues are still being typed. */
  setting: boolean;
}

export const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

const MOST_CELLS = SYMBOLS.length ** 2;
const digits = list(whole(0, SYMBOLS.length), MOST_CELLS);
const fields = record<SudokuWork>({
  box: tuple<sudoku.Box>(whole(2, 12), whole(2, 12)),
  clues: digits,
  answers: digits,
  notes: orElse(list(whole(0, 2 ** SYMBOLS.length - 1), MOST_CELLS), []),
  setting: orElse(flag, false),
});

export function sudokuSchema(data: unknown): SudokuWork {
  const work = fields(data);
  const size = sizeOf(work.box);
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

/** Whether two cells share a row, a column or a box. */
export function arePeers(a: number, b: number, box: sudoku.Box): boolean {
  const size = sizeOf(box);
  const agree = (part: (cell: number) => number) => Math.floor(part(a)) === Math.floor(part(b));
  const [row, column] = [(cell: number) => cell / size, (cell: number) => cell % size];
  const inOneBox = agree((cell) => row(cell) / box[0]) && agree((cell) => column(cell) / box[1]);
  return agree(row) || agree(column) || inOneBox;
}

export function workOn({ box, cells }: sudoku.Grid): SudokuWork {
  const blanks = cells.map(() => 0);
  return { box, clues: cells, answers: blanks, notes: blanks, setting: false };
}

export function blankWork(box: sudoku.Box): SudokuWork {
  return { ...workOn({ box, cells: Array<number>(sizeOf(box) ** 2).fill(0) }), setting: true };
}

/** The clues alone, and the clues with the answers. */
export function gridsOf({ box, clues, answers }: SudokuWork): {
  puzzle: sudoku.Grid;
  filled: sudoku.Grid;
} {
  const cells = clues.map((clue, cell) => clue || (answers[cell] ?? 0));
  return { puzzle: { box, cells: clues }, filled: { box, cells } };
}

export function withClue(work: SudokuWork, cell: number, digit: number): SudokuWork {
  const [answers, notes] = [work.answers.with(cell, 0), work.notes.with(cell, 0)];
  return { ...work, clues: work.clues.with(cell, digit), answers, notes };
}

/** A digit leaves its peers' notes. A 0 rubs out the answer, or failing that the notes. */
export function withAnswer(work: SudokuWork, cell: number, digit: number): SudokuWork {
  if (work.clues[cell]) return work;
  if (digit === 0 && !work.answers[cell]) return { ...work, notes: work.notes.with(cell, 0) };
  const isRuledOut = (other: number) =>
    digit > 0 && other !== cell && arePeers(cell, other, work.box);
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
