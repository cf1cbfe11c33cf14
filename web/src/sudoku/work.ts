import type { Box, Grid } from "../engine/protocol";
import { insist, list, record, tuple, whole } from "../work/schema";

/** Both lists go row by row, with 0 for a blank. No cell has both a clue and an answer. */
export interface SudokuWork {
  box: Box;
  clues: number[];
  answers: number[];
}

export const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

const digits = list(whole(0, SYMBOLS.length), SYMBOLS.length ** 2);
const fields = record<SudokuWork>({
  box: tuple<Box>(whole(2, 12), whole(2, 12)),
  clues: digits,
  answers: digits,
});

export function sudokuSchema(data: unknown): SudokuWork {
  const work = fields(data);
  const size = sizeOf(work.box);
  for (const cells of [work.clues, work.answers]) {
    insist(cells.length === size * size && cells.every((digit) => digit <= size));
  }
  return work;
}

export function sizeOf([rows, columns]: Box): number {
  return rows * columns;
}

export function workOn({ box, cells }: Grid): SudokuWork {
  return { box, clues: cells, answers: cells.map(() => 0) };
}

export function blankWork(box: Box): SudokuWork {
  return workOn({ box, cells: Array<number>(sizeOf(box) ** 2).fill(0) });
}

/** The clues alone, and the clues with the answers. */
export function gridsOf({ box, clues, answers }: SudokuWork): { puzzle: Grid; filled: Grid } {
  const cells = clues.map((clue, cell) => clue || (answers[cell] ?? 0));
  return { puzzle: { box, cells: clues }, filled: { box, cells } };
}

export function withClue(work: SudokuWork, cell: number, digit: number): SudokuWork {
  return { ...work, clues: work.clues.with(cell, digit), answers: work.answers.with(cell, 0) };
}

export function withAnswer(work: SudokuWork, cell: number, digit: number): SudokuWork {
  return work.clues[cell] ? work : { ...work, answers: work.answers.with(cell, digit) };
}
