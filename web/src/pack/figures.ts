import { describePacking, placementColours, shapesOf } from "tessera-puzzles";
import type { GridKind, Placement, Point, Puzzle, Shape } from "tessera-puzzles";
import { shape as draw } from "../ui/dom";
import { drawnAs, pathOf, widthOf, type Frame } from "../ui/tilings";

/** A placed piece as it is shown. */
export interface Figure extends Placement {
  mark: string;
  colour: string;
  shape: Shape;
}

/** Their shapes are those of `grid`. */
export async function figuresOf(
  puzzle: Puzzle,
  placements: Placement[],
  grid: GridKind,
): Promise<Figure[]> {
  const [described, colours, shapes] = await Promise.all([
    describePacking(puzzle, { placements }),
    placementColours(puzzle, { placements }),
    shapesOf(
      grid,
      placements.map(({ cells }) => cells),
    ),
  ]);
  return described.placements.map((placement, index) => ({
    ...placement,
    colour: colours[index] as string,
    shape: shapes[index] as Shape,
  }));
}

function isDark(colour: string): boolean {
  const part = (start: number) => parseInt(colour.slice(start, start + 2), 16);
  return 0.3 * part(1) + 0.59 * part(3) + 0.11 * part(5) < 118;
}

function middleOf(centres: Point[]): Point | undefined {
  const spread = ([x, y]: Point) =>
    centres.reduce((sum, [a, b]) => sum + Math.hypot(x - a, y - b), 0);
  return centres.slice(0, 64).toSorted((a, b) => spread(a) - spread(b))[0];
}

function drawFigure(
  { cells, mark, colour, shape }: Figure,
  layer: number,
  grid: GridKind,
): Element[] {
  const isHere = (index: number) => cells[index]?.[2] === layer;
  const centres = shape.centres.filter((_, index) => isHere(index));
  const middle = middleOf(centres);
  if (!middle) return [];
  const outlines = shape.outlines.filter((outline) => outline.layer === layer);
  const rods = shape.rods.filter((ends) => ends.every(isHere));
  const rodPath = rods.map(
    (ends) => `M${ends.map((end) => shape.centres[end]?.slice(0, 2).join(" ")).join("L")}`,
  );
  const ball = ([x, y]: Point) =>
    draw("circle", { cx: `${x}`, cy: `${y}`, r: "0.47", fill: colour });
  const body =
    grid === "sphere"
      ? [...centres.map(ball), draw("path", { d: rodPath.join(""), stroke: colour, class: "rods" })]
      : [
          draw("path", {
            d: outlines.map(({ corners }) => pathOf(corners)).join(""),
            fill: colour,
          }),
        ];
  const size = widthOf(grid) * Math.min(0.5, 1.3 / mark.length);
  const label = {
    // Browsers have a least size for letters, so they are scaled instead.
    transform: `translate(${middle[0]} ${middle[1]}) scale(${size / 16})`,
    fill: isDark(colour) ? "#fff" : "#000",
  };
  return [...body, draw("text", label, new Text(mark))];
}

/** The pieces of one layer, to lie over the page's own cells. */
export function overlayOf(figures: Figure[], layer: number, grid: GridKind, frame: Frame): Element {
  const viewBox = [frame.left, frame.top, frame.width, frame.height].join(" ");
  const drawn = figures.flatMap((figure) => drawFigure(figure, layer, drawnAs(grid)));
  return draw("svg", { viewBox, class: "pieces" }, ...drawn);
}
