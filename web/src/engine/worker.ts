import load from "tessera-engine";
import type { Letter, Reply } from "./protocol";

function reply(message: Reply): void {
  postMessage(JSON.stringify(message));
}

// Emscripten's own complaints would mean nothing to a user.
const ready = load({ printErr: console.debug }).then(
  (engine) => {
    const send = engine.addFunction((json) => postMessage(engine.UTF8ToString(json)), "vp");
    return ({ json, bytes = new Uint8Array() }: Letter) => {
      const [message, file] = [engine.stringToNewUTF8(json), engine._malloc(bytes.length + 1)];
      engine.HEAPU8.set(bytes, file);
      engine._tessera_answer(message, file, bytes.length, send);
      engine._free(file);
      engine._free(message);
    };
  },
  () => () => reply({ failure: "load" }),
);

onmessage = ({ data }: MessageEvent<Letter>) => {
  ready.then((answer) => answer(data)).catch(() => reply({ failure: "run" }));
};
