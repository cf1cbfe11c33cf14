import { InputError, sudoku as engine, type Cell } from "tessera-puzzles";
import { cellsOf } from "../ui/cells";
import { button, capitalised, counted, element, picture, sentence } from "../ui/dom";
import type { Source } from "../ui/files";
import type { Patch } from "../ui/thumbnail";
import type { Desk, Found, ViewKind } from "../view";
import { Board } from "./board";
import { Hint } from "./hint";
import { Keys } from "./keys";
import { generated, Maker } from "./maker";
import { refereeOf, type Referee } from "./referee";
import { bindRules } from "./rules";
import { blanksOf, notesOf, restarted, sizeOf, sudokuSchema, SYMBOLS } from "./work";
import { workOn, workOnVariant, type SudokuWork } from "./work";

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
    button("sudoku-restart").onclick = () => history.change(restarted(history.work));
    history.onChange((opened) => this.show(opened));
    this.show(true);
    bindRules(desk, this.board);
  }

  private get referee(): Referee {
    return refereeOf(this.desk.history.work);
  }

  private show(opened = false): void {
    const { history, status } = this.desk;
    const { work } = history;
    const { referee } = this;
    const blanks = blanksOf(work);
    if (opened) status.attempt(() => this.board.open());
    this.hint.close();
    this.board.show();
    this.keys.show(opened);
    if (work.setting) status.say("Type the clues row by row.", ["0 or Space leaves a blank."]);
    else status.say(`${counted(blanks, "cell")} to fill.`);
    status.attempt(async () => {
      const clashes = await referee.clashes();
      const svg = await referee.svg();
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
    const answer = await status.search("Solving", (bounds) => this.referee.solve(bounds));
    if (!this.isSound(answer)) return;
    const { work } = history;
    const answers = Array.from(answer.solution ?? "", (symbol, cell) =>
      work.clues[cell] ? 0 : SYMBOLS.indexOf(symbol) + 1,
    );
    history.change({ ...work, answers });
    this.praise();
  }

  private async rate(): Promise<void> {
    const { history, status } = this.desk;
    const { referee } = this;
    const found = await status.search("Rating", (bounds) => referee.solve(bounds));
    if (!this.isSound(found)) return;
    const answer = await status.search("Rating", (bounds) => referee.rate(bounds));
    if (answer.status !== "unique") throw new Error("the search ran out of memory");
    const scale = history.work.variant
      ? "Tessera's own scale for variants"
      : "Sudoku Explainer's scale";
    status.say(`${capitalised(answer.level)}: rated ${answer.rating.toFixed(1)}.`, [
      `That is its hardest step on ${scale}. Effort: ${answer.effort}.`,
    ]);
  }

  private async candidates(): Promise<number[]> {
    const { history, status } = this.desk;
    return notesOf(
      await status.search("Noting", () => this.referee.candidates()),
      history.work.box,
    );
  }

  private async advise(): Promise<void> {
    if (this.hint.isOpen) {
      this.hint.advance();
      return;
    }
    const advice = await this.desk.status.search("Looking for a step", (bounds) =>
      this.referee.hint(bounds),
    );
    if (!this.isSound(advice)) return;
    if (advice.steps.length === 0) this.praise();
    else this.hint.open(advice.steps, await this.candidates());
  }

  private async fillNotes(): Promise<void> {
    const { history, status } = this.desk;
    const notes = await this.candidates();
    history.change({ ...history.work, notes, setting: false });
    status.say("Each blank shows the digits that would not repeat.");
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

async function read({ text }: Source): Promise<Found> {
  const { variants } = engine;
  const puzzles = await ((await variants.isVariantText(text)) ? variants : engine).read(text);
  const [puzzle] = puzzles;
  if (!puzzle) throw new InputError("there is no puzzle in it");
  const notes =
    puzzles.length > 1 ? [`Opened the first of ${counted(puzzles.length, "puzzle")}.`] : [];
  if ("box" in puzzle) return { view: "sudoku", works: [workOn(puzzle)], notes };
  const { warning } = await variants.describe(puzzle);
  if (warning) notes.push(sentence(warning));
  return { view: "sudoku", works: [workOnVariant(puzzle)], notes };
}

export const sudoku: ViewKind<SudokuWork> = {
  name: "sudoku",
  schema: sudokuSchema,
  version: ({ variant }) => (variant ? 3 : 2),
  first: () => generated({ level: "easy", seed: 1 }),
  mount: (desk) => new SudokuView(desk),

  untitled: "Sudoku",
  title: ({ variant }) => variant?.title ?? "",
  describe(work) {
    const size = sizeOf(work.box);
    const blanks = blanksOf(work);
    return `${work.variant ? "Variant sudoku" : "Sudoku"} ${size} × ${size}, ${blanks > 0 ? `${blanks} to fill` : "full"}`;
  },
  sketch,

  read,
  write: async (work) => `${await refereeOf(work).line()}\n`,
  extension: "txt",
  hasComments: true,
  shared: (work) => ({ ...work, setting: false }),
};
