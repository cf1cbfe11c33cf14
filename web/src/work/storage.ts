import { unwrap, wrap, type Form } from "./envelope";
import { record, text, whole, type Schema } from "./schema";

// Each puzzle has a key of its own in localStorage, so that tabs on different puzzles never meet.

export interface Entry {
  id: string;
  view: string;
  /** Empty while the puzzle goes by its own title. */
  name: string;
  /** In milliseconds since 1970. */
  changed: number;
  /** How often its work was changed. */
  revision: number;
  work: unknown;
}

const PREFIX = "tessera.puzzle.";
const LATEST_TIME = 8.64e15;

const fields = record<Omit<Entry, "id">>({
  view: text,
  name: text,
  changed: whole(0, LATEST_TIME),
  revision: whole(0, Infinity),
  work: (data) => data,
});

/** A browser that forbids storage throws at the mere mention of it. */
export function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function storedIds(): string[] {
  const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** Throws for an entry that is damaged or too new. */
export function readEntry(id: string, formOf: (view: string) => Form<unknown>) {
  const json = ifAllowed(() => localStorage.getItem(PREFIX + id));
  if (!json) return undefined;
  const entry: Entry = { ...fields(unwrap(json)), id };
  return { ...entry, work: formOf(entry.view).schema(entry.work) };
}

/** False if the browser has no room for it. */
export function writeEntry({ id, ...entry }: Entry, form: Form<unknown>): boolean {
  const write = () => {
    localStorage.setItem(PREFIX + id, wrap(entry, form));
    return true;
  };
  return ifAllowed(write) ?? false;
}

export function removeEntry(id: string): void {
  ifAllowed(() => localStorage.removeItem(PREFIX + id));
}

/**
 * Hands `adopt` the one piece of work that version 1 kept for a view, and drops it once that
 * returns true. Work that cannot be read is moved aside before this throws.
 */
export function migrate(view: string, schema: Schema<unknown>, adopt: (work: unknown) => boolean) {
  const key = `tessera.${view}`;
  const json = ifAllowed(() => localStorage.getItem(key));
  if (!json) return;
  let work: unknown;
  try {
    work = schema(unwrap(json).work);
  } catch (error) {
    localStorage.setItem(`${key}.unread`, json);
    localStorage.removeItem(key);
    throw error;
  }
  if (adopt(work)) localStorage.removeItem(key);
}
