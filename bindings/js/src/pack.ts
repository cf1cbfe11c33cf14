import type { CoverLike, Packing, Place, PuzzleLike, Solution, Symmetry } from "./puzzle.js";
import type { ListOptions, SearchOptions } from "./search.js";
import { ask, list, search, tally } from "./workers/calls.js";

export interface CountOptions extends SearchOptions {
  symmetry?: Symmetry;
}

export interface SolveOptions extends CountOptions, ListOptions {}

/** A mean of samples, with its 95% confidence interval. */
export interface Interval {
  mean: number;
  low: number;
  high: number;
}

export interface Estimate {
  solutions: Interval;
  seconds: Interval | null;
  /** A quicker method will be tried first, and may take far less time. */
  atMost: boolean;
}

/** Why a puzzle has no solution. */
export interface Refutation {
  reasons: string[];
  /** That the search was exhaustive, or what to try instead. */
  notes: string[];
  /** Those that the reasons speak of. */
  cells: Place[];
  /** Where weights on the cells forbid the puzzle. */
  evidence: { argument: string[]; rooms: { cells: Place[]; weights: number[] }[] } | null;
  svg: string;
}

export interface CoverSolution {
  /** Indices, ascending. */
  options: number[];
  /** The names of each one's items. */
  items: string[][];
}

export function count(puzzle: PuzzleLike, options: CountOptions = {}): Promise<bigint> {
  return tally("count", { ...options, puzzle });
}

/** Predicts `count` from samples, in a few seconds. */
export function estimateCount(puzzle: PuzzleLike, options: CountOptions = {}): Promise<Estimate> {
  return search("estimateCount", { ...options, puzzle });
}

/** The solutions, in the command line's order. */
export function solve(
  puzzle: PuzzleLike,
  options: SolveOptions = {},
): AsyncGenerator<Solution, void> {
  return list("solve", { ...options, puzzle });
}

/** For a puzzle in which `solve` or `count` found no solution: the notes take that on trust. */
export function explainNoSolution(
  puzzle: PuzzleLike,
  options: SearchOptions = {},
): Promise<Refutation> {
  return search("explainNoSolution", { ...options, puzzle });
}

/** Gives any packing the rows and marks of a solution. */
export function describePacking(puzzle: PuzzleLike, { placements }: Packing): Promise<Solution> {
  return ask("describePacking", { puzzle, placements });
}

/** Without a packing, draws the bare board. */
export function packingSvg(puzzle: PuzzleLike, packing?: Packing): Promise<string> {
  return ask("packingSvg", { puzzle, placements: packing?.placements ?? [] });
}

/** Numbered solutions side by side. */
export function sheetSvg(puzzle: PuzzleLike, packings: readonly Packing[]): Promise<string> {
  return ask("sheetSvg", { puzzle, solutions: packings.map(({ placements }) => placements) });
}

/** The same, each as a shaded solid. */
export function solidSvg(puzzle: PuzzleLike, packings: readonly Packing[]): Promise<string> {
  return ask("solidSvg", { puzzle, solutions: packings.map(({ placements }) => placements) });
}

export function countCovers(cover: CoverLike, options: SearchOptions = {}): Promise<bigint> {
  return tally("countCovers", { ...options, cover });
}

export function solveCover(
  cover: CoverLike,
  options: ListOptions = {},
): AsyncGenerator<CoverSolution, void> {
  return list("solveCover", { ...options, cover });
}

/** Why there is no solution, as far as that shows without a search. May be empty. */
export function whyNoCover(cover: CoverLike): Promise<string[]> {
  return ask("whyNoCover", { cover });
}
