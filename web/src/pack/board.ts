import { fitAt, type Cell, type Place, type Placement, type Refutation } from "tessera-puzzles";
import { CellGrid } from "../ui/cell-grid";
import { cellsOf, keyOf, same } from "../ui/cells";
import { choose, chosenIn, element, find } from "../ui/dom";
import { drawnAs, frameAround, planOf } from "../ui/tilings";
import type { Desk } from "../view";
import { figuresOf, overlayOf, type Figure } from "./figures";
import { Solid } from "./solid/solid";
import type { Tray } from "./tray";
import { covers, pinOf, survey, withCell, type CellKind, type PackWork } from "./work";

const KIND_NAMES: Record<CellKind, string> = {
  cover: "to cover",
  optional: "may stay empty",
  leave: "left empty",
  erase: "off the board",
};

function cellAt([row, column, layer = 0]: Place): Cell {
  return [row, column, layer];
}

/** The board: it is drawn on, takes pieces by hand, and shows solutions and evidence. */
export class Board {
  readonly solid: Solid;
  private solution?: Placement[];
  private refutation?: Refutation;
  private figures: Figure[] = [];
  private showings = 0;
  private ghostings = 0;
  private readonly root = element("pack-board");
  private readonly tools = element("pack-tools");
  private readonly grid: CellGrid;
  private pointed?: Cell;

  constructor(
    private readonly desk: Desk<PackWork>,
    private readonly tray: Tray,
  ) {
    const handlers = {
      press: (cell: Cell) => this.press(cell),
      point: (cell: Cell | undefined) => this.point(cell),
    };
    this.grid = new CellGrid(this.root, { sides: [14, 84] }, handlers);
    this.solid = new Solid(desk, handlers, () => this.takeTool("place"));
    this.tools.onchange = () => {
      this.takeTool(chosenIn(this.tools));
      // A phone shows no tooltips.
      desk.status.say(`${find("label:has(:checked)", HTMLElement, this.tools).title}.`);
    };
    tray.onChange(() => this.showGhost());
    // Whoever picks a piece means to place it.
    element("pack-pieces").addEventListener("click", () => this.takeTool("place"));
    desk.history.onChange((opened) => {
      if (!opened) return;
      this.figures = [];
      this.takeTool("place");
    });
    this.takeTool("place");
  }

  /** The pieces on show: a solution's, or those placed by hand. */
  get placements(): Placement[] {
    return this.solution ?? this.desk.history.work.pinned;
  }

  show(solution: Placement[] | undefined): void {
    const { history, status } = this.desk;
    const { work } = history;
    const showing = ++this.showings;
    this.solution = solution;
    this.refutation = undefined;
    const { placements } = this;
    this.solid.show(placements);
    if (placements.length === 0) this.figures = [];
    this.paint();
    if (placements.length === 0) return;
    status.attempt(async () => {
      const figures = await figuresOf(work, placements, drawnAs(work.grid));
      if (showing !== this.showings) return;
      this.figures = figures;
      this.paint();
    });
  }

  /** Marks the cells that the reasons name, and writes each weight in its cell. */
  showRefutation(refutation: Refutation): void {
    this.refutation = refutation;
    this.paint();
  }

  private get tool(): CellKind | "place" {
    return chosenIn(this.tools) as CellKind | "place";
  }

  private takeTool(tool: string): void {
    choose(this.tools, tool);
    this.grid.draws = tool === "place" ? "nobody" : "anybody";
    if (tool !== "place") this.solid.hide();
    this.paint();
  }

  /** A box of hexagons or balls slants, so its spare cells take room only while it is drawn in. */
  private get shownCells(): Cell[] {
    const { grid, board, size } = this.desk.history.work;
    const isCropped = drawnAs(grid) !== "square" && this.tool === "place" && board.length > 0;
    return isCropped ? board.map(({ at }) => at) : cellsOf(size);
  }

  private paint(): void {
    const { work } = this.desk.history;
    const { figures, shownCells } = this;
    const cellOf = survey(work);
    const owners = new Map(
      figures.flatMap(({ cells, mark }) => cells.map((at) => [keyOf(at), mark])),
    );
    const weights = new Map(
      this.refutation?.evidence?.rooms.flatMap((room) =>
        room.cells.map((at, index) => [keyOf(cellAt(at)), room.weights[index]]),
      ),
    );
    const paintCell = (cell: Cell, view: HTMLElement) => {
      const { kind, label, colour } = cellOf(cell);
      const [mark = "", weight] = [owners.get(keyOf(cell)), weights.get(keyOf(cell))];
      const face = kind === "erase" ? "" : label || (colour > 0 ? `c${colour}` : "");
      const state = mark ? `piece ${mark}` : KIND_NAMES[kind];
      const weighed = weight === undefined ? "" : `, weight ${weight}`;
      view.textContent = weight?.toString() ?? face;
      view.ariaLabel = `${label || `Row ${cell[0]}, column ${cell[1]}`}: ${state}${weighed}`;
      Object.assign(view.dataset, {
        kind,
        mark,
        sign: weight === undefined ? "" : Math.sign(weight),
      });
    };
    this.grid.paint(work.size, paintCell, planOf(work.grid, shownCells));
    const frame = frameAround(work.grid, shownCells);
    const layers = figures.length > 0 ? work.size[2] : 0;
    this.grid.cover(
      Array.from({ length: layers }, (_, layer) => overlayOf(figures, layer, work.grid, frame)),
    );
    this.grid.mark("named", this.refutation?.cells.map(cellAt) ?? []);
    this.showGhost();
  }

  private point(cell: Cell | undefined): void {
    if (cell && this.pointed && same(cell, this.pointed)) return;
    this.pointed = cell;
    this.showGhost();
  }

  private showGhost(): void {
    const { history, status } = this.desk;
    const { pointed } = this;
    const { shape: cells, index: piece, colour } = this.tray;
    const ghosting = ++this.ghostings;
    const show = (room: Cell[]) => {
      if (ghosting !== this.ghostings) return;
      this.root.style.setProperty("--piece", colour);
      this.grid.mark("ghost", room);
      this.solid.showGhost(room, colour);
    };
    if (!pointed || !cells || this.tool !== "place" || this.solution) show([]);
    else
      status.attempt(async () =>
        show((await fitAt(history.work, { piece, cells }, pointed)).cells),
      );
  }

  private press(cell: Cell): ((cell: Cell) => void) | undefined {
    const { tool, solution } = this;
    if (tool !== "place") return this.startStroke(cell, tool);
    const pressed = this.placements.find((placement) => covers(placement, cell));
    if (pressed) this.tray.take(pressed.piece);
    if (solution) return undefined;
    const { history, status } = this.desk;
    const { pinned } = history.work;
    if (!pressed) status.attempt(() => this.place(cell));
    else if (pinned.some((pin) => pin === pressed && pin.given))
      status.say("That piece is given, and stays.");
    else history.change({ ...history.work, pinned: pinned.filter((pin) => pin !== pressed) });
    return undefined;
  }

  /** A stroke that starts on a cell of the tool's own kind takes that kind away. */
  private startStroke(first: Cell, tool: CellKind): (cell: Cell) => void {
    const { history } = this.desk;
    const undoing = survey(history.work)(first).kind === tool;
    const stroke = (cell: Cell) => {
      const { work } = history;
      const { kind, optional } = survey(work)(cell);
      if ((kind === tool) !== undoing) return;
      const before = optional && tool !== "optional" ? "optional" : "cover";
      const opposite = tool === "cover" ? "erase" : before;
      history.change(withCell(work, cell, undoing ? opposite : tool), stroke);
    };
    stroke(first);
    return stroke;
  }

  private async place(cell: Cell): Promise<void> {
    const { history, status } = this.desk;
    const { work } = history;
    const { index: piece, shape } = this.tray;
    const name = work.pieces[piece]?.name;
    if (name === undefined || !shape) {
      status.say("Draw a piece first.");
      return;
    }
    const { verdict, cells } = await fitAt(work, { piece, cells: shape }, cell);
    if (history.work !== work) return;
    if (verdict === "fits") {
      history.change({ ...work, pinned: [...work.pinned, pinOf({ piece, cells })] });
      this.tray.takeUnplaced();
    } else if (verdict === "no-copy-left") status.say(`Piece ${name} is placed; pick another.`);
    else if (verdict === "wrong-colours")
      status.say(`The colours of piece ${name} do not match there.`);
    else await this.offerTurn(cell, name);
  }

  /** In a solid, the way to turn a piece is hard to see. */
  private async offerTurn(cell: Cell, name: string): Promise<void> {
    const { history, status } = this.desk;
    const { work } = history;
    const { index: piece, otherPoses } = this.tray;
    const fits = await Promise.all(
      otherPoses.map(({ cells }) => fitAt(work, { piece, cells }, cell)),
    );
    const pose = otherPoses.find((_, index) => fits[index]?.verdict === "fits");
    if (history.work !== work) return;
    if (!pose) {
      status.say(`Piece ${name} does not fit there.`);
      return;
    }
    const run = () => {
      this.tray.turnTo(pose);
      status.attempt(() => this.place(cell));
    };
    status.say(`Piece ${name} does not fit there as it is turned.`, [], { label: "Turn it", run });
  }
}
