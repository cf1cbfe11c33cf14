/** What Emscripten makes of web/engine. */
declare module "tessera-engine" {
  interface Module {
    _tessera_answer(message: number, send: number): void;
    _free(address: number): void;
    addFunction(callback: (address: number) => void, signature: "vp"): number;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
  }
  export default function load(): Promise<Module>;
}
