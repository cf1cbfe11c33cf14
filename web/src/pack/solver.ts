import type { Placement } from "../engine/protocol";
import { button, counted, element } from "../ui/dom";
import { capitalised } from "../ui/status";
import type { Desk } from "../view";
import type { Board } from "./board";
import { covers, type PackWork } from "./work";

/** Solves, steps through solutions, counts and hints. */
export class Solver {
  private solutions: Placement[][] = [];
  private finished = false;
  private shown = -1;
  private total?: bigint;

  constructor(
    private readonly desk: Desk<PackWork>,
    private readonly board: Board,
  ) {
    const on = (id: string, task: () => Promise<void>) => {
      button(id).onclick = () => desk.status.attempt(task);
    };
    on("pack-solve", () => this.showSolution(0));
    on("pack-previous", () => this.showSolution(this.shown - 1));
    on("pack-next", () => this.showSolution(this.shown + 1));
    on("pack-hint", () => this.hint());
    on("pack-count", () => this.count());
    desk.history.onChange(() => this.reset());
    this.reset();
  }

  private get question() {
    const { work } = this.desk.history;
    return { puzzle: work, symmetry: work.symmetry };
  }

  private reset(): void {
    const { history, status } = this.desk;
    const { pinned } = history.work;
    this.solutions = [];
    this.finished = false;
    this.shown = -1;
    this.total = undefined;
    this.board.show(pinned);
    this.showSteps();
    button("pack-solve").textContent = pinned.length > 0 ? "Solve the rest" : "Solve";
    if (pinned.length === 0) status.say("Solve it, or pick a piece and place it yourself.");
    else status.say(`${counted(pinned.length, "piece")} placed. Press one to lift it.`);
  }

  /** Searches on if need be. When there is no solution at all, says why. */
  private async solution(index: number): Promise<Placement[] | undefined> {
    const skip = this.solutions.length;
    if (index >= skip && (!this.finished || skip === 0)) {
      const found = await this.desk.status.search("Searching", "solvePack", {
        ...this.question,
        skip,
      });
      this.solutions.push(...found.solutions);
      this.finished = found.finished;
      if (this.solutions.length === 0) this.sayNone(found.reasons);
      else if (found.finished) this.total = BigInt(this.solutions.length);
    }
    return this.solutions[index];
  }

  private async showSolution(index: number): Promise<void> {
    const { status } = this.desk;
    status.cancel();
    const solution = await this.solution(index);
    if (solution) {
      this.shown = index;
      this.board.show(solution);
      const of = this.total === undefined ? "" : ` of ${this.total.toLocaleString("en")}`;
      status.say(`Solution ${(index + 1).toLocaleString("en")}${of}.`);
    } else if (index > 0) {
      status.say(`That is the last of ${counted(index, "solution")}.`);
    }
    this.showSteps();
  }

  private async hint(): Promise<void> {
    const { history, status } = this.desk;
    const solution = await this.solution(Math.max(0, this.shown));
    if (!solution) return;
    const { work } = history;
    const next = solution.find(
      ({ cells: [first] }) => first && !work.pinned.some((pin) => covers(pin, first)),
    );
    if (!next) {
      status.say("The puzzle is solved.");
      return;
    }
    history.change({ ...work, pinned: [...work.pinned, next] });
    status.say(`Placed piece ${work.pieces[next.piece]?.name ?? ""}.`, [
      "The puzzle can be finished from here.",
    ]);
  }

  private async count(): Promise<void> {
    const { status } = this.desk;
    const found = await status.search("Counting", "countPack", this.question);
    const solutions = BigInt(found.solutions);
    if (!found.complete) {
      status.warn(`At least ${counted(solutions, "solution")}.`, ["The count ran out of memory."]);
    } else if (solutions === 0n) {
      this.sayNone(found.reasons);
    } else {
      this.total = solutions;
      status.say(`${counted(solutions, "solution")}.`);
      this.showSteps();
    }
  }

  private sayNone(reasons: string[]): void {
    const { history, status } = this.desk;
    status.warn(
      history.work.pinned.length > 0 ? "No solution with the pieces as placed." : "No solution.",
      reasons.length > 0
        ? reasons.map((reason) => `${capitalised(reason)}.`)
        : ["Every possibility was tried."],
    );
  }

  private showSteps(): void {
    element("pack-steps").hidden = this.shown < 0;
    button("pack-previous").disabled = this.shown <= 0;
    button("pack-next").disabled = BigInt(this.shown + 1) === this.total;
  }
}
