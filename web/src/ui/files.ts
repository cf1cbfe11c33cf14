import { clerk, InputError } from "../engine/engine";
import { make } from "./dom";

const MOST_FILE_BYTES = 2 << 20;
const MOST_UNPACKED_BYTES = 32 << 20;

/** A file, or a pasted text, which has no name. */
export interface Source {
  name: string;
  /** Unpacked, if it was gzipped. */
  bytes: Uint8Array;
  /** In whichever encoding it was saved. Empty for a gzipped file. */
  text: string;
}

export function checkLength(bytes: number): void {
  if (bytes <= MOST_FILE_BYTES) return;
  throw new InputError(`it is longer than the limit of ${MOST_FILE_BYTES >> 20} MiB`);
}

/** DecompressionStream would refuse a file of several members. */
async function gunzip(packed: Uint8Array): Promise<Uint8Array> {
  const { Inflate } = await import("pako");
  const inflater = new Inflate();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  inflater.onData = (chunk) => {
    chunks.push(chunk);
    length += chunk.length;
    if (length <= MOST_UNPACKED_BYTES) return;
    throw new InputError(`it unpacks to more than the limit of ${MOST_UNPACKED_BYTES >> 20} MiB`);
  };
  inflater.push(packed, true);
  if (inflater.err || !inflater.ended)
    throw new InputError("the gzip data is damaged or cut short");
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function sourceOf(given: File | string): Promise<Source> {
  const file = typeof given === "string" ? new File([given], "") : given;
  checkLength(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { name } = file;
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) return { name, bytes: await gunzip(bytes), text: "" };
  return { name, bytes, text: await clerk.ask("decodeFile", { bytes }) };
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
