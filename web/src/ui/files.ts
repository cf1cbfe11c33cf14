import { clerk, InputError } from "../engine/engine";
import { make } from "./dom";

export const MOST_TEXT_BYTES = 2 << 20;

export function checkLength(bytes: number): void {
  if (bytes <= MOST_TEXT_BYTES) return;
  throw new InputError(`it is longer than the limit of ${MOST_TEXT_BYTES >> 20} MiB`);
}

/** A file's text, in whichever encoding it was saved. */
export async function textOf(file: File): Promise<string> {
  checkLength(file.size);
  return clerk.ask("decodeFile", { bytes: [...new Uint8Array(await file.arrayBuffer())] });
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
