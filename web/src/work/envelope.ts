import { insist, record, whole, type Schema } from "./schema";

// Work outside the page, in storage and in links, is JSON with a version.
// It is the earliest that can hold the work: an older page drops fields that it does not know, so it
// must refuse work that needs them, and may open the rest.

const USUAL_VERSION = 2;
const LATEST_VERSION = 3;

/** How a view's work is read, and the version that it is written in if not the usual. */
export interface Form<Work> {
  schema: Schema<Work>;
  version?(work: Work): 2 | 3;
}

const versioned = record({ version: whole(1, Infinity) });

export function wrap<Work>(fields: { work: Work }, form: Form<Work>): string {
  return JSON.stringify({ version: form.version?.(fields.work) ?? USUAL_VERSION, ...fields });
}

export function unwrap(json: string): { work?: unknown } {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new Error("it is damaged");
  }
  const { version } = versioned(data);
  insist(version <= LATEST_VERSION, `it is of version ${version}, which needs a newer page`);
  return data as object;
}
