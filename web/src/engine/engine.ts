import type { Answer, Letter, Progress, Question, Reply, Request } from "./protocol";

/** Bad input. `line` counts from 1, and is 0 when no one line is at fault. */
export class InputError extends Error {
  constructor(
    cause: string,
    readonly line = 0,
  ) {
    super(cause);
  }
}

export class Stopped extends Error {}

const FAILURES = {
  load:
    "the solver could not be loaded. Check the connection and try again. " +
    "The page needs a browser with WebAssembly exceptions and SIMD",
  run: "the solver gave up, most likely for want of memory",
};

interface Waiting {
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
  onProgress?: (progress: Progress) => void;
}

/** The WebAssembly engines in a worker of their own. Questions are answered in order. */
export class Engine {
  private worker?: Worker;
  private waiting: Waiting[] = [];

  ask<Q extends Question>(
    question: Q,
    request: Request<Q>,
    onProgress?: Waiting["onProgress"],
  ): Promise<Answer<Q>> {
    this.worker ??= this.start();
    const { bytes, ...rest } = (request ?? {}) as { bytes?: Uint8Array };
    const letter: Letter = { json: JSON.stringify({ question, request: rest }), bytes };
    this.worker.postMessage(letter);
    return new Promise<unknown>((resolve, reject) => {
      this.waiting.push({ resolve, reject, onProgress });
    }) as Promise<Answer<Q>>;
  }

  /** Ends a busy worker, whatever it is doing. The next question starts another. */
  stop(error: Error = new Stopped()): void {
    if (this.waiting.length === 0) return;
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }

  private start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data) as Reply);
    worker.onerror = () => this.stop(new Error(FAILURES.load));
    return worker;
  }

  private receive(reply: Reply): void {
    if ("progress" in reply) this.waiting[0]?.onProgress?.(reply.progress);
    else if ("answer" in reply) this.waiting.shift()?.resolve(reply.answer);
    else if ("failure" in reply) this.stop(new Error(FAILURES[reply.failure]));
    else this.waiting.shift()?.reject(new InputError(reply.error.cause, reply.error.line));
  }
}

/** Reads, writes and draws. It never searches, so it answers while a search runs. */
export const clerk = new Engine();
