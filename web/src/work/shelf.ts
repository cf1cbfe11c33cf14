import type { Form } from "./envelope";
import { isSame, type Trail } from "./history";
import { ifAllowed, readEntry, removeEntry, storedIds, writeEntry, type Entry } from "./storage";

/** This tab's copy of a puzzle. */
export interface Copy {
  entry: Entry;
  trail: Trail<unknown>;
  /** A draft is only being looked at. An unstored puzzle found no room, and lives in this tab. */
  state: "draft" | "stored" | "unstored";
  /** The revision that this tab last saw in storage. */
  seen?: number;
}

interface Listing {
  /** The latest first. */
  entries: Entry[];
  /** Why each of the other stored puzzles cannot be read. They are left as they are. */
  unreadable: unknown[];
}

function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

function copyOf(entry: Entry, state: Copy["state"], seen?: number): Copy {
  return { entry, trail: { past: [], present: entry.work, future: [] }, state, seen };
}

/** The user's puzzles. Nothing here writes over a state that this tab has not seen. */
export class Shelf {
  private readonly copies = new Set<Copy>();

  constructor(private readonly formOf: (view: string) => Form<unknown>) {}

  get unstored(): Copy[] {
    return [...this.copies].filter(({ state }) => state === "unstored");
  }

  list(): Listing {
    const entries = this.unstored.map(({ entry }) => entry);
    const newer = new Set(entries.map(({ id }) => id));
    const unreadable: unknown[] = [];
    for (const id of storedIds().filter((stored) => !newer.has(stored))) {
      try {
        const entry = readEntry(id, this.formOf);
        if (entry) entries.push(entry);
      } catch (error) {
        unreadable.push(error);
      }
    }
    return { entries: entries.sort((a, b) => b.changed - a.changed), unreadable };
  }

  /** A puzzle in its latest state. Its undo steps last unless another tab has changed it. */
  take(id: string): Copy | undefined {
    const own = this.own(id);
    if (own && own.state !== "stored") return own;
    const stored = this.stored(id);
    if (own && own.seen === stored?.revision) {
      this.followName(own);
      return own;
    }
    if (own) this.copies.delete(own);
    return stored && this.hold(copyOf(stored, "stored", stored.revision));
  }

  draft(view: string, work: unknown, name = ""): Copy {
    const entry = { id: newId(), view, name, changed: Date.now(), revision: 0, work };
    return this.hold(copyOf(entry, "draft"));
  }

  /** A new entry, unless the same puzzle is here and was never changed. */
  add(view: string, work: unknown, name = ""): Copy {
    const twin = this.list().entries.find(
      (entry) => entry.revision === 0 && entry.view === view && isSame(entry.work, work),
    );
    const copy = (twin && this.take(twin.id)) ?? this.draft(view, work, name);
    copy.entry = { ...copy.entry, changed: Date.now() };
    this.store(copy);
    return copy;
  }

  /** Stores the present state of a copy's trail. */
  save(copy: Copy): void {
    const { entry, trail } = copy;
    const revision = entry.revision + 1;
    copy.entry = { ...entry, work: trail.present, changed: Date.now(), revision };
    this.store(copy);
  }

  /** If another tab has changed or deleted its entry, the copy becomes an entry of its own. */
  store(copy: Copy): void {
    if (this.stored(copy.entry.id)?.revision !== copy.seen) {
      copy.entry = { ...copy.entry, id: newId() };
      copy.seen = undefined;
    }
    copy.state = writeEntry(copy.entry, this.formOf(copy.entry.view)) ? "stored" : "unstored";
    if (copy.state === "stored") copy.seen = copy.entry.revision;
    this.hold(copy);
  }

  /** Takes over a name that another tab has given. */
  followName(copy: Copy): void {
    const stored = copy.state === "stored" && this.stored(copy.entry.id);
    if (stored && stored.revision === copy.seen) copy.entry = { ...copy.entry, name: stored.name };
  }

  rename(id: string, name: string): void {
    const copy = this.take(id);
    if (!copy) return;
    copy.entry = { ...copy.entry, name };
    this.store(copy);
  }

  /** `store` puts the result back. */
  remove(id: string): Copy | undefined {
    const copy = this.take(id);
    if (!copy) return undefined;
    if (this.stored(id)?.revision === copy.seen) removeEntry(id);
    this.copies.delete(copy);
    copy.seen = undefined;
    for (const waiting of this.unstored) this.store(waiting);
    return copy;
  }

  private hold(copy: Copy): Copy {
    this.copies.add(copy);
    return copy;
  }

  private own(id: string): Copy | undefined {
    return [...this.copies].find(({ entry }) => entry.id === id);
  }

  private stored(id: string): Entry | undefined {
    return ifAllowed(() => readEntry(id, this.formOf));
  }
}
