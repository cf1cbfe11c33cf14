import { decodeText, InputError } from "tessera-puzzles";
import { make } from "./dom";

const MOST_FILE_BYTES = 2 << 20;

/** A file, or a pasted text, which has no name. */
export interface Source {
  name: string;
  bytes: Uint8Array;
  /** In whichever encoding it was saved. Empty for a gzipped file. */
  text: string;
}

export function checkLength(bytes: number): void {
  if (bytes <= MOST_FILE_BYTES) return;
  throw new InputError(`it is longer than the limit of ${MOST_FILE_BYTES >> 20} MiB`);
}

export async function sourceOf(given: File | string): Promise<Source> {
  const file = typeof given === "string" ? new File([given], "") : given;
  checkLength(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isGzipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
  return { name: file.name, bytes, text: isGzipped ? "" : await decodeText(bytes) };
}

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
