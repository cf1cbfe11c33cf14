import { CutShort } from "./errors.js";
import type { Cell, CoverLike, ExactCover, Packing, Piece, Placement } from "./puzzle.js";
import type { Puzzle, PuzzleLike } from "./puzzle.js";
import type { FileContent, SearchOptions } from "./search.js";
import { ask, deliver, type Delivery } from "./workers/calls.js";

export type PuzzleFile = {
  /** A BurrTools file may have more than one. */
  problems: number;
  /** Sentences on how it was read. */
  notes: string[];
} & (
  | { kind: "toml" | "burrtools"; puzzle: Puzzle }
  | { kind: "dlx"; cover: ExactCover }
  | { kind: "tetrominoes" }
);

/** Lengths are in millimetres. */
export interface MakingOptions extends Pick<SearchOptions, "signal"> {
  /** The edge of a square, hexagon or triangle, or the diameter of a ball: 12 unless given. */
  cell?: number;
  /** Taken off each face: 0.1 in print and 0 when cut, unless given. */
  clearance?: number;
  bevel?: number;
  /** Of a flat puzzle's printed pieces, if not `cell`. */
  thickness?: number;
  /** The width that a laser burns away. */
  kerf?: number;
  plate?: [width: number, depth: number];
  /** Makes one piece of this name. */
  piece?: string;
  /** Puts the pieces as they are in this solution. */
  assembled?: Packing;
  /** Adds the board's frame. */
  tray?: boolean;
}

export interface Made {
  /** One for each plate. */
  files: Uint8Array<ArrayBuffer>[];
  warnings: string[];
}

/** The library's release. */
export function version(): Promise<string> {
  return ask("version");
}

/** Reads a puzzle file in TOML. */
export function readPuzzle(file: FileContent): Promise<Puzzle> {
  return ask("readPuzzle", { file });
}

/** Reads one problem, numbered from 1, of a BurrTools file. */
export function readBurrTools(file: FileContent, problem = 1): Promise<Puzzle> {
  return ask("readBurrTools", { file, problem });
}

/** Reads Knuth's DLX text, or a matrix of 0s and 1s. */
export function readDlx(file: FileContent): Promise<ExactCover> {
  return ask("readDlx", { file });
}

/** Chooses the reader by the extension of `name`, or else by the content. */
export function readPuzzleFile(
  file: FileContent,
  options: { name?: string; problem?: number } = {},
): Promise<PuzzleFile> {
  return ask("readPuzzleFile", { ...options, file });
}

/** A file's text as the readers see it, whatever its encoding and line ends, and gzipped or not. */
export function decodeText(file: Uint8Array): Promise<string> {
  return ask("decodeText", { file });
}

/** A set such as "pentominoes" or "soma", or one piece such as "tetrominoes:T". */
export function builtInPieces(set: string): Promise<Piece[]> {
  return ask("builtInPieces", { set });
}

/** A puzzle file. It has no place for `pinned` and `leftEmpty`, and refuses colours. */
export function toToml(puzzle: PuzzleLike): Promise<string> {
  return ask("toToml", { puzzle });
}

/** A packing as the command line prints it. */
export function toText(puzzle: PuzzleLike, { placements }: Packing): Promise<string> {
  return ask("toText", { puzzle, placements });
}

/** The pieces in such a text, as for `pinned`. */
export function readPlacements(puzzle: PuzzleLike, file: FileContent): Promise<Placement[]> {
  return ask("readPlacements", { puzzle, file });
}

/** The board cell with this label, as for `leftEmpty`. */
export function findCell(puzzle: PuzzleLike, name: string): Promise<Cell> {
  return ask("findCell", { puzzle, name });
}

function whole({ result, files: [file] }: Delivery<boolean>): Uint8Array<ArrayBuffer> {
  if (!result || !file) throw new CutShort();
  return file;
}

/** States a puzzle for another program. */
export async function exportPuzzle(
  puzzle: PuzzleLike,
  format: "cnf" | "lp" | "dlx" | "toml" | "xmpuzzle",
  options: SearchOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return whole(await deliver("exportPuzzle", { ...options, puzzle, format }));
}

export async function exportCover(
  cover: CoverLike,
  format: "cnf" | "lp" | "dlx",
  options: SearchOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return whole(await deliver("exportCover", { ...options, cover, format }));
}

/** The pieces for a printer ("stl") or a laser cutter. */
export async function makePieces(
  puzzle: PuzzleLike,
  format: "stl" | "svg" | "dxf",
  options: MakingOptions = {},
): Promise<Made> {
  const given = { ...options, puzzle, format, assembled: options.assembled?.placements };
  const { result, files } = await deliver<string[]>("makePieces", given);
  return { files, warnings: result };
}
