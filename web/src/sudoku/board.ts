import { clerk } from "../engine/engine";
import type { Cell } from "../engine/protocol";
import { CellGrid } from "../ui/cell-grid";
import { chosenIn, element, make, picture } from "../ui/dom";
import type { Desk } from "../view";
import { gridsOf, sizeOf, SYMBOLS, withAnswer, withClue, type SudokuWork } from "./work";

const BLANKING_KEYS = ["Backspace", "Delete", "0", "."];

/** The grid, its keypad, and the sheet that is printed. */
export class Board {
  private readonly mode = element("sudoku-mode");
  private readonly keypad = element("sudoku-keys");
  private readonly grid = new CellGrid(element("sudoku-board"), {
    key: (event) => this.takeKey(event),
  });

  constructor(private readonly desk: Desk<SudokuWork>) {
    desk.history.onChange(() => this.show());
    this.show();
  }

  /** Points out cells until the next change. */
  mark(name: "flawed" | "hinted" | "clashing", cells: number[]): void {
    this.grid.mark(
      name,
      cells.map((cell) => this.cellAt(cell)),
    );
  }

  reveal(): void {
    element("sudoku-board").scrollIntoView({ block: "nearest" });
  }

  focusFirstCell(): void {
    this.grid.moveCursor([0, 0, 0]);
  }

  private get size(): number {
    return sizeOf(this.desk.history.work.box);
  }

  private cellAt(index: number): Cell {
    return [Math.floor(index / this.size), index % this.size, 0];
  }

  private takeKey(event: KeyboardEvent): void {
    const { key } = event;
    const digit = key.length === 1 ? SYMBOLS.indexOf(key.toUpperCase()) + 1 : 0;
    if (digit > this.size || (digit === 0 && !BLANKING_KEYS.includes(key))) return;
    event.preventDefault();
    this.enter(digit, key.length === 1);
  }

  /** Clues are copied from a page in reading order, so with `advance` the cursor moves on. */
  private enter(digit: number, advance: boolean): void {
    const { history } = this.desk;
    const [row, column] = this.grid.cursor;
    const cell = row * this.size + column;
    if (chosenIn(this.mode) === "answers") {
      history.change(withAnswer(history.work, cell, digit));
      return;
    }
    history.change(withClue(history.work, cell, digit));
    if (advance) this.grid.moveCursor(this.cellAt(Math.min(cell + 1, this.size ** 2 - 1)));
  }

  private showKeypad(): void {
    if (this.keypad.childElementCount === this.size + 1) return;
    const key = (digit: number, face: string, ariaLabel = face) =>
      make("button", { ariaLabel, onclick: () => this.enter(digit, false) }, face);
    this.keypad.replaceChildren(
      ...Array.from({ length: this.size }, (_, index) => key(index + 1, SYMBOLS.charAt(index))),
      key(0, "⌫", "Erase"),
    );
  }

  private show(): void {
    const { history, status } = this.desk;
    const { work } = history;
    const { size } = this;
    const grids = gridsOf(work);
    this.grid.paint([size, size, 1], ([row, column], view) => {
      const cell = row * size + column;
      const symbol = SYMBOLS.charAt((grids.filled.cells[cell] ?? 0) - 1);
      const clue = work.clues[cell] !== 0;
      view.textContent = symbol;
      view.ariaLabel = `r${row + 1}c${column + 1}: ${clue ? "clue " : ""}${symbol || "blank"}`;
      view.className = clue ? "clue" : "";
      view.classList.toggle("box-top", row > 0 && row % work.box[0] === 0);
      view.classList.toggle("box-left", column > 0 && column % work.box[1] === 0);
    });
    this.showKeypad();
    status.say("");
    status.attempt(async () => {
      const { clashes, svg } = await clerk.ask("showSudoku", grids);
      if (history.work !== work) return;
      this.mark("clashing", clashes);
      element("sheet").replaceChildren(picture(svg));
      const solved = clashes.length === 0 && !grids.filled.cells.includes(0);
      if (solved && status.isSilent) status.say("The grid is full and correct.");
    });
  }
}
