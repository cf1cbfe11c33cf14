import { InputError, sudoku as engine, type Cell } from "tessera-puzzles";
import { cellsOf } from "../ui/cells";
import { button, capitalised, counted, element, picture } from "../ui/dom";
import type { Patch } from "../ui/thumbnail";
import type { Desk, ViewKind } from "../view";
import { Board } from "./board";
import { Hint } from "./hint";
import { Keys } from "./keys";
import { generated, Maker } from "./maker";
import { gridsOf, notesOf, sizeOf, sudokuSchema, SYMBOLS, workOn, type SudokuWork } from "./work";

class SudokuView {
  private readonly board: Board;
  private readonly keys: Keys;
  private readonly hint: Hint;
  private readonly maker: Maker;

  constructor(private readonly desk: Desk<SudokuWork>) {
    const { history, status } = desk;
    this.board = new Board(history);
    this.keys = new Keys(history, this.board);
    this.hint = new Hint(desk, this.board);
    this.maker = new Maker(desk);
    status.bind("sudoku-solve", () => this.solve());
    status.bind("sudoku-rate", () => this.rate());
    status.bind("sudoku-hint", () => this.advise());
    status.bind("sudoku-notes", () => this.fillNotes());
    button("hint-close").onclick = () => this.show();
    button("sudoku-print").onclick = () => print();
    button("sudoku-save").onclick = desk.save;
    button("sudoku-restart").onclick = () => history.change(workOn(this.grids.puzzle));
    history.onChange((opened) => this.show(opened));
    this.show(true);
  }

  private get grids() {
    return gridsOf(this.desk.history.work);
  }

  private show(opened = false): void {
    const { history, status } = this.desk;
    const { work } = history;
    const { grids } = this;
    const blanks = grids.filled.cells.filter((digit) => digit === 0).length;
    this.hint.close();
    this.board.show();
    this.keys.show(opened);
    if (work.setting) status.say("Type the clues row by row.", ["0 or Space leaves a blank."]);
    else status.say(`${counted(blanks, "cell")} to fill.`);
    status.attempt(async () => {
      const clashes = await engine.clashes(grids.filled);
      const svg = await engine.svg(grids.puzzle, grids.filled);
      if (history.work !== work) return;
      const isSolved = blanks === 0 && clashes.length === 0;
      this.board.mark("clashing", clashes);
      this.board.root.classList.toggle("solved", isSolved);
      element("sheet").replaceChildren(picture(svg));
      if (isSolved) this.praise();
      else if (blanks === 0) status.warn("The grid is full, but the marked digits clash.");
    });
  }

  private praise(): void {
    const { status } = this.desk;
    const offer = { label: "New puzzle", run: () => status.attempt(() => this.maker.generate()) };
    status.praise("Solved!", ["Every digit is in its place."], offer);
  }

  /** Shows the flaw, if there is one. A puzzle with one solution has all its clues. */
  private isSound({ status: verdict, flaw }: Omit<engine.Advice, "steps">): boolean {
    const { history, status } = this.desk;
    if (verdict === "unknown") throw new Error("the search ran out of memory");
    if (verdict === "unique") history.amend({ ...history.work, setting: false });
    if (!flaw) return true;
    status.warn(flaw.sentence);
    this.board.mark("flawed", flaw.cells);
    return false;
  }

  private async solve(): Promise<void> {
    const { history, status } = this.desk;
    const { puzzle } = this.grids;
    const answer = await status.search("Solving", (bounds) => engine.solve(puzzle, bounds));
    if (!this.isSound(answer)) return;
    const { work } = history;
    const answers = Array.from(answer.solution ?? "", (symbol, cell) =>
      work.clues[cell] ? 0 : SYMBOLS.indexOf(symbol) + 1,
    );
    history.change({ ...work, answers });
    this.praise();
  }

  private async rate(): Promise<void> {
    const { status } = this.desk;
    const { puzzle } = this.grids;
    const found = await status.search("Rating", (bounds) => engine.solve(puzzle, bounds));
    if (!this.isSound(found)) return;
    const answer = await status.search("Rating", (bounds) => engine.rate(puzzle, bounds));
    if (answer.status !== "unique") throw new Error("the search ran out of memory");
    status.say(`${capitalised(answer.level)}: rated ${answer.rating.toFixed(1)}.`, [
      `That is its hardest step on Sudoku Explainer's scale. Effort: ${answer.effort}.`,
    ]);
  }

  private async candidates(): Promise<number[]> {
    const { grids } = this;
    const found = await this.desk.status.search("Noting", () => engine.candidates(grids.filled));
    return notesOf(found, grids.puzzle.box);
  }

  private async advise(): Promise<void> {
    if (this.hint.isOpen) {
      this.hint.advance();
      return;
    }
    const { puzzle, filled } = this.grids;
    const advice = await this.desk.status.search("Looking for a step", (bounds) =>
      engine.hint(puzzle, { ...bounds, filled }),
    );
    if (!this.isSound(advice)) return;
    if (advice.steps.length === 0) this.praise();
    else this.hint.open(advice.steps, await this.candidates());
  }

  private async fillNotes(): Promise<void> {
    const { history, status } = this.desk;
    const notes = await this.candidates();
    history.change({ ...history.work, notes, setting: false });
    status.say("Each blank shows the digits that can still go there.");
  }
}

function sketch({ box, clues, answers }: SudokuWork): Patch[] {
  const all = cellsOf([sizeOf(box), sizeOf(box), 1]);
  const filled = (digits: number[]): Cell[] => all.filter((_, cell) => digits[cell]);
  return [
    { cells: all, colour: "var(--cell)" },
    { cells: filled(clues), colour: "var(--muted)" },
    { cells: filled(answers), colour: "var(--accent)" },
  ];
}

export const sudoku: ViewKind<SudokuWork> = {
  name: "sudoku",
  schema: sudokuSchema,
  first: async () => workOn(await generated({ level: "easy", seed: 1 })),
  mount: (desk) => new SudokuView(desk),

  untitled: "Sudoku",
  describe(work) {
    const size = sizeOf(work.box);
    const blanks = gridsOf(work).filled.cells.filter((digit) => digit === 0).length;
    return `Sudoku ${size} × ${size}, ${blanks > 0 ? `${blanks} to fill` : "full"}`;
  },
  sketch,

  async read({ text }) {
    const [puzzle, ...others] = await engine.read(text);
    if (!puzzle) throw new InputError("there is no puzzle in it");
    const puzzles = counted(1 + others.length, "puzzle");
    const notes = others.length > 0 ? [`Opened the first of ${puzzles}.`] : [];
    return { view: "sudoku", works: [workOn(puzzle)], notes };
  },
  write: async (work) => `${await engine.toText(gridsOf(work).puzzle)}\n`,
  extension: "txt",
  hasComments: true,
  shared: (work) => ({ ...work, setting: false }),
};
