import { button, counted, element, find, icon, make, replaceButtons } from "../ui/dom";
import { describe } from "../ui/status";
import { thumbnail } from "../ui/thumbnail";
import type { Copy } from "../work/shelf";
import type { Entry } from "../work/storage";
import { kindNamed, nameOf } from "./kinds";
import type { Workshop } from "./workshop";

const LONGEST_NAME = 200;

function timeOf({ changed }: Entry): HTMLElement {
  const date = new Date(changed);
  const isToday = date.toDateString() === new Date().toDateString();
  const text = date.toLocaleString([], {
    dateStyle: isToday ? undefined : "medium",
    timeStyle: "short",
  });
  return make("time", { dateTime: date.toISOString() }, isToday ? `today, ${text}` : text);
}

/** "My puzzles": opens, renames, saves and deletes them. */
export class PuzzleList {
  private readonly dialog = find("#puzzles", HTMLDialogElement);
  /** Until the page is closed. */
  private readonly deleted = new Set<Copy>();
  /** Deleted since the list was opened. They stay in their places, under the pointer. */
  private readonly justDeleted = new Set<Entry>();

  constructor(private readonly workshop: Workshop) {
    const { dialog } = this;
    button("my-puzzles").onclick = () => {
      this.justDeleted.clear();
      this.show();
      dialog.showModal();
    };
    button("puzzles-close").onclick = () => dialog.close();
    dialog.onclick = ({ target }) => target === dialog && dialog.close();
    addEventListener("storage", () => {
      if (dialog.open && !dialog.querySelector("input")) this.show();
    });
  }

  private show(): void {
    const { entries, unreadable } = this.workshop.shelf.list();
    const deleted = new Map([...this.deleted].map((copy) => [copy.entry, copy]));
    const isOld = (entry: Entry) => Number(deleted.has(entry) && !this.justDeleted.has(entry));
    const rows = [...entries, ...deleted.keys()]
      .sort((a, b) => isOld(a) - isOld(b) || b.changed - a.changed)
      .map((entry) => {
        const copy = deleted.get(entry);
        return copy ? this.deletedRow(copy) : this.row(entry);
      });
    replaceButtons(element("puzzle-rows"), rows);
    element("puzzles-empty").hidden = rows.length > 0;
    const left = `${counted(unreadable.length, "more puzzle")} cannot be opened here`;
    element("puzzles-unreadable").textContent =
      unreadable.length > 0 ? describe(unreadable[0], left) : "";
  }

  private row(entry: Entry): HTMLElement {
    const { workshop } = this;
    const kind = kindNamed(entry.view);
    const name = nameOf(entry);
    const isUnstored = workshop.shelf.unstored.some((copy) => copy.entry.id === entry.id);
    const when = isUnstored ? make("strong", {}, "not stored") : timeOf(entry);
    const opener = make(
      "button",
      { className: "opener", ariaLabel: `Open ${name}`, onclick: () => this.open(entry) },
      thumbnail(kind.sketch(entry.work, workshop.colours)),
      make("b", {}, name),
      make("small", {}, `${kind.describe(entry.work)} · `, when),
    );
    if (entry.id === workshop.current?.copy.entry.id) opener.ariaCurrent = "true";
    const action = (title: string, picture: string, onclick: () => void) =>
      make("button", { title, ariaLabel: `${title} ${name}`, onclick }, icon(picture));
    return make(
      "li",
      {},
      opener,
      action("Rename", "pencil", () => this.askName(entry, opener)),
      action("Save", "save", () => workshop.save(entry)),
      action("Delete", "bin", () => void this.remove(entry)),
    );
  }

  private deletedRow(copy: Copy): HTMLElement {
    const name = nameOf(copy.entry);
    const onclick = ({ detail }: MouseEvent) => {
      // The second press of a double click on Delete lands here.
      if (detail > 1) return;
      this.deleted.delete(copy);
      this.workshop.shelf.store(copy);
      this.show();
    };
    const undo = make("button", { ariaLabel: `Undo deleting ${name}`, onclick }, "Undo");
    return make("li", { className: "deleted" }, make("span", {}, `Deleted: ${name}`), undo);
  }

  private open({ id }: Entry): void {
    const copy = this.workshop.shelf.take(id);
    this.dialog.close();
    if (copy) this.workshop.show(copy);
  }

  private async remove({ id }: Entry): Promise<void> {
    const copy = await this.workshop.remove(id);
    if (copy) {
      this.deleted.add(copy);
      this.justDeleted.add(copy.entry);
    }
    this.show();
  }

  /** Only this row is redrawn at the end, so that a press on another is not lost. */
  private askName(entry: Entry, opener: HTMLElement): void {
    const row = opener.parentElement;
    const before = nameOf(entry);
    const field = make("input", { value: before, ariaLabel: "Name", maxLength: LONGEST_NAME });
    const finish = (typed: string) => {
      field.onblur = null;
      const name = typed === before ? entry.name : typed.trim();
      this.workshop.shelf.rename(entry.id, name);
      this.workshop.settle();
      const renamed = this.row({ ...entry, name });
      row?.replaceWith(renamed);
      return renamed;
    };
    field.onblur = () => finish(field.value);
    field.onkeydown = (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      find("button", HTMLElement, finish(event.key === "Enter" ? field.value : before)).focus();
    };
    row?.replaceChildren(field);
    field.focus();
    field.select();
  }
}
