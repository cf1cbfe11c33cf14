import {
  count,
  countApart,
  explainNoneApart,
  explainNoSolution,
  isFinished,
  smallestSquareFor,
  solve,
  solveApart,
  type Solution,
} from "tessera-puzzles";
import { cellsOf } from "../ui/cells";
import { button, counted, element, make, sentence } from "../ui/dom";
import { Stepper } from "../ui/stepper";
import type { Desk } from "../view";
import type { Board } from "./board";
import type { Tray } from "./tray";
import { checkBox, covers, pinOf, plainCell, type PackWork } from "./work";

/** All that the solutions depend on: not the title, names or labels. */
function keyOf({ board, pieces, ...rest }: PackWork): string {
  return JSON.stringify([
    { ...rest, title: "", aside: [], size: [] },
    board.map((cell) => ({ ...cell, label: "" })),
    pieces.map((piece) => ({ ...piece, name: "" })),
  ]);
}

function standingOf({ board, grid, pinned }: PackWork): [string, string[]?] {
  const placed = counted(pinned.length, "piece");
  if (pinned.length > 0 && pinned.every(({ given }) => given)) {
    return [`${placed} given.`, ["Place the rest to finish it."]];
  }
  if (pinned.length > 0) return [`${placed} placed. Press one to lift it.`];
  if (board.length > 0) return ["Solve it, or pick a piece and place it yourself."];
  if (grid !== "square") return ["Draw a board."];
  return ["Draw a board, or find the smallest square for these pieces."];
}

/** Solves, counts and hints, and says how the puzzle stands. */
export class Solver {
  private readonly stepper: Stepper<Solution>;
  private showings = 0;

  constructor(
    private readonly desk: Desk<PackWork>,
    private readonly board: Board,
    private readonly tray: Tray,
  ) {
    const { history, status } = desk;
    this.stepper = new Stepper("pack", status);
    status.bind("pack-hint", () => this.hint());
    status.bind("pack-square", () => this.findSquare());
    history.onChange(() => this.pose());
    this.pose();
  }

  private pose(): void {
    const { work } = this.desk.history;
    const { symmetry, apart } = work;
    button("pack-solve").textContent = work.pinned.length > 0 ? "Finish" : "Solve";
    element("pack-searches").hidden = work.board.length === 0;
    element("pack-square").hidden = work.board.length > 0 || work.grid !== "square";
    this.stepper.pose({
      key: keyOf(work),
      list: (options) => (apart ? solveApart : solve)(work, { ...options, symmetry }),
      count: (options) => (apart ? countApart : count)(work, { ...options, symmetry }),
      explain: () => this.explain(),
      show: (solution) => this.show(solution),
    });
  }

  private show(solution: Solution | undefined): void {
    const { history, status } = this.desk;
    const { work } = history;
    const showing = ++this.showings;
    this.board.show(solution?.placements);
    element("pack-why").hidden = true;
    element("pack-board").classList.remove("solved");
    status.say(...standingOf(work));
    if (solution || work.pinned.length === 0) return;
    status.attempt(async () => {
      if (!(await isFinished(work)) || showing !== this.showings) return;
      element("pack-board").classList.add("solved");
      const placed = counted(work.pinned.length, "piece");
      status.praise("Solved!", [`${placed} placed, and all the rules are met.`]);
    });
  }

  private async hint(): Promise<void> {
    const { history, status } = this.desk;
    const solution = this.stepper.shown ?? (await this.stepper.solution(0));
    if (!solution) return;
    const { work } = history;
    const next = solution.placements.find(
      ({ cells: [first] }) => first && !work.pinned.some((pin) => covers(pin, first)),
    );
    if (next) history.change({ ...work, pinned: [...work.pinned, pinOf(next)] });
    this.stepper.hide();
    this.tray.takeUnplaced();
    if (!next) return;
    status.say(`Placed piece ${work.pieces[next.piece]?.name ?? ""}.`, [
      "The puzzle can be finished from here.",
    ]);
  }

  private async explain(): Promise<void> {
    const { history, status } = this.desk;
    const puzzle = history.work;
    const none =
      puzzle.pinned.length > 0 ? "No solution with the pieces as placed." : "No solution.";
    const refutation = await status.search(
      "Looking for the cause",
      (bounds) => (puzzle.apart ? explainNoneApart : explainNoSolution)(puzzle, bounds),
      () => status.warn(none),
    );
    this.board.showRefutation(refutation);
    const argument = refutation.evidence?.argument ?? [];
    const why = element("pack-why");
    why.hidden = argument.length === 0;
    element("pack-argument").replaceChildren(...argument.map((line) => make("p", {}, line)));
    const offer = { label: "Proof", run: () => why.focus() };
    status.warn(
      none,
      [...refutation.reasons, ...refutation.notes].map(sentence),
      why.hidden ? undefined : offer,
    );
  }

  /** The square becomes the board. */
  private async findSquare(): Promise<void> {
    const { history, status } = this.desk;
    const { work } = history;
    const { side, proven, placements } = await status.search("Packing", (bounds) =>
      smallestSquareFor(work.pieces, bounds),
    );
    checkBox([side, side, 1], "the square");
    const board = cellsOf([side, side, 1]).map((at) => ({ ...plainCell(at), optional: true }));
    const pinned = placements.map((placement) => pinOf(placement));
    history.change({ ...work, board, size: [side, side, 1], pinned, aside: [] });
    // The answer stands, though these pieces are also a solution.
    this.showings++;
    status.say(`The ${proven ? "smallest square" : "best square found"} is ${side} × ${side}.`);
  }
}
