import { clerk } from "../engine/engine";
import type { Cell, Move, Placement } from "../engine/protocol";
import { CellGrid } from "../ui/cell-grid";
import { keyOf, same } from "../ui/cells";
import { chosenIn, element, find } from "../ui/dom";
import type { Desk } from "../view";
import type { Tray } from "./tray";
import { copiesLeft, covers, isOfKind, roomFor, withCell } from "./work";
import type { CellKind, PackWork } from "./work";

const MOVE_KEYS: Record<string, Move | undefined> = { r: "rotate", f: "flip", t: "tip" };
const KIND_NAMES: Record<CellKind, string> = {
  cover: "to cover",
  optional: "may stay empty",
  leave: "left empty",
  erase: "off the board",
};

/** The board: it is drawn on, takes pieces by hand, and shows solutions. */
export class Board {
  /** The pieces on show: the pinned ones, or a solution. */
  placements: Placement[] = [];
  private readonly root = element("pack-board");
  private readonly tools = element("pack-tools");
  private readonly grid: CellGrid;
  private pointed?: Cell;

  constructor(
    private readonly desk: Desk<PackWork>,
    private readonly tray: Tray,
  ) {
    this.grid = new CellGrid(this.root, {
      press: (cell) => this.press(cell),
      point: (cell) => this.point(cell),
      key: ({ key }) => {
        const move = MOVE_KEYS[key.toLowerCase()];
        if (move) tray.move(move);
      },
    });
    this.tools.onchange = () => {
      this.takeTool();
      // A phone shows no tooltips.
      desk.status.say(`${find("label:has(:checked)", HTMLElement, this.tools).title}.`);
    };
    tray.onChange(() => this.showGhost());
    this.takeTool();
  }

  show(placements: Placement[]): void {
    const { history, status } = this.desk;
    const { work } = history;
    this.placements = placements;
    this.paintCells([]);
    if (placements.length === 0) {
      this.grid.cover([]);
      return;
    }
    status.attempt(async () => {
      const shown = await clerk.ask("showPack", { puzzle: work, placements, size: work.size });
      if (this.placements !== placements) return;
      this.paintCells(shown.marks);
      this.grid.cover(shown.layers);
    });
  }

  private takeTool(): void {
    this.grid.draws = chosenIn(this.tools) !== "place";
  }

  /** `marks` names each placement. */
  private paintCells(marks: string[]): void {
    const { work } = this.desk.history;
    const board = new Map(work.board.map((cell) => [keyOf(cell.at), cell]));
    const left = new Set(work.leftEmpty.map(keyOf));
    const owners = new Map(
      this.placements.flatMap(({ cells }, index) => cells.map((at) => [keyOf(at), marks[index]])),
    );
    this.grid.paint(work.size, (cell, view) => {
      const key = keyOf(cell);
      const found = board.get(key);
      let kind: CellKind = found?.optional ? "optional" : "cover";
      if (!found) kind = "erase";
      if (left.has(key)) kind = "leave";
      const mark = owners.get(key) ?? "";
      const place = found?.label || `Row ${cell[0]}, column ${cell[1]}`;
      view.textContent = found?.label ?? "";
      view.ariaLabel = `${place}: ${mark ? `piece ${mark}` : KIND_NAMES[kind]}`;
      Object.assign(view.dataset, { kind, mark });
    });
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
    const room = this.pointed && !this.grid.draws ? this.roomAt(this.pointed) : undefined;
    this.root.style.setProperty("--piece", this.tray.colour);
    this.grid.mark("ghost", room ?? []);
  }

  private press(cell: Cell): ((cell: Cell) => void) | undefined {
    if (this.grid.draws) return this.startStroke(cell, chosenIn(this.tools) as CellKind);
    this.placeOrLift(cell);
    return undefined;
  }

  /** A stroke that starts on a cell of the tool's own kind takes that kind away. */
  private startStroke(first: Cell, tool: CellKind): (cell: Cell) => void {
    const { history } = this.desk;
    const undoing = isOfKind(history.work, first, tool);
    const stroke = (cell: Cell) => {
      const { work } = history;
      if (!undoing) history.change(withCell(work, cell, tool), stroke);
      else if (tool === "leave") {
        const leftEmpty = work.leftEmpty.filter((left) => !same(left, cell));
        history.change({ ...work, leftEmpty }, stroke);
      } else if (isOfKind(work, cell, tool)) {
        history.change(withCell(work, cell, tool === "cover" ? "erase" : "cover"), stroke);
      }
    };
    stroke(first);
    return stroke;
  }

  private placeOrLift(cell: Cell): void {
    const { history, status } = this.desk;
    const { work } = history;
    const lifted = work.pinned.find((pin) => covers(pin, cell));
    if (lifted) {
      history.change({ ...work, pinned: work.pinned.filter((pin) => pin !== lifted) });
      this.tray.take(lifted.piece);
      return;
    }
    const { index, shape } = this.tray;
    const name = work.pieces[index]?.name;
    const cells = this.roomAt(cell);
    if (cells) history.change({ ...work, pinned: [...work.pinned, { piece: index, cells }] });
    else if (name === undefined || !shape) status.say("Draw a piece first.");
    else if (copiesLeft(work, index) <= 0) status.say(`Piece ${name} is placed; pick another.`);
    else status.say(`Piece ${name} does not fit there as it is turned.`);
  }
}
