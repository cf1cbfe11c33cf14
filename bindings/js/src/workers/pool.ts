import type { Reply, Request } from "./messages.js";
import { platform, type Thread } from "./platform.js";

/** How long a job that is no longer wanted may take to end, before its worker is ended. */
const GRACE_MS = 100;
/** WebAssembly never gives memory back, so all idle workers but one end after this time. */
const IDLE_MS = 2000;

interface Hand {
  thread: Thread;
  job?: Job;
  timer?: ReturnType<typeof setTimeout>;
}

export interface Job {
  request: Request;
  /** Unset once the job is dropped. */
  receive?: (reply: Reply) => void;
  /** Whether anybody is waiting for its next reply. */
  awaited: boolean;
}

export function isLast({ kind }: Reply): boolean {
  return kind !== "progress" && kind !== "item" && kind !== "file";
}

/** Workers that start when they are needed, and take jobs in order. */
export class Pool {
  private readonly hands = new Set<Hand>();
  private readonly waiting = new Set<Job>();

  constructor(private readonly most: () => number) {}

  add(job: Job): void {
    this.waiting.add(job);
    this.share();
  }

  drop(job: Job): void {
    job.receive = undefined;
    job.awaited = false;
    this.waiting.delete(job);
    const hand = [...this.hands].find((other) => other.job === job);
    if (hand) this.dismissAfter(hand, GRACE_MS);
    this.share();
  }

  /** A program ends by itself once nobody waits for a job. */
  review(): void {
    for (const { thread, job } of this.hands) thread.hold(!!job?.awaited || this.waiting.size > 0);
  }

  private share(): void {
    for (const job of this.waiting) {
      const hand = [...this.hands].find((other) => !other.job) ?? this.hire();
      if (!hand) break;
      this.waiting.delete(job);
      clearTimeout(hand.timer);
      hand.job = job;
      hand.thread.post(job.request);
    }
    this.review();
  }

  private hire(): Hand | undefined {
    if (this.hands.size >= this.most()) return undefined;
    const hand: Hand = { thread: platform.start((reply) => this.receive(hand, reply)) };
    this.hands.add(hand);
    return hand;
  }

  private receive(hand: Hand, reply: Reply): void {
    if (!this.hands.has(hand)) return;
    hand.job?.receive?.(reply);
    if (!isLast(reply)) return;
    const isSpare = [...this.hands].some(({ job, timer }) => !job && timer === undefined);
    clearTimeout(hand.timer);
    hand.job = hand.timer = undefined;
    if (reply.kind === "broken") this.dismiss(hand);
    else if (isSpare) this.dismissAfter(hand, IDLE_MS);
    this.share();
  }

  private dismissAfter(hand: Hand, milliseconds: number): void {
    clearTimeout(hand.timer);
    hand.timer = setTimeout(() => {
      this.dismiss(hand);
      this.share();
    }, milliseconds);
    // A browser's timer is a number.
    (hand.timer as { unref?: () => void }).unref?.();
  }

  private dismiss(hand: Hand): void {
    this.hands.delete(hand);
    hand.thread.end();
  }
}
