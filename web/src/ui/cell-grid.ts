import type { Cell } from "tessera-puzzles";
import { cellsOf, isWithin, keyOf, minus, plus, same } from "./cells";
import { make } from "./dom";

export interface GridHandlers {
  /** A click, a tap, Space or Enter. Returns what to do with each further cell of the stroke. */
  press?: (cell: Cell) => ((cell: Cell) => void) | undefined;
  /** The mouse or the keyboard is on this cell, or has left. */
  point?: (cell: Cell | undefined) => void;
  /** The cursor has come to this cell. */
  select?: (cell: Cell) => void;
}

export interface GridLook {
  /** The least and the greatest side of a cell, in pixels. */
  sides: [number, number];
  /** Whether rows and columns show their numbers. */
  numbered?: boolean;
}

/** In cells. */
export type Margins = [top: number, right: number, bottom: number, left: number];

/** Where cells that are not squares in rows lie in their layer. Lengths are in cells. */
export interface Plan {
  /** The same for plans that are the same. */
  key: string;
  width: number;
  height: number;
  /** Gives a cell's element its place and shape. False for a cell that is not shown. */
  place(cell: Cell, view: HTMLElement): boolean;
}

// In pixels, as in boards.css.
const LAYER_GAP = 10;
const CAPTION_HEIGHT = 20;
const NUMBER_MARGIN = 18;
const FRAME = 6;

const STEPS: Record<string, Cell | undefined> = {
  ArrowUp: [-1, 0, 0],
  ArrowDown: [1, 0, 0],
  ArrowLeft: [0, -1, 0],
  ArrowRight: [0, 1, 0],
  PageUp: [0, 0, -1],
  PageDown: [0, 0, 1],
};

function numbers(className: string, count: number): HTMLElement {
  const spans = Array.from({ length: count }, (_, index) => make("span", {}, String(index + 1)));
  return make("div", { className: `numbers ${className}`, ariaHidden: "true" }, ...spans);
}

/** A box of cells, layer beside layer, for the mouse, a finger and the keyboard. */
export class CellGrid {
  cursor: Cell = [0, 0, 0];
  private size: Cell = [0, 0, 0];
  private plan?: Plan;
  private room?: Margins;
  private readonly views = new Map<string, HTMLElement>();
  private readonly cells = new Map<unknown, Cell>();
  private overlays: HTMLElement[] = [];
  private stroke?: (cell: Cell) => void;
  private dragging = false;
  /** Whether the latest press began a stroke, which leaves its click nothing to do. */
  private drew = false;
  private repaint?: () => void;

  constructor(
    private readonly root: HTMLElement,
    private readonly look: GridLook,
    private readonly handlers: GridHandlers,
  ) {
    root.onpointerdown = (event) => this.startDrag(event);
    root.onclick = (event) => !this.drew && this.pressAt(event);
    root.onpointermove = (event) => this.movePointer(event);
    root.onpointerup = root.onpointercancel = () => this.endDrag();
    root.onpointerleave = () => handlers.point?.(undefined);
    root.onkeydown = (event) => this.takeKey(event);
    root.addEventListener("focusout", () => handlers.point?.(undefined));
    new ResizeObserver(() => this.fit()).observe(root, { box: "border-box" });
  }

  /** Whose drags draw. A finger that does not draw scrolls the page, and taps. */
  set draws(who: "nobody" | "mouse" | "anybody") {
    this.root.dataset.draws = who;
  }

  /** Room round each layer, which takes the place of the numbers. */
  set margins(margins: Margins | undefined) {
    this.room = margins;
    const lengths = margins?.map((cells) => `calc(var(--side) * ${cells})`) ?? [];
    this.root.style.setProperty("--margins", lengths.join(" "));
    this.root.classList.toggle("margined", margins !== undefined);
    this.fit();
  }

  /**
   * Gives the grid this size, and each cell's element to `paintCell`. A new size waits for the end
   * of a drag, since it would move other cells under the pointer.
   */
  paint(size: Cell, paintCell: (cell: Cell, view: HTMLElement) => void, plan?: Plan): void {
    const isResized = !same(size, this.size) || plan?.key !== this.plan?.key;
    this.repaint = isResized && this.dragging ? () => this.paint(size, paintCell, plan) : undefined;
    if (isResized && !this.dragging) this.layOut(size, plan);
    for (const [view, cell] of this.cells) paintCell(cell, view as HTMLElement);
  }

  /** Lays a picture over each layer. */
  cover(pictures: Element[]): void {
    this.overlays.forEach((overlay, layer) => {
      overlay.replaceChildren(...pictures.slice(layer, layer + 1));
    });
  }

  /** Gives these cells, and no others, a class. */
  mark(name: string, cells: Cell[]): void {
    for (const view of this.root.querySelectorAll(`.${name}`)) view.classList.remove(name);
    for (const cell of cells) this.views.get(keyOf(cell))?.classList.add(name);
  }

  private layOut(size: Cell, plan?: Plan): void {
    this.plan = plan;
    this.root.classList.toggle("shaped", plan !== undefined);
    const [rows, columns, layers] = (this.size = size);
    const hadFocus = this.root.contains(document.activeElement);
    this.views.clear();
    this.cells.clear();
    const views = cellsOf(size).map((cell) => {
      const view = make("div", { role: "gridcell", tabIndex: -1 });
      view.hidden = plan?.place(cell, view) === false;
      if (!view.hidden) this.views.set(keyOf(cell), view);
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
      if (plan) sheet.style.width = `calc(var(--side) * ${plan.width})`;
      if (plan) sheet.style.height = `calc(var(--side) * ${plan.height})`;
      if (this.look.numbered) sheet.append(numbers("rows", rows), numbers("columns", columns));
      return make("figure", {}, sheet, ...(caption ? [make("figcaption", {}, caption)] : []));
    });
    this.root.replaceChildren(make("div", { className: "layers" }, ...figures));
    this.fit();
    const [first] = this.views.values();
    const kept = this.views.has(keyOf(this.cursor)) ? this.cursor : this.cells.get(first);
    this.moveCursor(kept ?? [0, 0, 0], hadFocus);
  }

  /** Puts as many layers side by side as gives the largest cells. */
  private fit(): void {
    const [top, right, bottom, left] = this.room ?? [0, 0, 0, 0];
    const rows = top + (this.plan?.height ?? this.size[0]) + bottom;
    const columns = left + (this.plan?.width ?? this.size[1]) + right;
    const [, , layers] = this.size;
    const margin = FRAME + (this.look.numbered && !this.room ? NUMBER_MARGIN : 0);
    const width = this.root.offsetWidth - margin + LAYER_GAP;
    const height = this.root.offsetHeight - margin + LAYER_GAP;
    const below = LAYER_GAP + (layers > 1 ? CAPTION_HEIGHT : 0);
    const [least, most] = this.look.sides;
    const mostAcross = Math.floor(width / (least * columns + LAYER_GAP));
    let best = { side: least, across: Math.max(1, Math.min(layers, mostAcross)) };
    for (let down = layers; down >= 1; down--) {
      const across = Math.ceil(layers / down);
      const wide = (width / across - LAYER_GAP) / columns;
      const high = (height / Math.ceil(layers / across) - below) / rows;
      const side = Math.floor(Math.min(wide, high, most));
      if (side >= best.side) best = { side, across };
    }
    this.root.style.setProperty("--side", `${best.side}px`);
    this.root.style.setProperty("--across", String(best.across));
  }

  moveCursor(cell: Cell, focus = true): void {
    this.views.get(keyOf(this.cursor))?.setAttribute("tabindex", "-1");
    this.cursor = cell;
    const view = this.views.get(keyOf(cell));
    view?.setAttribute("tabindex", "0");
    if (focus) view?.focus({ preventScroll: this.dragging });
    this.handlers.select?.(cell);
  }

  /** Gives the cursor the keyboard, and scrolls nothing. */
  focus(): void {
    this.views.get(keyOf(this.cursor))?.focus({ preventScroll: true });
  }

  /** Moves the cursor for an arrow key. False for any other. */
  step(event: KeyboardEvent): boolean {
    const step = STEPS[event.key];
    if (!step) return false;
    event.preventDefault();
    let next = plus(this.cursor, step);
    while (isWithin(next, this.size) && !this.views.has(keyOf(next))) next = plus(next, step);
    this.moveCursor(isWithin(next, this.size) ? next : this.cursor);
    if (event.shiftKey) this.stroke?.(this.cursor);
    else this.stroke = undefined;
    this.handlers.point?.(this.cursor);
    return true;
  }

  private startDrag(event: PointerEvent): void {
    const { draws } = this.root.dataset;
    const mayDraw = draws === "anybody" || (draws === "mouse" && event.pointerType === "mouse");
    this.drew = mayDraw && event.button === 0 && this.cells.has(event.target);
    if (!this.drew) return;
    this.dragging = true;
    this.root.setPointerCapture(event.pointerId);
    this.pressAt(event);
  }

  private endDrag(): void {
    this.dragging = false;
    this.repaint?.();
  }

  private cellAt({ clientX, clientY }: MouseEvent): Cell | undefined {
    return this.cells.get(document.elementFromPoint(clientX, clientY));
  }

  private pressAt(event: MouseEvent): void {
    const cell = this.cells.get(event.target);
    if (!cell) return;
    this.moveCursor(cell);
    this.stroke = this.handlers.press?.(cell);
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
    if (this.step(event) || !this.handlers.press) return;
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    this.stroke = this.handlers.press(this.cursor);
    this.handlers.point?.(this.cursor);
  }
}
