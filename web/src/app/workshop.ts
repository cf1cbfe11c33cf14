import { button, element, enable, find } from "../ui/dom";
import { download, sourceOf } from "../ui/files";
import { notice } from "../ui/notice";
import { describe, Status } from "../ui/status";
import { History } from "../work/history";
import { fromLinkData } from "../work/links";
import { Shelf, type Copy } from "../work/shelf";
import { migrate, type Entry } from "../work/storage";
import { currentPlace, goTo, hashOf, recall, remember, type Place } from "./address";
import { kindNamed, KINDS, nameOf, type Kind } from "./kinds";
import { linkIn, readFile, saveFile, stemOf } from "./puzzle-files";

interface View {
  kind: Kind;
  history: History<unknown>;
  status: Status;
  copy: Copy;
  /** The data of the link that the copy came from. */
  link?: string;
}

function placeOf({ kind, copy, link }: View): Place {
  return { view: kind.name, id: copy.entry.id, link: copy.state === "draft" ? link : undefined };
}

/** Decides which puzzle each view shows, and stores each change. */
export class Workshop {
  readonly shelf = new Shelf(kindNamed);
  current?: View;
  private readonly views = new Map<Kind, View>();
  /** Counts the turns to another puzzle, so that a slow one gives way to a later one. */
  private turns = 0;

  constructor(readonly colours: string[]) {}

  async start(): Promise<void> {
    const complaints = KINDS.flatMap((kind) => this.migrate(kind));
    await this.followAddress();
    for (const complaint of complaints) notice.warn(complaint);
  }

  async followAddress(): Promise<void> {
    const turn = ++this.turns;
    const place = currentPlace();
    find("main", HTMLElement).ariaBusy = "true";
    const kind = KINDS.find(({ name }) => name === place.view) ?? kindNamed("square");
    let [linked, complaint]: [Copy?, string?] = [];
    try {
      if (place.view !== "") linked = await this.linked(kindNamed(place.view), place.link);
    } catch (error) {
      complaint = describe(error, "This link could not be opened");
    }
    const copy = linked ?? (await this.own(kind, place.id));
    if (turn !== this.turns) return;
    this.show(copy, "replaceState", linked && place.link);
    if (complaint) notice.warn(complaint);
    else if (linked) this.offerToKeep(linked);
  }

  show(copy: Copy, how: "pushState" | "replaceState" = "pushState", link?: string): void {
    this.turns++;
    find("main", HTMLElement).ariaBusy = "false";
    notice.clear();
    this.current = this.hand(copy, link);
    goTo(placeOf(this.current), how);
    // On a phone, the controls that lead to a new puzzle lie below it.
    if (how === "pushState") scrollTo(0, 0);
    this.showFrame();
    this.warnIfUnstored(copy);
  }

  /** Each puzzle of a file or a pasted text becomes an entry. Anything else changes nothing. */
  open(given: File | string): void {
    const hash = typeof given === "string" ? linkIn(given) : undefined;
    if (hash) {
      location.hash = hash;
      return;
    }
    this.openFile(given).catch((error: unknown) => {
      notice.warn(describe(error, typeof given === "string" ? "The pasted text" : given.name));
    });
  }

  save(entry: Entry): void {
    saveFile(entry).catch((error: unknown) => {
      notice.warn(describe(error, "The file could not be saved"));
    });
  }

  /** A view that showed the puzzle turns to another. */
  async remove(id: string): Promise<Copy | undefined> {
    const removed = this.shelf.remove(id);
    const view = [...this.views.values()].find(({ copy }) => copy.entry.id === id);
    if (view) this.hand(await this.own(view.kind));
    this.settle();
    if (this.shelf.unstored.length === 0) notice.clear();
    return removed;
  }

  /** Makes the address and the headings follow the puzzles. */
  settle(): void {
    for (const view of this.views.values()) remember(placeOf(view));
    if (this.current) goTo(placeOf(this.current), "replaceState");
    this.showFrame();
  }

  /** Takes over the names that another tab has given. */
  followNames(): void {
    for (const { copy } of this.views.values()) this.shelf.followName(copy);
    this.showFrame();
  }

  private migrate({ name, schema }: Kind): string[] {
    try {
      migrate(name, schema, (work) => this.shelf.add(name, work).state === "stored");
      return [];
    } catch (error) {
      return [describe(error, "Your stored work could not be opened")];
    }
  }

  private async linked(kind: Kind, link: string | undefined): Promise<Copy | undefined> {
    if (link === undefined) return undefined;
    const view = this.views.get(kind);
    if (view && placeOf(view).link === link) return view.copy;
    return this.shelf.draft(kind.name, await fromLinkData(link, kind.schema));
  }

  /** That puzzle, or the one that this tab last showed, or the latest, or the view's sample. */
  private async own(kind: Kind, id = ""): Promise<Copy> {
    const { shelf } = this;
    const latest = () => shelf.list().entries.find(({ view }) => view === kind.name)?.id ?? "";
    const copy = shelf.take(id) ?? shelf.take(recall(kind.name).id ?? "") ?? shelf.take(latest());
    return copy ?? shelf.draft(kind.name, await kind.first());
  }

  private async openFile(given: File | string): Promise<void> {
    const source = await sourceOf(given);
    const found = await readFile(source, this.current?.kind ?? kindNamed("square"));
    const kind = kindNamed(found.view);
    const stem = source.name.replace(/\.[^.]*$/, "");
    const named = found.works.map((work, index) => {
      const title = kind.title?.(work) ?? "";
      if (found.works.length === 1) return { work, name: title ? "" : stem };
      return { work, name: `${stem}, ${title || `problem ${index + 1}`}` };
    });
    const copies = named.reverse().map(({ work, name }) => this.shelf.add(kind.name, work, name));
    const first = copies.at(-1);
    if (!first) return;
    this.show(first);
    if (found.notes.length > 0 && first.state === "stored") notice.tell(found.notes.join(" "));
  }

  /** Gives a puzzle to its view, which starts with its first one. */
  private hand(copy: Copy, link?: string): View {
    const kind = kindNamed(copy.entry.view);
    const view = this.views.get(kind) ?? this.mount(kind, copy);
    view.link = link;
    if (view.copy !== copy) {
      view.copy = copy;
      view.history.follow(copy.trail);
    }
    remember(placeOf(view));
    return view;
  }

  private mount(kind: Kind, copy: Copy): View {
    const history = new History(copy.trail);
    const status = new Status(element(kind.name));
    const view: View = { kind, history, status, copy };
    this.views.set(kind, view);
    history.onChange((opened) => {
      status.cancel();
      if (!opened) this.keep(view);
    });
    const saveAs = (ending: string, type: string, content: BlobPart) =>
      download(stemOf(view.copy.entry) + ending, type, content);
    kind.mount({
      history,
      status,
      colours: this.colours,
      begin: (work, name) => {
        const added = this.shelf.add(kind.name, work, name);
        if (view === this.current) this.show(added);
        else this.hand(added);
      },
      open: (text) => this.open(text),
      save: () => this.save(view.copy.entry),
      saveAs,
      savePicture: (svg) => saveAs(".svg", "image/svg+xml", svg),
    });
    return view;
  }

  private keep({ kind, copy, history }: View): void {
    const { id, work } = copy.entry;
    if (kind.title?.(work) !== kind.title?.(history.work)) copy.entry = { ...copy.entry, name: "" };
    this.shelf.save(copy);
    notice.clear();
    if (copy.entry.id !== id) {
      this.shelf.rename(copy.entry.id, `${nameOf(copy.entry)} (copy)`);
      notice.tell("Another tab changed or deleted this puzzle, so yours goes on as a copy.");
    }
    this.warnIfUnstored(copy);
    this.settle();
  }

  private offerToKeep(copy: Copy): void {
    notice.tell("This puzzle came from a link. It joins your puzzles once you change it.", {
      label: "Keep",
      run: () => {
        this.shelf.store(copy);
        this.settle();
        this.warnIfUnstored(copy);
      },
    });
  }

  private warnIfUnstored(copy: Copy): void {
    if (copy.state !== "unstored") return;
    notice.warn("This puzzle is not stored: the browser's storage is full or turned off.", {
      label: "Save as a file",
      run: () => this.save(copy.entry),
    });
  }

  private showFrame(): void {
    if (!this.current) return;
    const { kind, copy, history } = this.current;
    for (const { name, under } of KINDS) {
      element(name).hidden = name !== kind.name;
      if (under) continue;
      const tab = find(`nav [data-view=${name}]`, HTMLAnchorElement);
      tab.href = hashOf(recall(name));
      tab.ariaCurrent = name === (kind.under ?? kind.name) ? "page" : null;
    }
    const name = nameOf(copy.entry);
    find("h2", HTMLElement, element(kind.name)).textContent = name;
    document.title = `${name} · Tessera`;
    enable(button("undo"), history.canUndo);
    enable(button("redo"), history.canRedo);
  }
}
