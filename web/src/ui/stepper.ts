import { CutShort, type ListOptions, type SearchOptions } from "tessera-puzzles";
import { button, counted, element, enable } from "./dom";
import type { Status } from "./status";

/** A question that has solutions to list and to count. */
export interface Problem<Solution> {
  /** The same for problems with the same solutions. */
  key: string;
  list(options: ListOptions): AsyncIterator<Solution>;
  count(options: SearchOptions): Promise<bigint>;
  /** Says why there is no solution. */
  explain(): Promise<void>;
  /** Shows a solution, or the problem without one. */
  show(solution: Solution | undefined): void;
}

interface Findings<Solution> {
  solutions: Solution[];
  /** The index of the one on show, or -1. */
  shown: number;
  total?: bigint;
}

const MOST_REMEMBERED = 32;
const MOST_IN_A_BATCH = 64;
/** How long a solution that has been found waits for others to join it. */
const PATIENCE_MS = 50;

/** The next solution and those that follow soon after, and whether they are the last. */
async function batchOf<Solution>(iterator: AsyncIterator<Solution>) {
  const solutions: Solution[] = [];
  let next: IteratorResult<Solution> | undefined = await iterator.next();
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  while (next && !next.done) {
    solutions.push(next.value);
    next = await Promise.race([iterator.next().catch(() => undefined), late]);
  }
  return { solutions, finished: next !== undefined && solutions.length < MOST_IN_A_BATCH };
}

/** Solves, counts and steps through solutions. It remembers them, so that Undo brings them back. */
export class Stepper<Solution> {
  private readonly remembered = new Map<string, Findings<Solution>>();
  private findings: Findings<Solution> = { solutions: [], shown: -1 };
  private problem?: Problem<Solution>;

  /** Its buttons' ids start with `view`. */
  constructor(
    private readonly view: string,
    private readonly status: Status,
  ) {
    status.bind(`${view}-solve`, () => this.stepTo(0));
    status.bind(`${view}-previous`, () => this.stepTo(this.findings.shown - 1));
    status.bind(`${view}-next`, () => this.stepTo(this.findings.shown + 1));
    status.bind(`${view}-count`, () => this.count());
    button(`${view}-hide`).onclick = () => this.hide();
  }

  get shown(): Solution | undefined {
    return this.findings.solutions[this.findings.shown];
  }

  pose(problem: Problem<Solution>): void {
    this.problem = problem;
    this.findings = this.remembered.get(problem.key) ?? { solutions: [], shown: -1 };
    this.show();
  }

  hide(): void {
    this.status.cancel();
    this.findings.shown = -1;
    this.show();
  }

  /** Searches on if need be. When there is no solution at all, says why. */
  async solution(index: number): Promise<Solution | undefined> {
    const { problem, findings } = this;
    const skip = findings.solutions.length;
    if (problem && index >= skip && findings.total !== BigInt(skip)) {
      const { solutions, finished } = await this.status.search("Searching", (bounds) =>
        batchOf(problem.list({ ...bounds, skip, limit: MOST_IN_A_BATCH })),
      );
      findings.solutions.push(...solutions);
      if (finished) findings.total = BigInt(findings.solutions.length);
      this.remember();
    }
    if (findings.total === 0n) await problem?.explain();
    return findings.solutions[index];
  }

  async stepTo(index: number): Promise<void> {
    this.status.cancel();
    if (await this.solution(index)) this.findings.shown = index;
    if (this.shown) this.show();
  }

  private async count(): Promise<void> {
    const { problem, status } = this;
    if (!problem) return;
    let solutions: bigint;
    try {
      solutions = await status.search("Counting", (bounds) => problem.count(bounds));
    } catch (error) {
      if (!(error instanceof CutShort)) throw error;
      const found = counted(error.lowerBound, "solution");
      status.warn(`At least ${found}.`, ["The count ran out of memory."]);
      return;
    }
    this.findings.total = solutions;
    this.remember();
    this.showButtons();
    if (solutions === 0n) await problem.explain();
    else status.say(`${counted(solutions, "solution")}.`);
  }

  private remember(): void {
    const { remembered, problem } = this;
    if (problem) remembered.set(problem.key, this.findings);
    const [oldest = ""] = remembered.keys();
    if (remembered.size > MOST_REMEMBERED) remembered.delete(oldest);
  }

  private show(): void {
    const { shown, total } = this.findings;
    this.problem?.show(this.shown);
    this.showButtons();
    const of = total === undefined ? "" : ` of ${total.toLocaleString("en")}`;
    if (shown >= 0) this.status.say(`Solution ${(shown + 1).toLocaleString("en")}${of}.`);
  }

  private showButtons(): void {
    const { shown, total } = this.findings;
    element(`${this.view}-steps`).hidden = shown < 0;
    enable(button(`${this.view}-previous`), shown > 0);
    enable(button(`${this.view}-next`), BigInt(shown + 1) !== total);
  }
}
