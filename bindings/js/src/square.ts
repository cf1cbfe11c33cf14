import type { Cell, PieceLike, Place, Solution, Turn } from "./puzzle.js";
import type { FileContent, SearchOptions } from "./search.js";
import { ask, search } from "./workers/calls.js";

export interface Tetromino {
  name: string;
  cells: Cell[];
  /** As it stands in a tetromino file. */
  text: string;
}

export interface Square extends Solution {
  side: number;
  /** No smaller square holds the pieces. */
  lowerBound: number;
  /** `side` equals `lowerBound`. */
  proven: boolean;
  /** False if time or memory ran out: the square may not be the smallest, nor canonical. */
  complete: boolean;
}

export interface SquareOptions extends SearchOptions {
  /** Any layout will do, which allows 10,000 pieces instead of 52. */
  any?: boolean;
  /** "fixed" unless given. */
  turn?: Turn;
}

export interface CheckOptions extends SearchOptions {
  /** Demands the canonical layout. */
  canonical?: boolean;
  /** Whose rules say what a bad file is. */
  subject?: "01-edu" | "original" | "42";
}

export interface Check {
  verdict:
    "right" | "invalid" | "rejects-good-file" | "not-smallest" | "not-canonical" | "undecided";
  sentence: string;
  /** In the answer, from 1. */
  line: number | null;
  /** What stands on each cell of the answer, and the cells at fault. */
  grid: string[][];
  flawed: Place[];
  /** One that is misshapen or missing. */
  piece: { name: string; cells: Place[] } | null;
  better: Square | null;
  svg: string;
}

/** The smallest square for a tetromino file, in the canonical layout. */
export function smallestSquare(file: FileContent, options: SquareOptions = {}): Promise<Square> {
  return search("smallestSquare", { ...options, file });
}

/** The smallest square that holds `least` copies of each of these flat pieces. */
export function smallestSquareFor(
  pieces: readonly PieceLike[],
  options: SearchOptions = {},
): Promise<Square> {
  return search("smallestSquareFor", { ...options, pieces });
}

/** `pieces` are those given to `smallestSquareFor`; without them, pieces are lettered. */
export function squareSvg(square: Square, pieces?: readonly PieceLike[]): Promise<string> {
  return ask("squareSvg", { square, pieces });
}

/** Judges what a program printed for a tetromino file. */
export function checkAnswer(
  file: FileContent,
  answer: string,
  options: CheckOptions = {},
): Promise<Check> {
  return search("checkAnswer", { ...options, file, answer });
}

export function readTetrominoes(file: FileContent): Promise<Tetromino[]> {
  return ask("readTetrominoes", { file });
}

/** The 19 that differ when none may turn. */
export function allTetrominoes(): Promise<Tetromino[]> {
  return ask("allTetrominoes");
}
