import type { FileContent, ListOptions, SearchOptions, Seeded } from "./search.js";
import { ask, list, randomSeed, search, tally } from "./workers/calls.js";

export * as variants from "./variants.js";

// Results have the keys of the command line's JSON. In them a grid is a line of symbols, and rows
// and columns count from 1.

export type Box = [rows: number, columns: number];

export interface Grid {
  box: Box;
  /** Row by row; 0 is a blank. */
  cells: number[];
}

/** A grid, or a text with one in any form that the command line reads. */
export type GridLike = string | Grid;

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Symmetry =
  "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "dihedral";

/** How many solutions there are: "unknown" if time or memory ran out. */
export type Status = "none" | "unique" | "multiple" | "unknown";

export interface Spot {
  row: number;
  column: number;
}

export interface Candidate extends Spot {
  digit: number;
}

/** What is wrong with a puzzle or with a player's digits, and the cells that show it. */
export interface Flaw {
  sentence: string;
  cells: Spot[];
}

export interface Answer {
  puzzle: string;
  status: Status;
  /** If it is unique. */
  solution: string | null;
}

export type Rating = { puzzle: string } & (
  | { status: "unique"; rating: number; level: Level; effort: number }
  | { status: Exclude<Status, "unique">; rating: null; level: null; effort: null }
);

/** One deduction: it either places a digit or removes candidates. */
export interface Step {
  technique: string;
  rating: number;
  sentence: string;
  placed: Candidate | null;
  removed: Candidate[];
  restsOn: Spot[];
}

export interface Explanation {
  status: Status;
  steps: Step[];
}

export interface Advice extends Explanation {
  flaw: Flaw | null;
}

export interface Recipe extends SearchOptions, Seeded {
  /** One unless given. A small grid may have fewer. */
  count?: number;
  /** 9 unless given. */
  size?: number;
  /** For a box other than the size's usual one. */
  box?: Box;
  level?: Level;
  symmetry?: Symmetry;
  /** No single clue can go. */
  minimal?: boolean;
  clues?: [low: number, high: number];
  effort?: [low: number, high: number];
  /** Easy puzzles get as many clues as those in shop books. */
  generous?: boolean;
}

export interface Entry {
  puzzle: string;
  solution: string;
  level: Level;
}

/** Every puzzle of a file of lines, grids or CSV. */
export function read(file: FileContent): Promise<Grid[]> {
  return ask("sudoku.read", { file });
}

/** The cells on one line: 1-9, then A-P, and a dot for a blank. */
export function toText(grid: GridLike): Promise<string> {
  return ask("sudoku.toText", { grid });
}

/** Solves a puzzle, or says why it does not have exactly one solution. */
export function solve(
  puzzle: GridLike,
  options: SearchOptions = {},
): Promise<Answer & { flaw: Flaw | null }> {
  return search("sudoku.solve", { ...options, puzzle });
}

/** Answers every puzzle of a file, much faster than one call each. */
export function solveAll(file: FileContent, options: SearchOptions = {}): Promise<Answer[]> {
  return search("sudoku.solveAll", { ...options, file });
}

/** The number of solutions, or `limit` if there are that many or more. */
export function count(
  puzzle: GridLike,
  options: SearchOptions & { limit?: number | bigint } = {},
): Promise<bigint> {
  return tally("sudoku.count", { ...options, puzzle });
}

export function solutions(
  puzzle: GridLike,
  options: ListOptions = {},
): AsyncGenerator<string, void> {
  return list("sudoku.solutions", { ...options, puzzle });
}

export function rate(puzzle: GridLike, options: SearchOptions = {}): Promise<Rating> {
  return search("sudoku.rate", { ...options, puzzle });
}

/** Every step from the puzzle to its solution. */
export function explain(puzzle: GridLike, options: SearchOptions = {}): Promise<Explanation> {
  return search("sudoku.explain", { ...options, puzzle });
}

/** The steps to the next digit. `filled` is the puzzle with a player's digits. */
export function hint(
  puzzle: GridLike,
  options: SearchOptions & { filled?: GridLike } = {},
): Promise<Advice> {
  return search("sudoku.hint", { ...options, puzzle });
}

/** Different puzzles, each with exactly one solution. */
export function generate(recipe: Recipe = {}): AsyncGenerator<Entry, void> {
  return list("sudoku.generate", { ...recipe, seed: recipe.seed ?? randomSeed() });
}

/** The cells whose digit stands twice in a row, a column or a box. */
export function clashes(grid: GridLike): Promise<Spot[]> {
  return ask("sudoku.clashes", { grid });
}

/** For each blank, the digits that its row, column and box do not yet hold. */
export function candidates(grid: GridLike): Promise<Candidate[]> {
  return ask("sudoku.candidates", { grid });
}

/** For each cell, the others of its row, column and box, as indices into `cells`. */
export function peers(box: Box): Promise<number[][]> {
  return ask("sudoku.peers", { box });
}

/** Whether `filled` is full, has no clash and keeps the puzzle's clues. */
export function isSolved(puzzle: GridLike, filled: GridLike): Promise<boolean> {
  return ask("sudoku.isSolved", { puzzle, filled });
}

/** Among the other digits of `filled`, the clues are bold. */
export function svg(puzzle: GridLike, filled?: GridLike): Promise<string> {
  return ask("sudoku.svg", { puzzle, filled });
}
