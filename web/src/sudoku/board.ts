import type { Cell, sudoku } from "tessera-puzzles";
import { CellGrid } from "../ui/cell-grid";
import { element, make } from "../ui/dom";
import type { History } from "../work/history";
import { arePeers, bitOf, gridsOf, indexOf, notesOf, sizeOf, SYMBOLS } from "./work";
import type { SudokuWork } from "./work";

/** A step of a hint, and the candidates before it. Those may be left out for a step that needs none. */
export interface Lesson {
  step: sudoku.Step;
  candidates?: number[];
}

/** Draws the grid: digits, notes, the selection, and a step of a hint. */
export class Board {
  readonly grid: CellGrid;
  readonly root = element("sudoku-board");
  private readonly painted = new WeakMap<HTMLElement, string>();

  constructor(private readonly history: History<SudokuWork>) {
    const select = () => this.showSelection();
    this.grid = new CellGrid(this.root, { sides: [11, 72], numbered: true }, { select });
  }

  get selected(): number {
    const [row, column] = this.grid.cursor;
    return row * this.size + column;
  }

  select(cell: number, focus = true): void {
    this.grid.moveCursor(this.cellAt(Math.max(0, Math.min(cell, this.size ** 2 - 1))), focus);
  }

  /** Points out cells. All but clashes are forgotten at the next `show`. */
  mark(name: "flawed" | "clashing" | "grounds" | "target", spots: sudoku.Spot[]): void {
    this.grid.mark(
      name,
      spots.map(({ row, column }) => [row - 1, column - 1, 0]),
    );
  }

  show(lesson?: Lesson): void {
    const { work } = this.history;
    const { box } = work;
    const { size } = this;
    const { cells } = gridsOf(work).filled;
    const { placed, removed = [], restsOn: grounds = [] } = lesson?.step ?? {};
    const [notes, struck] = [lesson?.candidates ?? work.notes, notesOf(removed, box)];
    this.root.style.setProperty("--notes-across", String(Math.ceil(Math.sqrt(size))));
    this.root.classList.toggle("teaching", lesson !== undefined);
    this.root.classList.toggle("reasoning", lesson?.candidates !== undefined);
    this.grid.paint([size, size, 1], ([row, column], view) => {
      const cell = row * size + column;
      const digit = placed && indexOf(placed, box) === cell ? placed.digit : (cells[cell] ?? 0);
      const clue = work.clues[cell] !== 0;
      const said = this.fill(view, digit, notes[cell] ?? 0, struck[cell] ?? 0);
      view.ariaLabel = `r${row + 1}c${column + 1}: ${clue ? "clue " : ""}${said}`;
      view.dataset.digit = SYMBOLS.charAt((cells[cell] ?? 0) - 1);
      view.classList.toggle("clue", clue);
      view.classList.toggle("box-top", row > 0 && row % box[0] === 0);
      view.classList.toggle("box-left", column > 0 && column % box[1] === 0);
    });
    this.mark("flawed", []);
    this.mark("grounds", grounds);
    this.mark("target", placed ? [placed] : removed);
    this.showSelection();
  }

  private get size(): number {
    return sizeOf(this.history.work.box);
  }

  private cellAt(index: number): Cell {
    return [Math.floor(index / this.size), index % this.size, 0];
  }

  /** Writes a digit or else notes, and returns the same in words. */
  private fill(view: HTMLElement, digit: number, notes: number, struck: number): string {
    const digits = Array.from({ length: digit > 0 ? 0 : this.size }, (_, index) => index + 1);
    const noted = digits.filter((note) => notes & bitOf(note));
    const symbolOf = (value: number) => SYMBOLS.charAt(value - 1);
    const state = [digit, notes, struck].join();
    if (this.painted.get(view) !== state) {
      this.painted.set(view, state);
      const slot = (note: number) =>
        make(struck & bitOf(note) ? "del" : "span", {}, noted.includes(note) ? symbolOf(note) : "");
      const pencil = () => make("div", { className: "notes" }, ...digits.map(slot));
      view.replaceChildren(noted.length > 0 ? pencil() : symbolOf(digit));
    }
    return noted.length > 0 ? `notes ${noted.map(symbolOf).join(" ")}` : symbolOf(digit) || "blank";
  }

  private showSelection(): void {
    const { box, cells } = gridsOf(this.history.work).filled;
    const { selected } = this;
    const where = (holds: (cell: number) => boolean) =>
      [...cells.keys()].filter(holds).map((cell) => this.cellAt(cell));
    const isTwin = (cell: number) => cells[cell] !== 0 && cells[cell] === cells[selected];
    const isPeer = (cell: number) => arePeers(cell, selected, box);
    this.grid.mark("peer", where(isPeer));
    this.grid.mark("twin", where(isTwin));
  }
}
