import type { Cell, GridKind, Packing, Place, Placement, PuzzleLike } from "./puzzle.js";
import { ask } from "./workers/calls.js";

// For a program in which people place pieces, and which draws them itself. The puzzle's `pinned`
// are the pieces placed so far.

/** One way that a piece may lie, and the pose that each move leads to, if the piece may make it. */
export interface Pose {
  cells: Cell[];
  rotate: number | null;
  flip: number | null;
  tip: number | null;
}

export interface Fit {
  verdict: "fits" | "no-copy-left" | "no-room" | "wrong-colours";
  /** If it fits. */
  cells: Cell[];
}

/**
 * x grows with the columns, y with the rows and z with the layers, so right-handed space is
 * (x, -y, z). A polygon's edge is 1, and so are a prism's height and a ball's diameter.
 */
export type Point = [x: number, y: number, z: number];
export type FlatPoint = [x: number, y: number];

/** Cells as one body. */
export interface Shape {
  centres: Point[];
  /** Each cell's corners from above; for a ball, the square round it. */
  polygons: FlatPoint[][];
  /** The closed lines round the polygons and their holes. */
  outlines: { layer: number; corners: FlatPoint[] }[];
  /** The surface, as convex polygons whose cross products point outwards. */
  faces: Point[][];
  /** Where the surface bends. */
  edges: [Point, Point][];
  /** Balls that touch, as indices into `centres`. */
  rods: [number, number][];
  /** What a slide adds for each row, column and layer of its step. */
  axes: [Point, Point, Point];
}

/** The piece as it is drawn comes first. */
export function poses(puzzle: PuzzleLike, piece: number): Promise<Pose[]> {
  return ask("poses", { puzzle, piece });
}

/** Slides a piece in one of its poses onto free cells that include `cell`, near its middle. */
export function fitAt(puzzle: PuzzleLike, posed: Placement, cell: Place): Promise<Fit> {
  return ask("fitAt", { puzzle, posed, cell });
}

/** Whether the pinned pieces leave nothing to be done. */
export function isFinished(puzzle: PuzzleLike): Promise<boolean> {
  return ask("isFinished", { puzzle });
}

/** A shape for each list of cells. */
export function shapesOf(grid: GridKind, bodies: readonly (readonly Place[])[]): Promise<Shape[]> {
  return ask("shapesOf", { grid, bodies });
}

/** "#rrggbb" for each piece, as in every picture. */
export function pieceColours(puzzle: PuzzleLike): Promise<string[]> {
  return ask("pieceColours", { puzzle });
}

/** The same for each placement, since a piece's further copies take other colours. */
export function placementColours(puzzle: PuzzleLike, { placements }: Packing): Promise<string[]> {
  return ask("placementColours", { puzzle, placements });
}
