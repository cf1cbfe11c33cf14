import { smallestSquare, squareSvg, type Square } from "tessera-puzzles";
import { button, counted, element, enable, picture } from "../ui/dom";
import { copyText } from "../ui/notice";
import type { Desk } from "../view";
import type { SquareWork } from "./work";

const MOST_CANONICAL_PIECES = 52;
const GLANCE_SECONDS = 0.25;
const SIDE_SECONDS = 1;
const FIRST_LONGER_SECONDS = 10;

/** Finds the smallest square, and shows it as a picture and as the programs' text. */
export class Answer {
  private readonly frame = element("square-picture");
  private square?: Square & { svg: string };
  private pieces = 0;

  constructor(private readonly desk: Desk<SquareWork>) {
    const text = element("square-answer");
    button("square-svg").onclick = () => desk.savePicture(this.square?.svg ?? "");
    button("square-copy").onclick = () => copyText(text.textContent, "the answer");
  }

  /** The old picture fades until the next one comes, so that quick edits do not flicker. */
  forget(): void {
    this.square = undefined;
    this.frame.classList.add("stale");
    this.showText("");
  }

  /** `text` is what the programs print instead of a square. */
  showNone(text = ""): void {
    this.frame.replaceChildren();
    this.showText(text);
  }

  /** A worker that is stopped takes its findings with it, so short searches come first. */
  async find(pieces: number): Promise<void> {
    this.pieces = pieces;
    if (pieces > MOST_CANONICAL_PIECES) return this.findAny(null);
    let square = this.square ?? (await this.search(true, GLANCE_SECONDS));
    if (!square.complete) {
      if (square.side > square.lowerBound) await this.search(false, SIDE_SECONDS);
      square = await this.search(true, null);
    }
    this.announce(square);
  }

  private async findAny(seconds: number | null): Promise<void> {
    const known = seconds === null ? this.square : undefined;
    const square = known ?? (await this.search(false, seconds));
    const longer = seconds === null ? FIRST_LONGER_SECONDS : 2 * seconds;
    this.announce(square, () => this.findAny(longer));
  }

  /** The best square so far. */
  private async search(canonical: boolean, seconds: number | null): Promise<Square> {
    const { history, status } = this.desk;
    const found = await status.search(
      "Packing",
      async (bounds) => {
        const options = { ...bounds, any: !canonical, timeLimit: seconds ?? undefined };
        const square = await smallestSquare(history.work.text, options);
        return { ...square, svg: await squareSvg(square) };
      },
      () => this.sayStopped(),
    );
    const before = this.square;
    const lowerBound = Math.max(found.lowerBound, before?.lowerBound ?? 0);
    const best = before && before.side < found.side ? before : found;
    this.square = { ...best, lowerBound, complete: canonical && found.complete };
    const drawn = picture(best.svg);
    drawn.ariaLabel = `The pieces in a square of side ${best.side}`;
    this.frame.replaceChildren(drawn);
    this.frame.classList.remove("stale");
    this.showText(`${best.rows.join("\n")}\n`);
    return this.square;
  }

  private showText(text: string): void {
    const lines = text.trimEnd().split("\n");
    const view = element("square-answer");
    view.textContent = text;
    view.style.setProperty("--rows", String(lines.length));
    view.style.setProperty("--columns", String(Math.max(1, lines[0]?.length ?? 0)));
    enable(button("square-copy"), text !== "");
    enable(button("square-svg"), this.square !== undefined);
  }

  private offer(task: () => Promise<void>) {
    return { label: "Go on", run: () => this.desk.status.attempt(task) };
  }

  private sayStopped(): void {
    const { square, pieces } = this;
    const offer = this.offer(() => this.find(pieces));
    if (!square) {
      this.showNone();
      this.desk.status.say("Stopped before any square was found.", [], offer);
      return;
    }
    const { side, lowerBound } = square;
    const known =
      side === lowerBound
        ? "No square is smaller, but the programs may print another layout."
        : `No side below ${lowerBound} is possible.`;
    this.desk.status.say(`Stopped. The best so far is ${side} × ${side}.`, [known], offer);
  }

  private announce({ side, lowerBound, complete }: Square, goOn?: () => Promise<void>): void {
    const { status } = this.desk;
    const spare = counted(side * side - 4 * this.pieces, "spare cell");
    const sizes = `${counted(this.pieces, "piece")} and ${spare}.`;
    if (side > lowerBound) {
      const details = [`${sizes} No side below ${lowerBound} is possible.`];
      status.say(`The best square found is ${side} × ${side}.`, details, goOn && this.offer(goOn));
    } else {
      const caveat = complete || goOn ? "" : " Memory ran out before the canonical layout.";
      status.say(`The smallest square is ${side} × ${side}.`, [sizes + caveat]);
    }
  }
}
