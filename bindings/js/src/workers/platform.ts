import type { Reply, Request } from "./messages.js";

export interface Thread {
  post(request: Request): void;
  /** Whether it keeps the program from ending. */
  hold(held: boolean): void;
  end(): void;
}

interface Platform {
  cores(): number;
  start(receive: (reply: Reply) => void): Thread;
}

/** A browser's. node.ts puts its own in its place. */
export const platform: Platform = {
  cores: () => navigator.hardwareConcurrency,
  start(receive) {
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
    worker.onerror = () => receive({ kind: "broken", cause: "load" });
    return {
      post: (request) => worker.postMessage(request),
      hold: () => undefined,
      end: () => worker.terminate(),
    };
  },
};
