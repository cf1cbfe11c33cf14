import { sudoku, type SearchOptions } from "tessera-puzzles";
import { filledOf, sizeOf, type SudokuWork } from "./work";

const { variants } = sudoku;

/** The engine's answers about one state of a game, whether it is classic or a variant. */
export interface Referee {
  solve(bounds: SearchOptions): ReturnType<typeof sudoku.solve>;
  rate(bounds: SearchOptions): Promise<sudoku.Rating>;
  hint(bounds: SearchOptions): Promise<sudoku.Advice>;
  clashes(): Promise<sudoku.Spot[]>;
  candidates(): Promise<sudoku.Candidate[]>;
  peers(): Promise<number[][]>;
  svg(): Promise<string>;
  /** The puzzle as a line that the command line reads. */
  line(): Promise<string>;
}

export function variantOf({ box, clues, variant }: SudokuWork): sudoku.variants.Puzzle | null {
  return variant && { ...variant, size: sizeOf(box), cells: clues };
}

function classicReferee(puzzle: sudoku.Grid, filled: sudoku.Grid): Referee {
  return {
    solve: (bounds) => sudoku.solve(puzzle, bounds),
    rate: (bounds) => sudoku.rate(puzzle, bounds),
    hint: (bounds) => sudoku.hint(puzzle, { ...bounds, filled }),
    clashes: () => sudoku.clashes(filled),
    candidates: () => sudoku.candidates(filled),
    peers: () => sudoku.peers(puzzle.box),
    svg: () => sudoku.svg(puzzle, filled),
    line: () => sudoku.toText(puzzle),
  };
}

function variantReferee(puzzle: sudoku.variants.Puzzle, filled: number[]): Referee {
  return {
    solve: (bounds) => variants.solve(puzzle, bounds),
    rate: (bounds) => variants.rate(puzzle, bounds),
    hint: (bounds) => variants.hint(puzzle, { ...bounds, filled }),
    clashes: () => variants.clashes(puzzle, filled),
    candidates: () => variants.candidates(puzzle, filled),
    peers: () => variants.peers(puzzle),
    svg: () => variants.svg(puzzle, filled),
    line: () => variants.toFpuzzles(puzzle),
  };
}

export function refereeOf(work: SudokuWork): Referee {
  const [{ box, clues }, variant, filled] = [work, variantOf(work), filledOf(work)];
  if (variant) return variantReferee(variant, filled);
  return classicReferee({ box, cells: clues }, { box, cells: filled });
}
