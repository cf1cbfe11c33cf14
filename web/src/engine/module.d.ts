/** What Emscripten makes of web/engine. */
declare module "tessera-engine" {
  interface Module {
    HEAPU8: Uint8Array;
    _tessera_answer(message: number, file: number, fileSize: number, send: number): void;
    _malloc(size: number): number;
    _free(address: number): void;
    addFunction(callback: (address: number) => void, signature: "vp"): number;
    stringToNewUTF8(text: string): number;
    UTF8ToString(address: number): string;
  }
  export default function load(options: { printErr: (text: string) => void }): Promise<Module>;
}
