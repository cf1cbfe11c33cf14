import { readFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import { serve } from "./serve.js";

const wasm = readFileSync(new URL("./engine.wasm", import.meta.url));
parentPort?.on(
  "message",
  serve((reply) => parentPort?.postMessage(reply), wasm),
);
