import { element } from "./ui/dom";
import { checkLength, textOf } from "./ui/files";
import { describe, Status } from "./ui/status";
import { History } from "./work/history";
import { fromLinkData, restore, store, toLinkData } from "./work/saved";
import type { Schema } from "./work/schema";

/** What a view is given to work with. */
export interface Desk<Work> {
  history: History<Work>;
  status: Status;
  /** The engine's colours for pieces. */
  colours: string[];
}

/** What sets one of the page's three views apart. */
export interface ViewKind<Work> {
  /** Its section's id, and its name in links and storage. */
  name: string;
  schema: Schema<Work>;
  /** What a first visit shows. */
  first(): Promise<Work>;
  /** Binds the view's controls. The result takes the text of a file, and throws if it is bad. */
  mount(desk: Desk<Work>): (text: string, name: string) => Promise<void>;
}

export interface View {
  name: string;
  history: Pick<History<unknown>, "undo" | "redo" | "canUndo" | "canRedo" | "onChange">;
  open(source: File | string): void;
  openLink(data: string): Promise<void>;
  link(): Promise<string>;
}

/** Starts a view on the work that the browser has kept, and keeps each change. */
export async function startView<Work>(
  kind: ViewKind<Work>,
  colours: string[],
  notify: (message: string) => void,
): Promise<View> {
  const { name, schema } = kind;
  let kept: Work | undefined;
  try {
    kept = restore(name, schema);
  } catch (error) {
    notify(describe(error, "Your stored work could not be opened"));
  }
  const history = new History<Work>(kept ?? (await kind.first()));
  const status = new Status(element(name));
  let linked: Work | undefined;

  history.onChange(() => {
    status.cancel();
    // Only looking at a link must not cost the visitor their own work.
    if (history.work === linked) return;
    if (location.hash.startsWith(`#${name}/`)) window.history.replaceState(null, "", `#${name}`);
    try {
      store(name, history.work);
    } catch {
      notify("This browser will not keep your work. Save a file or copy a link instead.");
    }
  });
  const openText = kind.mount({ history, status, colours });

  async function open(source: File | string): Promise<void> {
    if (source instanceof File) return openText(await textOf(source), source.name);
    checkLength(source.length);
    return openText(source, "");
  }

  return {
    name,
    history,
    open(source) {
      const origin = source instanceof File ? source.name : "The pasted text";
      open(source).catch((error: unknown) => {
        status.cancel();
        status.fail(error, origin);
      });
    },
    async openLink(data) {
      linked = await fromLinkData(data, schema);
      history.change(linked);
      if (kept && history.work === linked) {
        notify("This puzzle came from a link. Undo brings back your own.");
      }
    },
    async link() {
      return new URL(`#${name}/${await toLinkData(history.work)}`, location.href).href;
    },
  };
}
