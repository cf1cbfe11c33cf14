import { clerk } from "../engine/engine";
import type { Box, Flaw } from "../engine/protocol";
import { button, choose, counted, element, input, numberIn, select, textArea } from "../ui/dom";
import { checkLength } from "../ui/files";
import { capitalised } from "../ui/status";
import type { Desk, ViewKind } from "../view";
import { Board } from "./board";
import { blankWork, gridsOf, sizeOf, sudokuSchema, withAnswer, workOn } from "./work";
import type { SudokuWork } from "./work";

const SEEDS = 1_000_000_000;

class SudokuView {
  private readonly board: Board;
  private readonly size = select("sudoku-size");
  private readonly level = select("sudoku-level");

  constructor(private readonly desk: Desk<SudokuWork>) {
    const { history, status } = desk;
    this.board = new Board(desk);
    const on = (id: string, task: () => Promise<void>) => {
      button(id).onclick = () => status.attempt(task);
    };
    on("sudoku-generate", () => this.generate());
    on("sudoku-read", () => this.open(textArea("sudoku-text").value));
    on("sudoku-solve", () => this.solve());
    on("sudoku-rate", () => this.rate());
    on("sudoku-hint", () => this.hint());
    // On a phone these buttons lie below the grid, where their outcome would go unseen.
    for (const id of ["sudoku-generate", "sudoku-read"]) {
      button(id).addEventListener("click", () => this.board.reveal());
    }
    button("sudoku-print").onclick = () => print();
    button("sudoku-restart").onclick = () => history.change(workOn(gridsOf(history.work).puzzle));
    button("sudoku-blank").onclick = () => {
      this.begin(blankWork(this.box), "clues");
      status.say("Type the clues row by row, with 0 for a blank.");
      this.board.focusFirstCell();
    };
    this.size.onchange = () => {
      this.level.disabled = sizeOf(this.box) === 4;
      if (this.level.disabled) this.level.value = "easy";
    };
    status.say("Press a cell and type, or ask for a hint.");
  }

  async open(text: string): Promise<void> {
    checkLength(text.length);
    const { puzzle, puzzles } = await clerk.ask("readSudoku", { text });
    this.begin(workOn(puzzle), "answers");
    const which = puzzles > 1 ? `the first of ${counted(puzzles, "puzzle")}` : "the puzzle";
    this.desk.status.say(`Read ${which}.`);
  }

  private get box(): Box {
    return this.size.value.split("x").map(Number) as Box;
  }

  private get grids() {
    return gridsOf(this.desk.history.work);
  }

  private begin(work: SudokuWork, mode: "answers" | "clues"): void {
    this.desk.history.change(work);
    choose(element("sudoku-mode"), mode);
  }

  private async generate(): Promise<void> {
    const { status } = this.desk;
    const typed = numberIn(input("sudoku-seed"));
    if (typed === undefined) return;
    const seed = typed ?? Math.floor(Math.random() * SEEDS);
    const { box } = this;
    const level = this.level.value;
    const puzzle = await status.search("Generating", "generateSudoku", { box, level, seed });
    this.begin(workOn(puzzle), "answers");
    status.say(`A new ${level} puzzle with one solution.`, [
      `${counted(puzzle.cells.filter(Boolean).length, "clue")}; seed ${seed}.`,
    ]);
  }

  /** Shows the flaw, if that is what the answer is. */
  private isFlaw(answer: object): answer is Flaw {
    if (!("flaw" in answer)) return false;
    const { reason, cells } = (answer as Flaw).flaw;
    this.desk.status.warn(reason);
    this.board.mark("flawed", cells);
    return true;
  }

  private async solve(): Promise<void> {
    const { history, status } = this.desk;
    const answer = await status.search("Solving", "solveSudoku", this.grids);
    if (this.isFlaw(answer)) return;
    const { work } = history;
    const answers = answer.solution.map((digit, cell) => (work.clues[cell] ? 0 : digit));
    history.change({ ...work, answers });
    status.say("Solved. This is the only solution.");
  }

  private async rate(): Promise<void> {
    const { status } = this.desk;
    const answer = await status.search("Rating", "rateSudoku", this.grids);
    if (this.isFlaw(answer)) return;
    status.say(`${capitalised(answer.level)}: rated ${answer.rating.toFixed(1)}.`, [
      `That is its hardest step on Sudoku Explainer's scale. Effort: ${answer.effort}.`,
    ]);
  }

  private async hint(): Promise<void> {
    const { history, status } = this.desk;
    const answer = await status.search("Looking for a step", "hintSudoku", this.grids);
    if (this.isFlaw(answer)) return;
    if (!answer.placed) {
      status.say("The grid is full and correct.");
      return;
    }
    history.change(withAnswer(history.work, answer.placed.cell, answer.placed.digit));
    this.board.mark("hinted", [answer.placed.cell]);
    const [first = "", ...rest] = answer.steps;
    if (rest.length === 0) status.say(first);
    else
      status.say(`The marked digit takes ${counted(answer.steps.length, "step")}.`, answer.steps);
  }
}

export const sudoku: ViewKind<SudokuWork> = {
  name: "sudoku",
  schema: sudokuSchema,
  first: async () =>
    workOn(await clerk.ask("generateSudoku", { box: [3, 3], level: "easy", seed: 1 })),
  mount(desk) {
    const view = new SudokuView(desk);
    return (text) => view.open(text);
  },
};
