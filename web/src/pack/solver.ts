import type { Placement } from "../engine/protocol";
import { cellsOf } from "../ui/cells";
import { button, counted, element, make, sentence } from "../ui/dom";
import { Stepper } from "../ui/stepper";
import type { Desk } from "../view";
import type { Board } from "./board";
import { covers, isFinished } from "./play";
import type { Tray } from "./tray";
import { checkBox, plainCell, type PackWork } from "./work";

/** All that the solutions depend on: not the title, names or labels. */
function keyOf({ board, pieces, ...rest }: PackWork): string {
  return JSON.stringify([
    { ...rest, title: "", aside: [], size: [] },
    board.map((cell) => ({ ...cell, label: "" })),
    pieces.map((piece) => ({ ...piece, name: "" })),
  ]);
}

/** Solves, counts and hints, and says how the puzzle stands. */
export class Solver {
  private readonly stepper: Stepper<Placement[]>;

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
    const { history, status } = this.desk;
    const { work } = history;
    const question = { puzzle: work, symmetry: work.symmetry };
    button("pack-solve").textContent = work.pinned.length > 0 ? "Finish" : "Solve";
    element("pack-searches").hidden = work.board.length === 0;
    element("pack-square").hidden = work.board.length > 0;
    this.stepper.pose({
      key: keyOf(work),
      list: (skip) => status.search("Searching", "solvePack", { ...question, skip }),
      count: () => status.search("Counting", "countPack", question),
      explain: () => this.explain(),
      show: (solution) => this.show(solution),
    });
  }

  private show(solution: Placement[] | undefined): void {
    const { history, status } = this.desk;
    const { work } = history;
    const isSolved = !solution && isFinished(work);
    const placed = counted(work.pinned.length, "piece");
    this.board.show(solution);
    element("pack-why").hidden = true;
    element("pack-board").classList.toggle("solved", isSolved);
    if (isSolved) status.praise("Solved!", [`${placed} placed, and all the rules are met.`]);
    else if (work.pinned.length > 0) status.say(`${placed} placed. Press one to lift it.`);
    else if (work.board.length > 0) status.say("Solve it, or pick a piece and place it yourself.");
    else status.say("Draw a board, or find the smallest square for these pieces.");
  }

  private async hint(): Promise<void> {
    const { history, status } = this.desk;
    const solution = this.stepper.shown ?? (await this.stepper.solution(0));
    if (!solution) return;
    const { work } = history;
    const next = solution.find(
      ({ cells: [first] }) => first && !work.pinned.some((pin) => covers(pin, first)),
    );
    if (next) history.change({ ...work, pinned: [...work.pinned, next] });
    this.stepper.hide();
    this.tray.takeUnplaced();
    if (!next || isFinished(history.work)) return;
    status.say(`Placed piece ${work.pieces[next.piece]?.name ?? ""}.`, [
      "The puzzle can be finished from here.",
    ]);
  }

  private async explain(): Promise<void> {
    const { history, status } = this.desk;
    const puzzle = history.work;
    const none =
      puzzle.pinned.length > 0 ? "No solution with the pieces as placed." : "No solution.";
    const refutation = await status.search("Looking for the cause", "refutePack", { puzzle }, () =>
      status.warn(none),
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
    const { side, proven, placements } = await status.search("Packing", "squarePack", {
      puzzle: work,
    });
    checkBox([side, side, 1], "the square");
    const board = cellsOf([side, side, 1]).map((at) => ({ ...plainCell(at), optional: true }));
    history.change({ ...work, board, size: [side, side, 1], pinned: placements, aside: [] });
    status.say(`The ${proven ? "smallest square" : "best square found"} is ${side} × ${side}.`);
  }
}
