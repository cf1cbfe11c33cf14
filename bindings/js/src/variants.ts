import type { FileContent, ListOptions, SearchOptions } from "./search.js";
import type * as classic from "./sudoku.js";
import type { Advice, Answer, Candidate, Explanation, Flaw, Grid, Spot } from "./sudoku.js";
import { ask, list, randomSeed, search, tally } from "./workers/calls.js";

// Sudoku with any regions and further rules. As for classic ones, rows and columns count from 1.
// `puzzle` in an answer or a rating is the line of clues alone.

export type RuleKind =
  // Of the whole grid, with no cells.
  | "rising-diagonal"
  | "falling-diagonal"
  | "antiknight"
  | "antiking"
  | "disjoint-groups"
  | "nonconsecutive"
  | "negative-ratio"
  | "negative-xv"
  // Of one cell.
  | "odd"
  | "even"
  | "minimum"
  | "maximum"
  | "pencil-marks"
  | "row-indexer"
  | "column-indexer"
  // Of a group of cells.
  | "killer-cage"
  | "extra-region"
  | "difference"
  | "ratio"
  | "xv"
  | "quadruple"
  | "clone"
  // Lines, whose cells are in order.
  | "thermometer"
  | "slow-thermometer"
  | "arrow"
  | "palindrome"
  | "between-line"
  | "renban"
  | "whispers"
  | "region-sum-line"
  | "entropic-line"
  | "zipper-line"
  // Clues that stand outside.
  | "little-killer"
  | "sandwich"
  | "x-sum"
  | "skyscraper";

/** One cage, line, dot or clue, or a rule of the whole grid. */
export interface Rule {
  kind: RuleKind;
  /** A thermometer starts at its bulb, and an arrow in it. A clue's run away from `outside`. */
  cells: Spot[];
  /** A sum, a difference, a ratio or a clue. 0 for a cage without a sum. */
  value: number;
  /** An arrow's bulb, or the cells that a clone's equal. */
  others: Spot[];
  /** Of pencil marks or a quadruple. */
  digits: number[];
  /** Where a clue stands: its row or column is 0, or one more than the size. */
  outside: Spot | null;
}

export interface Puzzle {
  /** From 4 to 16. */
  size: number;
  /** Row by row; 0 is a blank. */
  cells: number[];
  /** Row by row: from 0 to below the size, or -1 for none. */
  regions: number[];
  rules: Rule[];
  title: string;
  author: string;
  /** The setter's own words. They impose nothing. */
  ruleset: string;
  /** A file's decorations as f-puzzles JSON, kept to be written back. */
  drawings: string;
}

/** Row by row: numbers with 0 for a blank, or a line as from `toText`. */
export type Digits = string | readonly number[];

/** A clue that stands outside needs no cells. A little killer then needs its `step`. */
export interface RuleLike extends Partial<Rule> {
  kind: RuleKind;
  step?: [down: number, right: number];
}

interface PuzzleParts extends Partial<Omit<Puzzle, "cells" | "rules">> {
  size: number;
  cells?: Digits;
  rules?: readonly RuleLike[];
}

/**
 * A text with one puzzle in it, a classic grid, or a puzzle with at least its size. That is blank,
 * and its regions are boxes, unless it says otherwise.
 */
export type PuzzleLike = string | Grid | PuzzleParts;

export type Variant =
  "x" | "windoku" | "jigsaw" | "killer" | "thermo" | "arrow" | "kropki" | "sandwich" | "antiknight";

export interface Recipe extends Omit<classic.Recipe, "box"> {
  /** One, or a mix such as "x+killer". */
  variant: Variant | `${Variant}+${string}`;
}

export interface Entry {
  puzzle: Puzzle;
  solution: string;
  level: classic.Level;
}

export interface Description {
  /** As a heading would have it: "Killer", "X + Thermo". */
  kind: string;
  /** Sentences for a player. */
  rules: string[];
  /** A key to the marks of the pictures, or empty if none is needed. */
  marks: string;
  /** If the puzzle has drawings, which may stand for rules that are not applied. */
  warning: string | null;
}

/** Whether a file starts as f-puzzles JSON or a link does, rather than as a classic puzzle. */
export function isVariantText(file: FileContent): Promise<boolean> {
  return ask("variants.isVariantText", { file });
}

/** Every puzzle of a file: f-puzzles JSON, f-puzzles or SudokuPad links, or classic ones. */
export function read(file: FileContent): Promise<Puzzle[]> {
  return ask("variants.read", { file });
}

/** Checks a puzzle, and fills in what it leaves out. */
export function make(puzzle: PuzzleLike): Promise<Puzzle> {
  return ask("variants.make", { puzzle });
}

/** The same puzzle as a classic one, if its regions are boxes and it has no rules. */
export function toGrid(puzzle: PuzzleLike): Promise<Grid | null> {
  return ask("variants.toGrid", { puzzle });
}

/** f-puzzles JSON on one line. A `solution` lets a player's program check the answer. */
export function toFpuzzles(puzzle: PuzzleLike, solution?: Digits): Promise<string> {
  return ask("variants.toFpuzzles", { puzzle, solution });
}

/** A link that opens the puzzle in SudokuPad. */
export function toLink(puzzle: PuzzleLike, solution?: Digits): Promise<string> {
  return ask("variants.toLink", { puzzle, solution });
}

/** The digits on one line: 1-9, then A-G, and a dot for a blank. */
export function toText(digits: Digits): Promise<string> {
  return ask("variants.toText", { digits });
}

export function describe(puzzle: PuzzleLike): Promise<Description> {
  return ask("variants.describe", { puzzle });
}

/** Solves a puzzle, or says why it does not have exactly one solution. */
export function solve(
  puzzle: PuzzleLike,
  options: SearchOptions = {},
): Promise<Answer & { flaw: Flaw | null }> {
  return search("variants.solve", { ...options, puzzle });
}

/** The number of solutions, or `limit` if there are that many or more. */
export function count(
  puzzle: PuzzleLike,
  options: SearchOptions & { limit?: number | bigint } = {},
): Promise<bigint> {
  return tally("variants.count", { ...options, puzzle });
}

export function solutions(
  puzzle: PuzzleLike,
  options: ListOptions = {},
): AsyncGenerator<string, void> {
  return list("variants.solutions", { ...options, puzzle });
}

/** Steps that use a rule are rated on Tessera's own scale. */
export function rate(puzzle: PuzzleLike, options: SearchOptions = {}): Promise<classic.Rating> {
  return search("variants.rate", { ...options, puzzle });
}

/** Every step from the puzzle to its solution. */
export function explain(puzzle: PuzzleLike, options: SearchOptions = {}): Promise<Explanation> {
  return search("variants.explain", { ...options, puzzle });
}

/** The steps to the next digit. `filled` is the clues with a player's digits. */
export function hint(
  puzzle: PuzzleLike,
  options: SearchOptions & { filled?: Digits } = {},
): Promise<Advice> {
  return search("variants.hint", { ...options, puzzle });
}

/** Different puzzles, each with exactly one solution. */
export function generate(recipe: Recipe): AsyncGenerator<Entry, void> {
  return list("variants.generate", { ...recipe, seed: recipe.seed ?? randomSeed() });
}

/** The cells whose digits break a rule whatever the blanks get. `filled` is the clues unless given. */
export function clashes(puzzle: PuzzleLike, filled?: Digits): Promise<Spot[]> {
  return ask("variants.clashes", { puzzle, filled });
}

/** For each blank, the digits that none of its peers holds. */
export function candidates(puzzle: PuzzleLike, filled?: Digits): Promise<Candidate[]> {
  return ask("variants.candidates", { puzzle, filled });
}

/** For each cell, the others that cannot hold the same digit, as indices into `cells`. */
export function peers(puzzle: PuzzleLike): Promise<number[][]> {
  return ask("variants.peers", { puzzle });
}

/** Whether `filled` is full, has no clash and keeps the puzzle's clues. */
export function isSolved(puzzle: PuzzleLike, filled: Digits): Promise<boolean> {
  return ask("variants.isSolved", { puzzle, filled });
}

/** The grid with every rule drawn, and the rules in words below. */
export function svg(puzzle: PuzzleLike, filled?: Digits): Promise<string> {
  return ask("variants.svg", { puzzle, filled });
}

/**
 * The marks of the rules alone, on a clear ground, for a grid that has its own lines and digits.
 * A cell is 40 units, and the grid's top left corner is (0, 0).
 */
export function rulesSvg(puzzle: PuzzleLike): Promise<string> {
  return ask("variants.rulesSvg", { puzzle });
}
