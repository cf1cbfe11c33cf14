// What the page asks of web/engine, and what it gets back.

export type Cell = [row: number, column: number, layer: number];
export type Turn = "fixed" | "rotate" | "flip";
export type Symmetry = "none" | "rotations" | "all";

export interface Block {
  name: string;
  cells: Cell[];
  /** As it stands in a tetromino file. */
  text: string;
}

export interface Piece {
  name: string;
  cells: Cell[];
  turn: Turn;
  least: number;
  /** Null sets no limit. */
  most: number | null;
  /** BurrTools' colours: one for each cell, or none. 0 is neutral. */
  colours: number[];
}

export interface BoardCell {
  at: Cell;
  optional: boolean;
  label: string;
  colour: number;
}

export interface Placement {
  piece: number;
  cells: Cell[];
}

export interface Puzzle {
  title: string;
  board: BoardCell[];
  pieces: Piece[];
  maxHoles: number | null;
  /** The colours of pieces and of the board that may meet. */
  colourPairs: [number, number][];
  leftEmpty: Cell[];
  pinned: Placement[];
}

export type Move = "rotate" | "flip" | "tip";

/** One way that a piece may lie, and the pose that each move leads to if the move is allowed. */
export type Pose = { cells: Cell[] } & Record<Move, number | null>;

export type Box = [rows: number, columns: number];

export interface Grid {
  box: Box;
  /** Row by row; 0 is a blank. */
  cells: number[];
}

/** Rows and columns count from 1. */
export interface Spot {
  row: number;
  column: number;
}

export interface Candidate extends Spot {
  digit: number;
}

export interface Step {
  technique: string;
  sentence: string;
  placed: Candidate | null;
  removed: Candidate[];
  rests_on: Spot[];
}

export interface Verdict {
  status: "none" | "unique" | "multiple" | "unknown";
  /** What is wrong with a sudoku or its answers, and the cells that show it. */
  flaw: { sentence: string; cells: Spot[] } | null;
}

export interface Square {
  side: number;
  lowerBound: number;
  complete: boolean;
  /** As the programs print it. */
  text: string;
  svg: string;
}

export interface Check {
  verdict: string;
  sentence: string;
  line: number | null;
  svg: string;
}

/** The next few solutions. There are none only when `finished`, or when memory ran out. */
export interface Batch<Solution> {
  solutions: Solution[];
  finished: boolean;
}

export interface Count {
  solutions: string;
  complete: boolean;
}

/** A cell of a flat board has no layer. */
export type Place = [row: number, column: number, layer?: number];

export interface Refutation {
  reasons: string[];
  notes: string[];
  cells: Place[];
  evidence: { argument: string[]; rooms: { cells: Place[]; weights: number[] }[] } | null;
}

interface Text {
  text: string;
}

interface Bytes {
  bytes: Uint8Array;
}

interface Packing {
  puzzle: Puzzle;
  placements: Placement[];
}

interface PackSearch {
  puzzle: Puzzle;
  symmetry: Symmetry;
}

interface Game {
  puzzle: Grid;
  filled: Grid;
}

interface Questions {
  listColours(request: null): string[];
  decodeFile(request: Bytes): string;

  listTetrominoes(request: null): Block[];
  readSquare(request: Text): Block[];
  solveSquare(request: Text & { canonical: boolean; seconds: number | null }): Square;
  checkSquare(request: Text & { answer: string; canonical: boolean }): Check;

  /** A file of exact cover gives no puzzles, but its text. */
  readPack(request: Bytes & { name: string }): {
    puzzles: Puzzle[];
    cover: string | null;
    notes: string[];
  };
  readJigsaw(request: Text): Puzzle;
  writePack(request: { puzzle: Puzzle }): string;
  listPoses(request: { piece: Piece; solid: boolean }): Pose[];
  /** Each placement's name, and a picture of the pieces in each layer of a box of this size. */
  showPack(request: Packing & { size: Cell }): { marks: string[]; layers: string[] };
  drawPack(request: Packing): string;
  solvePack(request: PackSearch & { skip: number }): Batch<Placement[]>;
  countPack(request: PackSearch): Count;
  refutePack(request: { puzzle: Puzzle }): Refutation;
  squarePack(request: { puzzle: Puzzle }): {
    side: number;
    proven: boolean;
    placements: Placement[];
  };

  readCover(request: Text): { items: number; primaryItems: number; options: number };
  /** An option is its items' names. */
  solveCover(request: Text & { skip: number }): Batch<string[][]>;
  countCover(request: Text): Count;
  refuteCover(request: Text): string[];

  readSudoku(request: Text): { puzzle: Grid; puzzles: number };
  writeSudoku(request: { puzzle: Grid }): string;
  showSudoku(request: Game): { clashes: Spot[]; svg: string };
  listCandidates(request: Game): Candidate[];
  generateSudoku(request: { box: Box; level: string; seed: number }): Grid;
  /** The solution is a line of symbols. */
  solveSudoku(request: Game): Verdict & { solution: string | null };
  /** Only `status` holds unless that is "unique". */
  rateSudoku(request: Game): Pick<Verdict, "status"> & {
    rating: number;
    level: string;
    effort: number;
  };
  hintSudoku(request: Game): Verdict & { steps: Step[] };
}

export type Question = keyof Questions;
export type Request<Q extends Question> = Parameters<Questions[Q]>[0];
export type Answer<Q extends Question> = ReturnType<Questions[Q]>;

export interface Progress {
  fraction: number | null;
  nodes: number;
  solutions: number;
}

/** A request's `bytes` travel beside its JSON. */
export interface Letter {
  json: string;
  bytes?: Uint8Array;
}

export type Reply =
  | { progress: Progress }
  | { answer: unknown }
  | { error: { cause: string; line: number } }
  | { failure: "load" | "run" };
