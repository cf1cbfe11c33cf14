import { insist, record, whole } from "./schema";

// Work outside the page, in storage and in links, is JSON with a version.

const VERSION = 2;

const versioned = record({ version: whole(1, Infinity) });

export function wrap(fields: { work: unknown }): string {
  return JSON.stringify({ version: VERSION, ...fields });
}

export function unwrap(json: string): { work?: unknown } {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new Error("it is damaged");
  }
  const { version } = versioned(data);
  insist(version <= VERSION, `it is of version ${version}, which needs a newer page`);
  return data as object;
}
