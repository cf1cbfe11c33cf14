import { choose, chosenIn, element, icon, make, onKeysIn } from "../ui/dom";
import type { History } from "../work/history";
import type { Board } from "./board";
import { filledOf, sizeOf, SYMBOLS, withAnswer, withClue, withNote, type SudokuWork } from "./work";

const BLANKS = ["0", ".", " "];

/** What the keyboard and the keypad write: answers, notes or clues. */
export class Keys {
  private readonly modes = element("sudoku-mode");
  private readonly keypad = element("sudoku-keys");
  private keypadFor = "";

  constructor(
    private readonly history: History<SudokuWork>,
    private readonly board: Board,
  ) {
    this.modes.onchange = () => this.takeMode(chosenIn(this.modes));
    onKeysIn("sudoku", (event) => this.takeKey(event));
    // Otherwise Space and the arrows would go to the button last pressed.
    element("sudoku").addEventListener("click", ({ target, detail }) => {
      const isOnControl = target instanceof Element && target.closest("button, .segments");
      if (isOnControl && detail > 0) board.grid.focus();
    });
  }

  /** Clues mode belongs to the puzzle; the other two to the player. */
  show(opened: boolean): void {
    const { work } = this.history;
    if (work.setting) choose(this.modes, "clues");
    else if (opened || chosenIn(this.modes) === "clues") choose(this.modes, "answers");
    if (opened)
      this.board.select(work.setting ? work.clues.findLastIndex(Boolean) + 1 : 0, work.setting);
    this.showKeypad();
  }

  private takeMode(mode: string): void {
    choose(this.modes, mode);
    this.history.amend({ ...this.history.work, setting: mode === "clues" });
    this.showKeypad();
  }

  private takeKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const isOnControl = target instanceof Element && target.matches("button, input, a, .message");
    const ownsArrows = target instanceof Element && target.matches("input, .message");
    if (key === " " && isOnControl) return;
    if (key.startsWith("Arrow") && !ownsArrows && this.board.grid.step(event)) return;
    const digit = key.length === 1 ? SYMBOLS.indexOf(key.toUpperCase()) + 1 : 0;
    if (key === "/") this.takeMode(chosenIn(this.modes) === "notes" ? "answers" : "notes");
    else if (key === "Backspace") this.rubOut();
    else if (key === "Delete") this.write(0);
    else if (BLANKS.includes(key)) this.type(0);
    else if (digit > 0 && digit <= sizeOf(this.history.work.box)) this.type(digit);
    else return;
    event.preventDefault();
  }

  private write(digit: number): void {
    const { history, board } = this;
    const cell = board.selected;
    const edit: typeof withAnswer = chosenIn(this.modes) === "notes" ? withNote : withAnswer;
    if (history.work.setting) history.change(withClue(history.work, cell, digit));
    else board.change(cell, (work, peers) => edit(work, cell, digit, peers));
  }

  /** Clues are copied from a page in reading order, so the cursor moves on after each. */
  private type(digit: number): void {
    this.write(digit);
    if (this.history.work.setting) this.move(1);
  }

  private rubOut(): void {
    const { setting, clues } = this.history.work;
    if (setting && !clues[this.board.selected]) this.move(-1);
    this.write(0);
  }

  private move(cells: number): void {
    const { board } = this;
    board.select(board.selected + cells, board.root.contains(document.activeElement));
  }

  private showKeypad(): void {
    const { keypad } = this;
    const { work } = this.history;
    const size = sizeOf(work.box);
    if (this.keypadFor !== [size, work.setting].join()) {
      this.keypadFor = [size, work.setting].join();
      const key = (face: string | Node, onclick: () => void, ariaLabel: string | null = null) =>
        make("button", { ariaLabel, onclick }, face);
      keypad.replaceChildren(
        ...Array.from(SYMBOLS.slice(0, size), (face, index) =>
          key(face, () => this.type(index + 1)),
        ),
        ...(work.setting ? [key("0", () => this.type(0))] : []),
        key(icon("rub"), () => this.rubOut(), "Erase"),
      );
      const rows = size > 16 ? 3 : Math.ceil((size + 2) / 9);
      keypad.style.setProperty("--across", String(Math.ceil(keypad.childElementCount / rows)));
    }
    keypad.dataset.mode = chosenIn(this.modes);
    const cells = filledOf(work);
    for (let digit = 1; digit <= size; digit++) {
      const isSpent = cells.filter((cell) => cell === digit).length >= size;
      keypad.children[digit - 1]?.classList.toggle("spent", isSpent);
    }
  }
}
