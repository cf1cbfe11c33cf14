import load from "tessera-engine";

const ready = load().then((engine) => {
  const send = engine.addFunction((reply) => postMessage(engine.UTF8ToString(reply)), "vp");
  return (message: string) => {
    const address = engine.stringToNewUTF8(message);
    engine._tessera_answer(address, send);
    engine._free(address);
  };
});

onmessage = ({ data }: MessageEvent<string>) => {
  ready.then((answer) => answer(data)).catch(reportError);
};
