import { clerk } from "../engine/engine";
import type { Cell, Place, Placement, Refutation } from "../engine/protocol";
import { CellGrid } from "../ui/cell-grid";
import { keyOf, same } from "../ui/cells";
import { choose, chosenIn, element, find } from "../ui/dom";
import type { Desk } from "../view";
import { coloursAllow, copiesLeft, covers, roomFor } from "./play";
import type { Tray } from "./tray";
import { survey, withCell, type CellKind, type PackWork } from "./work";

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
  private solution?: Placement[];
  private refutation?: Refutation;
  /** The name of each placement on show. */
  private marks: string[] = [];
  private showings = 0;
  private readonly root = element("pack-board");
  private readonly tools = element("pack-tools");
  private readonly grid: CellGrid;
  private pointed?: Cell;

  constructor(
    private readonly desk: Desk<PackWork>,
    private readonly tray: Tray,
  ) {
    this.grid = new CellGrid(
      this.root,
      { sides: [14, 84] },
      { press: (cell) => this.press(cell), point: (cell) => this.point(cell) },
    );
    this.tools.onchange = () => {
      this.takeTool(chosenIn(this.tools));
      // A phone shows no tooltips.
      desk.status.say(`${find("label:has(:checked)", HTMLElement, this.tools).title}.`);
    };
    tray.onChange(() => this.showGhost());
    // Whoever picks a piece means to place it.
    element("pack-pieces").addEventListener("click", () => this.takeTool("place"));
    desk.history.onChange((opened) => opened && this.takeTool("place"));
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
    this.marks = [];
    this.paintCells();
    const { placements } = this;
    if (placements.length === 0) {
      this.grid.cover([]);
      return;
    }
    status.attempt(async () => {
      const shown = await clerk.ask("showPack", { puzzle: work, placements, size: work.size });
      if (showing !== this.showings) return;
      this.marks = shown.marks;
      this.paintCells();
      this.grid.cover(shown.layers);
    });
  }

  /** Marks the cells that the reasons name, and writes each weight in its cell. */
  showRefutation(refutation: Refutation): void {
    this.refutation = refutation;
    this.paintCells();
  }

  private get tool(): CellKind | "place" {
    return chosenIn(this.tools) as CellKind | "place";
  }

  private takeTool(tool: string): void {
    choose(this.tools, tool);
    this.grid.draws = tool === "place" ? "nobody" : "anybody";
  }

  private paintCells(): void {
    const { work } = this.desk.history;
    const cellOf = survey(work);
    const owners = new Map(
      this.placements.flatMap(({ cells }, index) =>
        cells.map((at) => [keyOf(at), this.marks[index]]),
      ),
    );
    const weights = new Map(
      this.refutation?.evidence?.rooms.flatMap((room) =>
        room.cells.map((at, index) => [keyOf(cellAt(at)), room.weights[index]]),
      ),
    );
    this.grid.paint(work.size, (cell, view) => {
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
    });
    this.grid.mark("named", this.refutation?.cells.map(cellAt) ?? []);
    this.showGhost();
  }

  private point(cell: Cell | undefined): void {
    if (cell && this.pointed && same(cell, this.pointed)) return;
    this.pointed = cell;
    this.showGhost();
  }

  private roomAt(cell: Cell): Cell[] | undefined {
    const { work } = this.desk.history;
    const { shape, index } = this.tray;
    return shape && copiesLeft(work, index) > 0 ? roomFor(work, shape, cell) : undefined;
  }

  private showGhost(): void {
    const isPlacing = this.tool === "place" && !this.solution;
    const room = this.pointed && isPlacing ? this.roomAt(this.pointed) : undefined;
    this.root.style.setProperty("--piece", this.tray.colour);
    this.grid.mark("ghost", room ?? []);
  }

  private press(cell: Cell): ((cell: Cell) => void) | undefined {
    const { tool, solution } = this;
    if (tool !== "place") return this.startStroke(cell, tool);
    const pressed = this.placements.find((placement) => covers(placement, cell));
    if (pressed) this.tray.take(pressed.piece);
    if (solution) return undefined;
    const { history, status } = this.desk;
    const others = history.work.pinned.filter((pin) => pin !== pressed);
    if (pressed) history.change({ ...history.work, pinned: others });
    else status.attempt(() => this.place(cell));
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
    const { index, shape } = this.tray;
    const name = work.pieces[index]?.name;
    const cells = this.roomAt(cell);
    const isColoured = work.board.some(({ colour }) => colour > 0);
    if (name === undefined || !shape) status.say("Draw a piece first.");
    else if (copiesLeft(work, index) <= 0) status.say(`Piece ${name} is placed; pick another.`);
    else if (!cells) status.say(`Piece ${name} does not fit there as it is turned.`);
    else if (isColoured && !(await coloursAllow(work, { piece: index, cells }))) {
      status.say(`The colours of piece ${name} do not match there.`);
    } else if (history.work === work) {
      history.change({ ...work, pinned: [...work.pinned, { piece: index, cells }] });
      this.tray.takeUnplaced();
    }
  }
}
