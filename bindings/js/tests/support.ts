import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

// scripts/test_npm.sh runs these tests among the files of examples/, with `tessera` on the PATH.

export function text(name: string): string {
  return readFileSync(name, "utf8");
}

export function tesseraBytes(words: string, input: string | Uint8Array = ""): Buffer {
  const { error, stdout, stderr } = spawnSync("tessera", words.split(" "), {
    input,
    maxBuffer: 1 << 28,
  });
  if (error) throw error;
  if (stdout.length === 0) throw new Error(`tessera ${words}: ${stderr.toString()}`);
  return stdout;
}

export function tessera(words: string, input: string | Uint8Array = ""): string {
  return tesseraBytes(words, input).toString();
}

/** The file that the command line writes for `-o`. */
export function written(words: string, name: string): Buffer {
  const { status, stderr } = spawnSync("tessera", [...words.split(" "), "-o", name]);
  if (status !== 0) throw new Error(`tessera ${words}: ${stderr.toString()}`);
  return readFileSync(name);
}

export async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}
