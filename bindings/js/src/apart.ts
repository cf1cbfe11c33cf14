import type { CountOptions, Refutation, SolveOptions } from "./pack.js";
import type { Cell, Packing, PuzzleLike, Solution } from "./puzzle.js";
import type { SearchOptions } from "./search.js";
import { ask, list, search, tally } from "./workers/calls.js";

// Taking solutions apart by sliding, on cubes and prisms.

/** Some pieces slide together in a straight line. Pieces are indices into the placements. */
export interface Move {
  pieces: number[];
  /** The rest of their part. Other parts are out of the way. */
  staying: number[];
  /** Each step adds this, over `divisor`, to each of their cells. */
  step: Cell;
  /** 3 where hexagons slide along their edges, and otherwise 1. */
  divisor: number;
  /** Such as "left" or "up", with the first layer at the bottom and the first row at the back. */
  direction: string;
  steps: number;
  /** They could go on for ever, and are now a part of their own. */
  frees: boolean;
}

export interface Disassembly {
  comesApart: boolean;
  /** Such as "12.3": the moves up to each one that frees. */
  level: string;
  /** The first number of `level`, a proven minimum. */
  firstLevel: number;
  moves: Move[];
  /** If it does not come apart, pieces that never part. */
  stuck: number[];
}

export function takeApart(
  puzzle: PuzzleLike,
  { placements }: Packing,
  options: SearchOptions = {},
): Promise<Disassembly> {
  return search("takeApart", { ...options, puzzle, placements });
}

/** As `count`, of the solutions that come apart. */
export function countApart(puzzle: PuzzleLike, options: CountOptions = {}): Promise<bigint> {
  return tally("countApart", { ...options, puzzle });
}

/** As `solve`, of the solutions that come apart. */
export function solveApart(
  puzzle: PuzzleLike,
  options: SolveOptions = {},
): AsyncGenerator<Solution & Disassembly, void> {
  return list("solveApart", { ...options, puzzle });
}

/** The `limit` solutions (one unless given) with the highest first level, of those it met. */
export function hardest(
  puzzle: PuzzleLike,
  options: CountOptions & { limit?: number } = {},
): Promise<{ solutions: (Solution & Disassembly)[]; complete: boolean }> {
  return search("hardest", { ...options, puzzle });
}

/** For a puzzle in which `solveApart` or `countApart` found nothing. */
export function explainNoneApart(
  puzzle: PuzzleLike,
  options: SearchOptions = {},
): Promise<Refutation> {
  return search("explainNoneApart", { ...options, puzzle });
}

/** Instructions for putting it together: the moves backwards, or without any from the bottom up. */
export function stepsSvg(
  puzzle: PuzzleLike,
  { placements }: Packing,
  disassembly?: Disassembly,
): Promise<string> {
  return ask("stepsSvg", { puzzle, placements, disassembly });
}
