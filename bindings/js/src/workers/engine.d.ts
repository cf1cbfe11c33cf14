/** What Emscripten makes of bindings/js/engine. */
export interface Engine {
  HEAPU8: Uint8Array;
  _tessera_call(name: number, json: number, file: number, fileSize: number, send: number): void;
  _malloc(size: number): number;
  _free(address: number): void;
  addFunction(send: (kind: number, data: number, size: number) => boolean, type: "ippp"): number;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number, size?: number): string;
}

export default function load(options: {
  wasmBinary?: Uint8Array;
  printErr: (text: string) => void;
}): Promise<Engine>;
