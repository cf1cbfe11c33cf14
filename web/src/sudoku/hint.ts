import type { sudoku } from "tessera-puzzles";
import { button, capitalised, element, enable } from "../ui/dom";
import type { Desk } from "../view";
import type { Board } from "./board";
import { bitOf, indexOf, withAnswer, without, type SudokuWork } from "./work";

/** Shows the way to the next digit on the board, a step at a time. Only its end changes the work. */
export class Hint {
  private steps: sudoku.Step[] = [];
  private candidates: number[] = [];
  private index = 0;

  constructor(
    private readonly desk: Desk<SudokuWork>,
    private readonly board: Board,
  ) {
    button("hint-previous").onclick = () => this.show(this.index - 1);
    button("hint-last").onclick = () => this.show(this.steps.length - 1);
  }

  get isOpen(): boolean {
    return this.steps.length > 0;
  }

  /** Starts at the first step that the player's notes do not show already. */
  open(steps: sudoku.Step[], candidates: number[]): void {
    const { notes, box } = this.desk.history.work;
    const isKnown = ({ placed, removed }: sudoku.Step) =>
      !placed &&
      removed.every((candidate) => {
        const bits = notes[indexOf(candidate, box)] ?? 0;
        return bits !== 0 && (bits & bitOf(candidate.digit)) === 0;
      });
    this.steps = steps;
    this.candidates = candidates;
    this.show(steps.findIndex((step) => !isKnown(step)));
  }

  close(): void {
    this.steps = [];
    this.showButtons();
  }

  /** After the last step, writes its digit, and rubs out the notes that the steps removed. */
  advance(): void {
    const { work } = this.desk.history;
    const placed = this.steps[this.index]?.placed;
    if (!placed) {
      this.show(this.index + 1);
      return;
    }
    const cell = indexOf(placed, work.box);
    const notes = this.after(this.steps.length, work.notes);
    this.board.change(cell, (now, peers) =>
      withAnswer({ ...now, notes }, cell, placed.digit, peers),
    );
    this.board.select(cell, false);
  }

  /** What is left of these notes after so many steps. */
  private after(steps: number, notes: number[]): number[] {
    const removed = this.steps.slice(0, steps).flatMap((step) => step.removed);
    return without(notes, removed, this.desk.history.work.box);
  }

  private show(index: number): void {
    const { steps } = this;
    const step = steps[index];
    if (!step) return;
    this.index = index;
    const isAlone = steps.length === 1;
    this.board.show({ step, candidates: isAlone ? undefined : this.after(index, this.candidates) });
    this.showButtons();
    const headline = isAlone
      ? capitalised(step.technique)
      : `Step ${index + 1} of ${steps.length}: ${step.technique}`;
    this.desk.status.say(headline, [step.sentence]);
  }

  private showButtons(): void {
    const isLast = this.index === this.steps.length - 1;
    const next = isLast ? "Write it in" : "Next step";
    button("sudoku-hint").textContent = this.isOpen ? next : "Hint";
    element("sudoku-actions").hidden = this.isOpen;
    element("hint-steps").hidden = !this.isOpen;
    enable(button("hint-previous"), this.index > 0);
    enable(button("hint-last"), !isLast);
  }
}
