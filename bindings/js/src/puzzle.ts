/** From 0. docs/grids.md says where they lie on each grid. */
export type Cell = [row: number, column: number, layer: number];
/** A cell whose layer may be left out. */
export type Place = readonly [row: number, column: number, layer?: number];
export type GridKind = "square" | "hex" | "triangle" | "sphere" | "rhombic" | "tetra-octa";
export type Turn = "fixed" | "rotate" | "flip";
/** Which solutions are taken to be the same: "all" is `--distinct`. */
export type Symmetry = "none" | "rotations" | "all";

/** One kind of piece. Its copies are interchangeable. */
export interface Piece {
  name: string;
  cells: Cell[];
  turn: Turn;
  /** The fewest and the most copies. Null sets no limit. */
  least: number;
  most: number | null;
  /** BurrTools' colours: one for each cell, or none. 0 is neutral. */
  colours: number[];
  /** "#rrggbb" in every picture, or empty to have a colour chosen. */
  paint: string;
  /** Pieces of one group need not come apart from each other. */
  groups: [group: number, mostCopies: number][];
  /** When a solid is taken apart, the side with the heaviest piece stays still. */
  weight: number;
}

export interface BoardCell {
  at: Cell;
  /** It may stay empty. */
  optional: boolean;
  label: string;
  colour: number;
}

export interface Placement {
  /** Its index among the puzzle's pieces. */
  piece: number;
  cells: Cell[];
}

/** Labels of board cells that belong together, such as a calendar's months. */
export interface LabelGroup {
  name: string;
  labels: string[];
}

export interface Puzzle {
  title: string;
  grid: GridKind;
  /** Empty when the smallest square is wanted. */
  board: BoardCell[];
  pieces: Piece[];
  /** At most so many optional cells stay empty. */
  maxHoles: number | null;
  /** The colours of a piece and of the board that may meet. */
  colourPairs: [piece: number, board: number][];
  labelGroups: LabelGroup[];
  /** Cells that no piece may cover. */
  leftEmpty: Cell[];
  /** Pieces already placed. */
  pinned: Placement[];
}

/** A piece that may be flipped and has one copy, unless it says otherwise. */
export interface PieceLike extends Partial<Omit<Piece, "cells">> {
  name: string;
  cells: readonly Place[];
}

interface PuzzleParts extends Partial<Omit<Puzzle, "board" | "pieces" | "leftEmpty">> {
  board: readonly (Place | (Partial<Omit<BoardCell, "at">> & { at: Place }))[];
  pieces: readonly PieceLike[];
  leftEmpty?: readonly Place[];
}

/** A puzzle file's text, or a puzzle with at least its board and its pieces. */
export type PuzzleLike = string | PuzzleParts;

/** What has a puzzle's pieces on its board: all of them, some or none. */
export interface Packing {
  placements: readonly Placement[];
}

export interface Solution extends Packing {
  /** As the command line prints it, layer after layer. */
  rows: string[];
  /** `mark` stands for the piece in `rows`. */
  placements: (Placement & { mark: string })[];
}

/** An exact cover problem in Knuth's sense. */
export interface ExactCover {
  items: string[];
  /** The first so many items are covered exactly once; the others at most once. */
  primaryItems: number;
  /** Each is a set of indices into `items`. */
  options: number[][];
}

/** DLX text, or a problem whose items are all primary unless it says otherwise. */
export type CoverLike = string | (Omit<ExactCover, "primaryItems"> & { primaryItems?: number });
