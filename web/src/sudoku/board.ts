import type { Cell, sudoku } from "tessera-puzzles";
import { CellGrid, type Margins } from "../ui/cell-grid";
import { element, make } from "../ui/dom";
import type { History } from "../work/history";
import { refereeOf } from "./referee";
import { bitOf, filledOf, indexOf, notesOf, sizeOf, SYMBOLS, type SudokuWork } from "./work";

/** A step of a hint, and the candidates before it. Those may be left out for a step that needs none. */
export interface Lesson {
  step: sudoku.Step;
  candidates?: number[];
}

/** A cell's room on each side where a clue stands. */
function marginsOf({ box, variant }: SudokuWork): Margins | undefined {
  const spots = variant?.rules.flatMap(({ outside }) => outside ?? []) ?? [];
  if (spots.length === 0) return undefined;
  const room = (side: "row" | "column", at: number) =>
    Number(spots.some((spot) => spot[side] === at));
  const past = sizeOf(box) + 1;
  return [room("row", 0), room("column", past), room("row", past), room("column", 0)];
}

/** Draws the grid: digits, notes, the selection, and a step of a hint. */
export class Board {
  readonly grid: CellGrid;
  readonly root = element("sudoku-board");
  private readonly painted = new WeakMap<HTMLElement, string>();
  private peers: number[][] = [];
  private loading?: Promise<void>;

  constructor(private readonly history: History<SudokuWork>) {
    const select = () => this.showSelection();
    this.grid = new CellGrid(this.root, { sides: [11, 72], numbered: true }, { select });
  }

  get selected(): number {
    const [row, column] = this.grid.cursor;
    return row * this.size + column;
  }

  /** Turns to another puzzle, and asks the engine for its peers. */
  open(): Promise<void> {
    const { work } = this.history;
    const hasSums = work.variant?.rules.some(({ kind }) => kind === "killer-cage") ?? false;
    this.root.classList.toggle("paper", work.variant !== null);
    this.root.classList.toggle("caged", hasSums);
    this.grid.margins = marginsOf(work);
    this.peers = [];
    const loading = refereeOf(work)
      .peers()
      .then((peers) => {
        if (this.loading !== loading) return;
        this.peers = peers;
        this.showSelection();
      });
    return (this.loading = loading);
  }

  /** Changes the work as soon as a cell's peers are known, unless the puzzle is gone by then. */
  change(cell: number, edit: (work: SudokuWork, peers?: number[]) => SudokuWork): void {
    const { history, loading } = this;
    const apply = () => {
      if (this.loading === loading) history.change(edit(history.work, this.peers[cell]));
    };
    void loading?.then(apply, apply);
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
    const { box, variant } = work;
    const { size } = this;
    const cells = filledOf(work);
    const regionAt = (row: number, column: number) =>
      variant?.regions[row * size + column] ??
      Math.floor(row / box[0]) * size + Math.floor(column / box[1]);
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
      const region = regionAt(row, column);
      view.classList.toggle("box-top", row > 0 && regionAt(row - 1, column) !== region);
      view.classList.toggle("box-left", column > 0 && regionAt(row, column - 1) !== region);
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
      view.replaceChildren(noted.length > 0 ? pencil() : make("span", {}, symbolOf(digit)));
    }
    return noted.length > 0 ? `notes ${noted.map(symbolOf).join(" ")}` : symbolOf(digit) || "blank";
  }

  private showSelection(): void {
    const cells = filledOf(this.history.work);
    const { selected } = this;
    const where = (holds: (cell: number) => boolean) =>
      [...cells.keys()].filter(holds).map((cell) => this.cellAt(cell));
    const isTwin = (cell: number) => cells[cell] !== 0 && cells[cell] === cells[selected];
    const isPeer = (cell: number) => this.peers[selected]?.includes(cell) ?? false;
    this.grid.mark("peer", where(isPeer));
    this.grid.mark("twin", where(isTwin));
  }
}
