import type { Answer, Progress, Question, Reply, Request } from "./protocol";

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
    this.worker.postMessage(JSON.stringify({ question, request }));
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
    worker.onerror = ({ message }) => {
      this.stop(new Error(`the engine failed: ${message || "it could not be loaded"}`));
    };
    return worker;
  }

  private receive(reply: Reply): void {
    if ("progress" in reply) this.waiting[0]?.onProgress?.(reply.progress);
    else if ("answer" in reply) this.waiting.shift()?.resolve(reply.answer);
    else this.waiting.shift()?.reject(new InputError(reply.error.cause, reply.error.line));
  }
}

/** Reads, writes and draws. It never searches, so it answers while a search runs. */
export const clerk = new Engine();
