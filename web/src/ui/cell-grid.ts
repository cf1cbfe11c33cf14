import type { Cell } from "../engine/protocol";
import { cellsOf, isWithin, keyOf, minus, plus, same } from "./cells";
import { make, picture } from "./dom";

export interface GridHandlers {
  /** A click, a tap, Space or Enter. Returns what to do with each further cell of the stroke. */
  press?: (cell: Cell) => ((cell: Cell) => void) | undefined;
  /** The mouse or the keyboard is on this cell, or has left. */
  point?: (cell: Cell | undefined) => void;
  key?: (event: KeyboardEvent) => void;
}

const STEPS: Record<string, Cell | undefined> = {
  ArrowUp: [-1, 0, 0],
  ArrowDown: [1, 0, 0],
  ArrowLeft: [0, -1, 0],
  ArrowRight: [0, 1, 0],
  PageUp: [0, 0, -1],
  PageDown: [0, 0, 1],
};

/** A box of cells, layer beside layer, for the mouse, a finger and the keyboard. */
export class CellGrid {
  cursor: Cell = [0, 0, 0];
  private size: Cell = [0, 0, 0];
  private readonly views = new Map<string, HTMLElement>();
  private readonly cells = new Map<unknown, Cell>();
  private overlays: HTMLElement[] = [];
  private stroke?: (cell: Cell) => void;
  private dragging = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly handlers: GridHandlers,
  ) {
    root.onpointerdown = (event) => {
      this.dragging = this.draws && event.button === 0 && this.pressAt(event);
      if (this.dragging) root.setPointerCapture(event.pointerId);
    };
    root.onclick = (event) => !this.draws && this.pressAt(event);
    root.onpointermove = (event) => this.movePointer(event);
    root.onpointerup = root.onpointercancel = () => (this.dragging = false);
    root.onpointerleave = () => handlers.point?.(undefined);
    root.onkeydown = (event) => this.takeKey(event);
    root.addEventListener("focusout", () => handlers.point?.(undefined));
  }

  /** Whether a drag draws. Otherwise a finger scrolls the page. */
  get draws(): boolean {
    return this.root.classList.contains("draws");
  }

  set draws(on: boolean) {
    this.root.classList.toggle("draws", on);
  }

  /** Gives the grid this size, and each cell's element to `paintCell`. */
  paint(size: Cell, paintCell: (cell: Cell, view: HTMLElement) => void): void {
    if (!same(size, this.size)) this.layOut(size);
    for (const [view, cell] of this.cells) paintCell(cell, view as HTMLElement);
  }

  /** Lays one of the engine's pictures over each layer. */
  cover(svgs: string[]): void {
    this.overlays.forEach((overlay, layer) => {
      const svg = svgs[layer];
      overlay.replaceChildren(...(svg ? [picture(svg)] : []));
    });
  }

  /** Gives these cells, and no others, a class. */
  mark(name: string, cells: Cell[]): void {
    for (const view of this.root.querySelectorAll(`.${name}`)) view.classList.remove(name);
    for (const cell of cells) this.views.get(keyOf(cell))?.classList.add(name);
  }

  private layOut(size: Cell): void {
    const [rows, columns, layers] = (this.size = size);
    const hadFocus = this.root.contains(document.activeElement);
    this.views.clear();
    this.cells.clear();
    const views = cellsOf(size).map((cell) => {
      const view = make("div", { role: "gridcell", tabIndex: -1 });
      this.views.set(keyOf(cell), view);
      this.cells.set(view, cell);
      return view;
    });
    this.overlays = Array.from({ length: layers }, () =>
      make("div", { className: "overlay", ariaHidden: "true" }),
    );
    const figures = this.overlays.map((overlay, layer) => {
      const caption = layers > 1 ? `Layer ${layer}` : "";
      const grid = make("div", { role: "grid", ariaLabel: caption || this.root.ariaLabel });
      for (let row = 0; row < rows; row++) {
        grid.append(make("div", { role: "row" }, ...views.splice(0, columns)));
      }
      const sheet = make("div", { className: "layer" }, grid, overlay);
      return make("figure", {}, sheet, ...(caption ? [make("figcaption", {}, caption)] : []));
    });
    this.root.replaceChildren(...figures);
    this.root.style.setProperty("--rows", String(rows));
    this.root.style.setProperty("--columns", String(columns));
    this.root.style.setProperty("--across", String(Math.min(layers, 3)));
    this.moveCursor(isWithin(this.cursor, size) ? this.cursor : [0, 0, 0], hadFocus);
  }

  moveCursor(cell: Cell, focus = true): void {
    this.views.get(keyOf(this.cursor))?.setAttribute("tabindex", "-1");
    this.cursor = cell;
    const view = this.views.get(keyOf(cell));
    view?.setAttribute("tabindex", "0");
    if (focus) view?.focus({ preventScroll: this.dragging });
  }

  private cellAt({ clientX, clientY }: MouseEvent): Cell | undefined {
    return this.cells.get(document.elementFromPoint(clientX, clientY));
  }

  private pressAt(event: MouseEvent): boolean {
    const cell = this.cells.get(event.target);
    if (!cell) return false;
    this.moveCursor(cell);
    this.stroke = this.handlers.press?.(cell);
    return true;
  }

  private movePointer(event: PointerEvent): void {
    const cell = this.cellAt(event);
    if (event.pointerType === "mouse") this.handlers.point?.(cell);
    if (!this.dragging || cell?.[2] !== this.cursor[2]) return;
    // A quick pointer skips cells.
    while (!same(cell, this.cursor) && isWithin(cell, this.size)) {
      const [down, right] = minus(cell, this.cursor);
      this.moveCursor(plus(this.cursor, [Math.sign(down), Math.sign(right), 0]));
      this.stroke?.(this.cursor);
    }
  }

  private takeKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[event.key];
    if (step) {
      const next = plus(this.cursor, step);
      if (isWithin(next, this.size)) this.moveCursor(next);
      if (event.shiftKey) this.stroke?.(this.cursor);
      else this.stroke = undefined;
    } else if (event.key === " " || event.key === "Enter") {
      this.stroke = this.handlers.press?.(this.cursor);
    } else {
      this.handlers.key?.(event);
      return;
    }
    event.preventDefault();
    this.handlers.point?.(this.cursor);
  }
}
