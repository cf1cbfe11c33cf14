import type { CountOptions } from "./pack.js";
import type { PuzzleLike, Solution } from "./puzzle.js";
import type { SearchOptions, Seeded } from "./search.js";
import { ask, randomSeed, search } from "./workers/calls.js";

/** At least one of the three, and not both `each` and `boards`. */
export interface SweepOptions extends CountOptions {
  /** Names in `labelGroups`. One cell of each is left empty, in every combination. */
  each?: readonly string[];
  /** A case for each choice of pieces. */
  byPieces?: boolean;
  /** Sizes that take the place of the board, such as "2x1..12". */
  boards?: string;
}

export interface Sweep {
  title: string;
  columns: { kind: "board" | "group" | "piece"; name: string }[];
  /** The cases that were finished, with a value for each column. */
  rows: { values: string[]; solutions: bigint }[];
  /** How many there are in all. */
  cases: number;
  complete: boolean;
}

export interface ChallengeOptions extends SearchOptions, Seeded {
  /** One unless given. */
  count?: number;
  /** From 1 to 5. Without one, all levels share evenly. */
  level?: number;
}

/** A starting position that can be finished in exactly one way. */
export interface Challenge {
  level: number;
  start: Solution;
  solution: Solution;
  /** The placements that a model of a person tries in finishing it. */
  effort: number;
}

export interface ChallengeSet {
  challenges: Challenge[];
  complete: boolean;
  /** Why there are fewer than were asked for, or some share a solution. */
  notes: string[];
}

/** Counts the solutions of each case. */
export async function sweep(puzzle: PuzzleLike, options: SweepOptions): Promise<Sweep> {
  type InDecimal = Omit<Sweep, "rows"> & { rows: { values: string[]; solutions: string }[] };
  const table = await search<InDecimal>("sweep", { ...options, puzzle });
  const rows = table.rows.map((row) => ({ ...row, solutions: BigInt(row.solutions) }));
  return { ...table, rows };
}

export function sweepCsv(table: Sweep): Promise<string> {
  return ask("sweepCsv", { table });
}

export function sweepSvg(table: Sweep): Promise<string> {
  return ask("sweepSvg", { table });
}

export function makeChallenges(
  puzzle: PuzzleLike,
  options: ChallengeOptions = {},
): Promise<ChallengeSet> {
  return search("makeChallenges", { ...options, puzzle, seed: options.seed ?? randomSeed() });
}

/** The start, with the pieces that are left beside it. */
export function challengeSvg(puzzle: PuzzleLike, challenge: Challenge): Promise<string> {
  return ask("challengeSvg", { puzzle, challenge });
}
