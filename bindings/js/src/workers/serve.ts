import load, { type Engine } from "./engine.js";
import type { Reply, Request } from "./messages.js";
import { Pacer } from "./pacer.js";

type Post = (reply: Reply) => void;

function serveWith(engine: Engine, post: Post): (request: Request) => void {
  let pacer: Pacer | undefined;
  let paused = false;
  const send = engine.addFunction((kindAt, data, size) => {
    const kind = engine.UTF8ToString(kindAt) as Exclude<Reply["kind"], "broken">;
    if (kind === "file") {
      post({ kind, bytes: engine.HEAPU8.slice(data, data + size) });
      return true;
    }
    const json = engine.UTF8ToString(data, size);
    post({ kind: kind === "result" && paused ? "paused" : kind, json });
    if (kind === "item" || kind === "progress") paused ||= pacer?.goesOn(kind === "item") === false;
    return !paused;
  }, "ippp");

  return ({ name, json, file = new Uint8Array(), pace }) => {
    pacer = pace && new Pacer(pace);
    paused = false;
    const nameAt = engine.stringToNewUTF8(name);
    const jsonAt = engine.stringToNewUTF8(json);
    const fileAt = engine._malloc(file.length + 1);
    if (jsonAt === 0 || fileAt === 0) throw new RangeError("out of memory");
    engine.HEAPU8.set(file, fileAt);
    engine._tessera_call(nameAt, jsonAt, fileAt, file.length, send);
    for (const address of [nameAt, jsonAt, fileAt]) engine._free(address);
  };
}

/** Loads the engine, and gives the function that answers each request. */
export function serve(post: Post, wasmBinary?: Uint8Array): (request: Request) => void {
  // Emscripten's own complaints would mean nothing to a user.
  const ready = load({ wasmBinary, printErr: () => undefined }).then(
    (engine) => serveWith(engine, post),
    () => () => post({ kind: "broken", cause: "load" }),
  );
  return (request) => {
    ready.then((answer) => answer(request)).catch(() => post({ kind: "broken", cause: "run" }));
  };
}
