import { shapesOf, takeApart, type Cell, type Placement } from "tessera-puzzles";
import type { GridHandlers } from "../../ui/cell-grid";
import { keyOf } from "../../ui/cells";
import { button, choose, chosenIn, element, enable, find, input } from "../../ui/dom";
import type { Desk } from "../../view";
import { figuresOf, type Figure } from "../figures";
import { isSolid, type PackWork } from "../work";
import { Player, pulledApart } from "./player";
import type { Scene } from "./scene";

/** The 3D view of a solid, which takes the place of its layers. */
export class Solid {
  private readonly views = element("pack-views");
  private readonly pull = input("solid-pull");
  private readonly player: Player;
  private loading?: Promise<Scene>;
  private scene?: Scene;
  private placements: Placement[] = [];
  private figures: Figure[] = [];
  private showings = 0;

  constructor(
    private readonly desk: Desk<PackWork>,
    private readonly handlers: GridHandlers,
    onShow: () => void,
  ) {
    this.player = new Player(desk.status, (stances) => this.scene?.arrange(stances));
    this.views.onchange = () => {
      if (this.isShown) onShow();
      this.show(this.placements);
    };
    this.pull.oninput = () => this.showPull();
    desk.status.bind("solid-moves", () => this.findMoves());
    button("solid-close").onclick = () => {
      this.player.close();
      this.showPull();
      desk.status.say("Drag to turn it.");
    };
    desk.history.onChange((opened) => opened && (this.pull.value = "0"));
  }

  get isShown(): boolean {
    return !this.views.hidden && chosenIn(this.views) === "solid";
  }

  show(placements: Placement[]): void {
    const { history, status } = this.desk;
    const { work } = history;
    const showing = ++this.showings;
    this.placements = placements;
    this.player.close();
    this.views.hidden = !isSolid(work);
    element("solid").hidden = !this.isShown;
    element("pack-board").hidden = this.isShown;
    enable(button("solid-moves"), placements.length > 1);
    if (!this.isShown) return;
    element("solid").ariaBusy = "true";
    const taken = new Set(
      [...work.leftEmpty, ...placements.flatMap(({ cells }) => cells)].map(keyOf),
    );
    const cells = work.board.map(({ at }) => at);
    status.attempt(async () => {
      const [scene, figures, [board]] = await Promise.all([
        this.load(),
        figuresOf(work, placements, work.grid),
        shapesOf(work.grid, [cells]),
      ]);
      if (showing !== this.showings || !board) return;
      this.figures = figures;
      const spots = board.centres.map((centre, index) => ({ centre, cell: cells[index] as Cell }));
      scene.build(
        board,
        spots.filter(({ cell }) => !taken.has(keyOf(cell))),
        figures,
      );
      scene.arrange(pulledApart(figures, this.pull.valueAsNumber / 100), "at once");
      element("solid").ariaBusy = "false";
    });
  }

  hide(): void {
    if (!this.isShown) return;
    choose(this.views, "layers");
    this.show(this.placements);
  }

  showGhost(cells: Cell[], colour: string): void {
    if (this.isShown) this.scene?.showGhost(cells, colour);
  }

  private load(): Promise<Scene> {
    this.loading ??= import("./scene")
      .then(
        ({ Scene }) =>
          (this.scene = new Scene(find("#solid-canvas", HTMLCanvasElement), this.handlers)),
      )
      .catch(() => {
        this.loading = undefined;
        this.hide();
        throw new Error("the 3D view could not be started. It needs the connection, and WebGL 2");
      });
    return this.loading;
  }

  private showPull(): void {
    this.scene?.arrange(pulledApart(this.figures, this.pull.valueAsNumber / 100));
  }

  private async findMoves(): Promise<void> {
    const { history, status } = this.desk;
    const { work } = history;
    const { placements, showings } = this;
    const found = await status.search("Taking it apart", (bounds) =>
      takeApart(work, { placements }, bounds),
    );
    if (showings !== this.showings) return;
    if (found.comesApart) {
      this.pull.value = "0";
      this.player.open(found, this.figures);
      return;
    }
    const names = found.stuck.map((index) => this.figures[index]?.mark).join(", ");
    const offer = {
      label: "Find one that does",
      run: () => {
        history.change({ ...history.work, apart: true });
        button("pack-solve").click();
      },
    };
    status.warn("This does not come apart by sliding.", [`Pieces ${names} never part.`], offer);
  }
}
