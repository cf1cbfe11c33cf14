import { CutShort, InputError } from "../errors.js";
import type { FileContent, ListOptions, Progress, SearchOptions } from "../search.js";
import type { Pace, Reply, Request } from "./messages.js";
import { platform } from "./platform.js";
import { Pool, type Job } from "./pool.js";

// The ways to call a function of bindings/js/engine by its name.

/** All but `file`, `signal` and `onProgress` reach the engine as JSON. */
type Arguments = SearchOptions & { file?: FileContent; [name: string]: unknown };

const BREAKDOWNS = {
  load: "the solver could not be loaded. It needs workers, and WebAssembly with exceptions and SIMD",
  run: "the solver gave up, most likely for want of memory",
};

/** It never searches, so it answers while searches run. */
const clerk = new Pool(() => 1);
const searchers = new Pool(() => Math.max(4, platform.cores()));

function plain(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return value.toString();
  return typeof value === "string" ? value.toWellFormed() : value;
}

function requestFor(name: string, { file, ...rest }: Arguments, pace?: Pace): Request {
  const bytes: unknown = typeof file === "string" ? new TextEncoder().encode(file) : file;
  if (bytes !== undefined && !(bytes instanceof Uint8Array)) {
    throw new TypeError("a file's content is a string or a Uint8Array");
  }
  return { name, json: JSON.stringify(rest, plain), file: bytes, pace };
}

/** A request under way, whose replies are read in turn. */
class Exchange {
  private readonly job: Job;
  private replies: Reply[] = [];
  private read = 0;
  private wake?: () => void;

  constructor(
    private readonly pool: Pool,
    request: Request,
    private readonly options: SearchOptions,
  ) {
    options.signal?.throwIfAborted();
    const receive = (reply: Reply) => {
      this.replies.push(reply);
      this.wake?.();
    };
    this.job = { request, receive, awaited: true };
    pool.add(this.job);
    options.signal?.addEventListener("abort", this.close);
  }

  readonly close = (): void => {
    this.options.signal?.removeEventListener("abort", this.close);
    this.ask(-1);
    this.pool.drop(this.job);
    this.wake?.();
  };

  /** Tells a waiting worker how many items are wanted. */
  ask(items: number): void {
    const wanted = this.job.request.pace?.wanted;
    if (!wanted) return;
    Atomics.store(wanted, 0, items);
    Atomics.notify(wanted, 0);
  }

  /** The next item, file or result. */
  async next(): Promise<Exclude<Reply, { kind: "broken" }>> {
    for (;;) {
      this.options.signal?.throwIfAborted();
      const reply = this.replies[this.read++];
      if (!reply) await this.wait();
      else if (reply.kind === "broken") throw new Error(BREAKDOWNS[reply.cause]);
      else if (reply.kind === "failure") throw new Error(JSON.parse(reply.json) as string);
      else if (reply.kind === "refusal") throw refusal(reply.json);
      else if (reply.kind !== "progress") return reply;
      else this.options.onProgress?.(JSON.parse(reply.json) as Progress);
    }
  }

  private async wait(): Promise<void> {
    this.replies = [];
    this.read = 0;
    this.job.awaited = true;
    this.pool.review();
    await new Promise<void>((resolve) => (this.wake = resolve));
    this.job.awaited = false;
    this.pool.review();
  }
}

function refusal(json: string): InputError {
  const { message, line } = JSON.parse(json) as { message: string; line: number };
  return new InputError(message, line);
}

export interface Delivery<Result> {
  result: Result;
  files: Uint8Array<ArrayBuffer>[];
}

async function exchangeWith<Result>(
  pool: Pool,
  name: string,
  given: Arguments,
): Promise<Delivery<Result>> {
  const exchange = new Exchange(pool, requestFor(name, given), given);
  try {
    for (const files: Delivery<Result>["files"] = []; ;) {
      const reply = await exchange.next();
      if (reply.kind !== "file") return { result: JSON.parse(reply.json) as Result, files };
      files.push(reply.bytes);
    }
  } finally {
    exchange.close();
  }
}

/** Reads, writes or draws. */
export async function ask<Result>(name: string, given: Arguments = {}): Promise<Result> {
  return (await exchangeWith<Result>(clerk, name, given)).result;
}

/** Work that may be long and ends in files. */
export function deliver<Result>(name: string, given: Arguments): Promise<Delivery<Result>> {
  return exchangeWith(searchers, name, given);
}

/** A result of null stands for a search that was cut short. */
export async function search<Result>(name: string, given: Arguments): Promise<Result> {
  const { result } = await deliver<Result | null>(name, given);
  if (result === null) throw new CutShort();
  return result;
}

export async function tally(name: string, given: Arguments): Promise<bigint> {
  const found = await search<{ solutions: string; complete: boolean }>(name, given);
  if (!found.complete) throw new CutShort(BigInt(found.solutions));
  return BigInt(found.solutions);
}

/** The items that the function yields. */
export async function* list<Item>(
  name: string,
  { skip = 0, limit = Infinity, timeLimit, ...rest }: Arguments & ListOptions,
): AsyncGenerator<Item, void> {
  if (![skip, limit].every((number) => number >= 0 && Math.floor(number) === number)) {
    throw new InputError("skip and limit are whole numbers from 0");
  }
  const deadline = performance.now() + 1000 * (timeLimit ?? Infinity);
  const end = skip + limit;
  while (skip < end) {
    const canShare = typeof SharedArrayBuffer === "function";
    const wanted = canShare ? new Int32Array(new SharedArrayBuffer(4)).fill(1) : undefined;
    const round = { ...rest, skip, timeLimit: (deadline - performance.now()) / 1000 };
    const request = requestFor(name, round, { skip, most: end - skip, wanted });
    const exchange = new Exchange(searchers, request, rest);
    try {
      let reply = await exchange.next();
      for (; reply.kind === "item"; reply = await exchange.next()) {
        yield JSON.parse(reply.json) as Item;
        exchange.ask(++skip - round.skip + 1);
      }
      if (reply.kind !== "result") continue;
      if (JSON.parse(reply.json)) return;
      throw new CutShort(BigInt(skip));
    } finally {
      exchange.close();
    }
  }
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
