import { insist, record, whole, type Schema } from "./schema";

// Work outside the page: in the browser's storage, and in links. Both hold the same versioned JSON.

const VERSION = 1;
const MOST_LINK_BYTES = 4 << 20;

const envelope = record({ version: whole(1, Infinity), work: (data: unknown) => data });

function wrap(work: unknown): string {
  return JSON.stringify({ version: VERSION, work });
}

function unwrap<Work>(json: string, schema: Schema<Work>): Work {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new Error("it is damaged");
  }
  const { version, work } = envelope(data);
  insist(version <= VERSION, `it is of version ${version}, which needs a newer page`);
  return schema(work);
}

function storageKey(view: string): string {
  return `tessera.${view}`;
}

export function store(view: string, work: unknown): void {
  localStorage.setItem(storageKey(view), wrap(work));
}

/** Work that cannot be read is copied aside before this throws, since new work will replace it. */
export function restore<Work>(view: string, schema: Schema<Work>): Work | undefined {
  const json = localStorage.getItem(storageKey(view));
  if (json === null) return undefined;
  try {
    return unwrap(json, schema);
  } catch (error) {
    localStorage.setItem(`${storageKey(view)}.unread`, json);
    throw error;
  }
}

/** Base64url of zlib, whose checksum shows up a link that was cut or changed on its way. */
export async function toLinkData(work: unknown): Promise<string> {
  const packed = new Blob([wrap(work)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function fromLinkData<Work>(data: string, schema: Schema<Work>): Promise<Work> {
  let length = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      insist(length <= MOST_LINK_BYTES);
      output.enqueue(chunk);
    },
  });
  let json: string;
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
    const unpacked = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
    json = await new Response(unpacked).text();
  } catch {
    const tooLong = `it holds more than the limit of ${MOST_LINK_BYTES >> 20} MiB`;
    throw new Error(length > MOST_LINK_BYTES ? tooLong : "it is damaged or cut short");
  }
  return unwrap(json, schema);
}
