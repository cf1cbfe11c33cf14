import { clerk } from "./engine/engine";
import { pack } from "./pack/view";
import { square } from "./square/view";
import { sudoku } from "./sudoku/view";
import { button, element, find, input } from "./ui/dom";
import { describe } from "./ui/status";
import { startView, type View, type ViewKind } from "./view";

const notice = element("notice");
const colours = clerk.ask("listColours", null);
let current: View | undefined;

function notify(message: string): void {
  find("p", HTMLElement, notice).textContent = message;
  notice.hidden = false;
}

function showUndo(): void {
  button("undo").disabled = !current?.history.canUndo;
  button("redo").disabled = !current?.history.canRedo;
}

/** A view starts when it is first shown. */
function lazily<Work>(kind: ViewKind<Work>): [string, () => Promise<View>] {
  let started: Promise<View> | undefined;
  const start = async () => {
    const view = await startView(kind, await colours, notify);
    view.history.onChange(showUndo);
    return view;
  };
  return [kind.name, () => (started ??= start())];
}

const views = new Map([lazily(square), lazily(pack), lazily(sudoku)]);

/** The address ends in `#view`, or in `#view/data` if it carries a puzzle. */
async function followAddress(): Promise<void> {
  const { hash } = location;
  const [name = "", data] = hash.slice(1).split("/");
  notice.hidden = true;
  if (name !== "" && !views.has(name)) notify("This link could not be opened: it is damaged.");
  const view = await (views.get(name) ?? views.get(square.name))?.();
  if (!view || location.hash !== hash) return;
  if (data !== undefined && view.name === name) {
    await view.openLink(data).catch((error: unknown) => {
      notify(describe(error, "This link could not be opened"));
    });
  }
  current = view;
  for (const other of views.keys()) {
    element(other).hidden = other !== view.name;
    find(`nav [href="#${other}"]`, HTMLElement).ariaCurrent = other === view.name ? "page" : null;
  }
  showUndo();
}

function route(): void {
  followAddress()
    .catch((error: unknown) => notify(describe(error, "The page could not start")))
    .finally(() => (element("loading").hidden = true));
}

async function copyLink(): Promise<void> {
  if (!current) return;
  const link = await current.link();
  history.replaceState(null, "", link);
  try {
    await navigator.clipboard.writeText(link);
    notify("Copied a link that carries this puzzle.");
  } catch {
    notify("The address bar now holds a link that carries this puzzle.");
  }
}

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=radio])");
}

const chooser = input("file");
chooser.onchange = () => {
  const file = chooser.files?.[0];
  if (file) current?.open(file);
  chooser.value = "";
};
button("open").onclick = () => chooser.click();
button("undo").onclick = () => current?.history.undo();
button("redo").onclick = () => current?.history.redo();
button("link").onclick = copyLink;
button("dismiss").onclick = () => (notice.hidden = true);

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || isTyping(event)) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "z" && !event.shiftKey) current?.history.undo();
  else current?.history.redo();
});
addEventListener("paste", (event) => {
  const source = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
  if (source && !isTyping(event)) current?.open(source);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  current?.open(file);
});
addEventListener("hashchange", route);
route();
