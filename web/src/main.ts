import { linkTo } from "./app/address";
import { PuzzleList } from "./app/puzzle-list";
import { Workshop } from "./app/workshop";
import { loadPalette } from "./pack/colours";
import { button, element, input, isTyping } from "./ui/dom";
import { keepFocus } from "./ui/focus";
import { copyText, notice } from "./ui/notice";
import { describe } from "./ui/status";
import { loadTilings } from "./ui/tilings";

function bindUndo(workshop: Workshop): void {
  const undo = () => workshop.current?.history.undo();
  const redo = () => workshop.current?.history.redo();
  button("undo").onclick = undo;
  button("redo").onclick = redo;
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || isTyping(event)) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "z" && !event.shiftKey) undo();
    else redo();
  });
}

function bindOpening(workshop: Workshop): void {
  const chooser = input("file");
  const openAll = (files: FileList | null | undefined) => {
    for (const file of files ?? []) workshop.open(file);
  };
  chooser.onchange = () => {
    openAll(chooser.files);
    chooser.value = "";
  };
  button("open").onclick = () => chooser.click();
  addEventListener("paste", (event) => {
    const source = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    if (source && !isTyping(event)) workshop.open(source);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    openAll(event.dataTransfer?.files);
  });
}

function bind(workshop: Workshop): void {
  bindUndo(workshop);
  bindOpening(workshop);
  new PuzzleList(workshop);
  button("link").onclick = async () => {
    const entry = workshop.current?.copy.entry;
    if (entry) await copyText(await linkTo(entry), "a link that carries this puzzle");
  };
  addEventListener("popstate", () => {
    workshop.followAddress().catch((error: unknown) => notice.warn(describe(error)));
  });
  addEventListener("storage", () => workshop.followNames());
  addEventListener("beforeunload", (event) => {
    if (workshop.shelf.unstored.length > 0) event.preventDefault();
  });
}

async function start(): Promise<void> {
  keepFocus();
  try {
    await loadTilings();
    const workshop = new Workshop(await loadPalette());
    bind(workshop);
    await workshop.start();
    element("loading").hidden = true;
  } catch (error) {
    element("loading-text").textContent = describe(error);
    button("reload").hidden = false;
    button("reload").onclick = () => location.reload();
  }
}

void start();
