import { unwrap, wrap, type Form } from "./envelope";
import { insist, type Schema } from "./schema";

const MOST_LINK_BYTES = 4 << 20;

/** Base64url of zlib, whose checksum shows up a link that was cut or changed on its way. */
export async function toLinkData<Work>(work: Work, form: Form<Work>): Promise<string> {
  const packed = new Blob([wrap({ work }, form)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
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
  return schema(unwrap(json).work);
}
