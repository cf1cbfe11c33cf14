import sample from "../../../examples/sample.txt?raw";
import { checkAnswer, InputError, readTetrominoes, type Tetromino } from "tessera-puzzles";
import {
  button,
  choose,
  chosenIn,
  counted,
  element,
  input,
  picture,
  sentence,
  textArea,
} from "../ui/dom";
import { checkLength } from "../ui/files";
import { SourceBox } from "../ui/source-box";
import type { Desk, ViewKind } from "../view";
import { Answer } from "./answer";
import { Pieces } from "./pieces";
import { blocksIn, isMeantAsPieces, sketchOf, squareSchema, workOn } from "./work";
import type { SquareWork } from "./work";

class SquareView {
  private readonly panes = element("square-panes");
  private readonly canonical = input("square-canonical");
  private readonly file: SourceBox;
  private readonly output: SourceBox;
  private readonly pieces: Pieces;
  private readonly answer: Answer;
  private shownText?: string;
  private refreshes = 0;

  constructor(private readonly desk: Desk<SquareWork>) {
    const { history } = desk;
    const change = (part: Partial<SquareWork>, gesture?: string) =>
      history.change({ ...history.work, ...part }, gesture);
    this.pieces = new Pieces(desk);
    this.answer = new Answer(desk);
    this.file = new SourceBox(textArea("square-text"), (text) => change({ text }, "file"));
    this.output = new SourceBox(textArea("square-output"), (answer) =>
      change({ answer }, "output"),
    );
    this.file.field.onpaste = (event) => this.takePaste(event);
    this.canonical.onchange = () => change({ canonical: this.canonical.checked });
    button("square-save").onclick = desk.save;
    this.panes.onchange = () => this.refresh();
    history.onChange((opened) => (opened ? this.begin() : this.refresh()));
    this.begin();
  }

  private begin(): void {
    if (this.desk.history.work.answer !== "") choose(this.panes, "check");
    else if (chosenIn(this.panes) === "check") choose(this.panes, "picture");
    this.refresh();
  }

  /** A whole file is a new puzzle, unless it goes after a blank line or over a part of the text. */
  private takePaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const { value, selectionStart: from, selectionEnd: to } = this.file.field;
    const isFile = isMeantAsPieces(pasted) && pasted.trim().split("\n").length >= 4;
    const isAimed = from === to ? value.slice(0, from).endsWith("\n\n") : to - from < value.length;
    if (!isFile || isAimed || value.trim() === "") return;
    event.preventDefault();
    this.desk.open(pasted);
  }

  private refresh(): void {
    const { history, status } = this.desk;
    const { text, answer, canonical } = history.work;
    const pane = chosenIn(this.panes);
    for (const part of element("square").querySelectorAll<HTMLElement>("[data-panes]")) {
      part.hidden = !part.dataset.panes?.includes(pane);
    }
    this.file.show(text);
    this.output.show(answer);
    this.canonical.checked = canonical;
    if (text !== this.shownText) this.answer.forget();
    this.shownText = text;
    const refresh = ++this.refreshes;
    status.cancel();
    status.attempt(async () => {
      const read = await this.read(text).catch((error: unknown) => ({ error }));
      if (refresh !== this.refreshes) return;
      const [blocks, error] = Array.isArray(read) ? [read] : [[], read.error];
      this.pieces.show(blocks);
      this.file.blame(error);
      if (blocks.length === 0) this.answer.showNone(error ? "ERROR\n" : "");
      if (pane === "check") await this.check();
      else if (error) status.fail(error);
      else if (blocks.length === 0) status.say("Pick a piece, or paste or drop a file.");
      else await this.answer.find(blocks.length);
    });
  }

  private async read(text: string): Promise<Tetromino[]> {
    checkLength(text.length);
    return text.trim() ? readTetrominoes(text) : [];
  }

  private async check(): Promise<void> {
    const { history, status } = this.desk;
    const frame = element("square-finding");
    frame.replaceChildren();
    this.output.mark(0);
    if (history.work.answer.trim() === "") {
      status.say("Paste what your program prints for these pieces.");
      return;
    }
    checkLength(history.work.answer.length);
    const { text, answer, canonical } = history.work;
    const found = await status.search("Checking", (bounds) =>
      checkAnswer(text, answer, { ...bounds, canonical }),
    );
    if (found.svg) frame.append(picture(found.svg));
    this.output.mark(found.line ?? 0);
    const details = [sentence(found.sentence)];
    if (found.verdict === "right") status.praise("Right.", details);
    else if (found.verdict === "undecided") status.say("Undecided.", details);
    else status.warn(found.line ? `Wrong, in line ${found.line}.` : "Wrong.", details);
  }
}

export const square: ViewKind<SquareWork> = {
  name: "square",
  schema: squareSchema,
  first: () => Promise.resolve(workOn(sample)),
  mount: (desk) => new SquareView(desk),

  untitled: "Tetrominoes",
  describe: ({ text }) => `Smallest square, ${counted(blocksIn(text).length, "piece")}`,
  sketch: sketchOf,

  /** A file with faults is taken too, so that it can be mended here. */
  read: ({ text }) =>
    isMeantAsPieces(text)
      ? Promise.resolve({ view: "square", works: [workOn(text)], notes: [] })
      : Promise.reject(new InputError("it is not a tetromino file, a packing puzzle or a sudoku")),
  write: ({ text }) => Promise.resolve(text),
  extension: "txt",
  hasComments: false,
};
