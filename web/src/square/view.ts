import sample from "../../../examples/sample.txt?raw";
import { clerk } from "../engine/engine";
import type { Answer, Block } from "../engine/protocol";
import { button, counted, element, make, picture, replaceButtons, textArea } from "../ui/dom";
import { checkLength, download } from "../ui/files";
import { thumbnail } from "../ui/thumbnail";
import type { Desk, ViewKind } from "../view";
import { record, text } from "../work/schema";

/** A tetromino file, which may be a bad one. */
interface SquareWork {
  text: string;
}

const MOST_PIECES_LISTED = 104;

class SquareView {
  private readonly source = textArea("square-text");
  private readonly save = button("square-svg");
  private fileName = "";
  private svg = "";

  constructor(private readonly desk: Desk<SquareWork>) {
    const { history, status } = desk;
    this.source.oninput = () => history.change({ text: this.source.value }, this.source);
    button("square-clear").onclick = () => history.change({ text: "" });
    this.save.onclick = () => download("square.svg", "image/svg+xml", this.svg);
    history.onChange(() => this.refresh());
    status.attempt(() => this.showPalette());
    this.refresh();
  }

  /** A bad file is taken too, so that it can be mended here. */
  open(text: string, name: string): void {
    this.fileName = name;
    this.desk.history.change({ text });
    this.fileName = "";
  }

  private async showPalette(): Promise<void> {
    const { history } = this.desk;
    const add = (block: Block) => {
      const before = history.work.text.trimEnd();
      history.change({ text: before ? `${before}\n\n${block.text}` : block.text });
    };
    const blocks = await clerk.ask("listTetrominoes", null);
    element("square-palette").append(
      ...blocks.map((block) =>
        make(
          "button",
          { className: "tile", ariaLabel: `Add ${block.name}`, onclick: () => add(block) },
          thumbnail(block.cells),
        ),
      ),
    );
  }

  private refresh(): void {
    const { history, status } = this.desk;
    const { work } = history;
    const { fileName } = this;
    if (this.source.value !== work.text) this.source.value = work.text;
    this.save.disabled = true;
    element("square-picture").classList.add("stale");
    status.attempt(async () => {
      let blocks: Block[] = [];
      try {
        checkLength(work.text.length);
        if (work.text.trim()) blocks = await clerk.ask("readSquare", work);
        else status.say("Pick a piece, or paste or drop a file.");
      } catch (error) {
        if (history.work === work) status.fail(error, fileName);
      }
      if (history.work !== work) return;
      this.listPieces(blocks);
      if (blocks.length === 0) element("square-picture").replaceChildren();
      else this.showSquare(await status.search("Packing", "solveSquare", work), blocks.length);
    });
  }

  private listPieces(blocks: Block[]): void {
    const remove = (block: Block) => {
      const others = blocks.filter((other) => other !== block);
      this.desk.history.change({ text: others.map((other) => other.text).join("\n") });
    };
    const tiles = blocks
      .slice(0, MOST_PIECES_LISTED)
      .map((block) =>
        make(
          "button",
          { className: "tile", ariaLabel: `Remove ${block.name}`, onclick: () => remove(block) },
          thumbnail(block.cells),
          make("span", {}, block.name),
        ),
      );
    replaceButtons(element("square-pieces"), tiles);
    const part = blocks.length > tiles.length ? `${tiles.length} of ` : "";
    element("square-count").textContent = part + counted(blocks.length, "piece");
  }

  private showSquare({ side, lowerBound, svg }: Answer<"solveSquare">, pieces: number): void {
    const frame = element("square-picture");
    const square = picture(svg);
    square.ariaLabel = `The pieces in a square of side ${side}`;
    frame.replaceChildren(square);
    frame.classList.remove("stale");
    this.svg = svg;
    this.save.disabled = false;
    const sizes = `${counted(pieces, "piece")} and ${counted(side * side - 4 * pieces, "spare cell")}.`;
    if (side === lowerBound) {
      this.desk.status.say(`The smallest square is ${side} × ${side}.`, [sizes]);
    } else {
      this.desk.status.say(`The best square found is ${side} × ${side}.`, [
        `${sizes} No side below ${lowerBound} is possible.`,
      ]);
    }
  }
}

export const square: ViewKind<SquareWork> = {
  name: "square",
  schema: record({ text }),
  first: () => Promise.resolve({ text: sample }),
  mount(desk) {
    const view = new SquareView(desk);
    return (text, name) => Promise.resolve().then(() => view.open(text, name));
  },
};
