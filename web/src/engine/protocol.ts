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
}

export interface BoardCell {
  at: Cell;
  optional: boolean;
  label: string;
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

/** Why a sudoku cannot be solved, and the cells that show it. */
export interface Flaw {
  flaw: { reason: string; cells: number[] };
}

export interface Hint {
  steps: string[];
  placed: { cell: number; digit: number } | null;
}

interface Text {
  text: string;
}

interface Packing {
  puzzle: Puzzle;
  placements: Placement[];
}

interface PackSearch {
  puzzle: Puzzle;
  symmetry: Symmetry;
}

interface Questions {
  listColours(request: null): string[];
  decodeFile(request: { bytes: number[] }): string;

  listTetrominoes(request: null): Block[];
  readSquare(request: Text): Block[];
  solveSquare(request: Text): { side: number; lowerBound: number; svg: string };

  readPack(request: Text): Puzzle;
  readJigsaw(request: Text): Puzzle;
  writePack(request: { puzzle: Puzzle }): string;
  listPoses(request: { piece: Piece; solid: boolean }): Pose[];
  /** Each placement's name, and a picture of the pieces in each layer of a box of this size. */
  showPack(request: Packing & { size: Cell }): { marks: string[]; layers: string[] };
  drawPack(request: Packing): string;
  /** The next few solutions after the first `skip`. */
  solvePack(request: PackSearch & { skip: number }): {
    solutions: Placement[][];
    finished: boolean;
    reasons: string[];
  };
  countPack(request: PackSearch): { solutions: string; complete: boolean; reasons: string[] };

  readSudoku(request: Text): { puzzle: Grid; puzzles: number };
  showSudoku(request: { puzzle: Grid; filled: Grid }): { clashes: number[]; svg: string };
  generateSudoku(request: { box: Box; level: string; seed: number }): Grid;
  solveSudoku(request: { puzzle: Grid }): { solution: number[] } | Flaw;
  rateSudoku(request: { puzzle: Grid }): { rating: number; level: string; effort: number } | Flaw;
  hintSudoku(request: { puzzle: Grid; filled: Grid }): Hint | Flaw;
}

export type Question = keyof Questions;
export type Request<Q extends Question> = Parameters<Questions[Q]>[0];
export type Answer<Q extends Question> = ReturnType<Questions[Q]>;

export interface Progress {
  fraction: number | null;
  nodes: number;
  solutions: number;
}

export type Reply =
  { progress: Progress } | { answer: unknown } | { error: { cause: string; line: number } };
