import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { platform } from "./workers/platform.js";

platform.cores = availableParallelism;
platform.start = (receive) => {
  // Some of the script's own flags, such as --input-type, would keep a worker from starting.
  const worker = new Worker(new URL("./workers/node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", receive);
  worker.on("error", () => receive({ kind: "broken", cause: "load" }));
  return {
    post: (request) => worker.postMessage(request),
    hold: (held) => (held ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
};

export * from "./index.js";
