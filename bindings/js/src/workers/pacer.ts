import type { Pace } from "./messages.js";

// WebAssembly cannot leave a search and come back to it. So an iterator runs in rounds, each of
// which starts again and skips what it has given. With shared memory, a round waits for its reader,
// and one round is as a rule enough. Without, each round takes twice the time or gives four times
// the items of the last, so that the repeats cost a small factor.

const MOST_AHEAD = 64;
const LEAST_ROUND_MS = 50;
const LEAST_WAIT_MS = 1000;

/** Decides when a round ends. */
export class Pacer {
  private readonly started = performance.now();
  private given = 0;
  private due = Infinity;

  constructor(private readonly pace: Pace) {}

  /** Whether the search may go on, after an item or after a while without one. */
  goesOn(gave: boolean): boolean {
    const { skip, most, wanted } = this.pace;
    const spent = performance.now() - this.started;
    if (gave && this.given++ === 0) this.due = 2 * spent + LEAST_ROUND_MS;
    if (this.given >= most) return false;
    if (!wanted) return spent < this.due && this.given < Math.max(MOST_AHEAD, 3 * skip);
    for (;;) {
      const asked = Atomics.load(wanted, 0);
      if (asked < 0) return false;
      if (this.given < asked + (gave ? MOST_AHEAD : 0)) return true;
      const patience = Math.max(LEAST_WAIT_MS, spent);
      if (Atomics.wait(wanted, 0, asked, patience) === "timed-out") return false;
    }
  }
}
