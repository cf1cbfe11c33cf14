import { allTetrominoes, type Tetromino } from "tessera-puzzles";
import { button, counted, element, enable, icon, make, replaceButtons, select } from "../ui/dom";
import { thumbnail } from "../ui/thumbnail";
import type { Desk } from "../view";
import type { SquareWork } from "./work";

const PIECES_ON_A_PAGE = 104;

/** The palette that adds pieces, and the list that removes them. */
export class Pieces {
  private readonly pages = select("square-page");
  private blocks: Tetromino[] = [];
  private listed = "";

  constructor(private readonly desk: Desk<SquareWork>) {
    this.pages.onchange = () => this.showPage();
    button("square-clear").onclick = () => this.write("");
    desk.status.attempt(() => this.showPalette());
  }

  show(blocks: Tetromino[]): void {
    const { pages } = this;
    this.blocks = blocks;
    this.listed = this.desk.history.work.text;
    const before = Math.max(0, pages.selectedIndex);
    pages.replaceChildren();
    for (let first = 0; first < blocks.length; first += PIECES_ON_A_PAGE) {
      const last = Math.min(first + PIECES_ON_A_PAGE, blocks.length);
      pages.append(make("option", {}, `${first + 1} to ${last}`));
    }
    pages.selectedIndex = Math.min(before, pages.length - 1);
    pages.hidden = pages.length < 2;
    element("square-count").textContent = counted(blocks.length, "piece");
    enable(button("square-clear"), this.listed !== "");
    this.showPage();
  }

  private write(text: string): void {
    const { history } = this.desk;
    history.change({ ...history.work, text });
  }

  private async showPalette(): Promise<void> {
    const tile = (block: Tetromino) => {
      const onclick = () => {
        const before = this.desk.history.work.text.trimEnd();
        this.write(before ? `${before}\n\n${block.text}` : block.text);
      };
      const picture = thumbnail([{ cells: block.cells, colour: "currentColor" }]);
      return make(
        "button",
        { className: "tile", ariaLabel: `Add ${block.name}`, onclick },
        picture,
      );
    };
    element("square-palette").append(...(await allTetrominoes()).map(tile));
  }

  private showPage(): void {
    const first = this.pages.selectedIndex * PIECES_ON_A_PAGE;
    const tiles = this.blocks.slice(first, first + PIECES_ON_A_PAGE).map((block) => {
      const title = `Remove ${block.name}`;
      const onclick = (event: MouseEvent) => this.remove(block, event);
      return make(
        "button",
        { className: "tile", title, ariaLabel: title, onclick },
        thumbnail([{ cells: block.cells, colour: "currentColor" }]),
        make("span", {}, block.name),
        icon("close"),
      );
    });
    replaceButtons(element("square-pieces"), tiles);
  }

  /** The second press of a double click would meet the next piece. */
  private remove(block: Tetromino, { detail }: MouseEvent): void {
    if (detail > 1 || this.listed !== this.desk.history.work.text) return;
    const others = this.blocks.filter((other) => other !== block);
    this.write(others.map(({ text }) => text).join("\n"));
  }
}
