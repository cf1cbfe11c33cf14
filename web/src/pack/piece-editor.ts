import type { Cell, Piece, Turn } from "tessera-puzzles";
import { CellGrid } from "../ui/cell-grid";
import { cellsOf, inReadingOrder, keyOf, same, sizeFor } from "../ui/cells";
import { button, element, enable, input, numberIn, select } from "../ui/dom";
import { planOf } from "../ui/tilings";
import type { Desk } from "../view";
import type { Tray } from "./tray";
import { checkBox, withoutPiece, withPiece, type PackWork } from "./work";

/** Room for the piece, and for it to grow by a cell to the right and downward. */
function canvasFor({ cells }: Piece, { grid, size: [, , boardLayers] }: PackWork): Cell {
  const [rows, columns, layers] = sizeFor(cells);
  const side = boardLayers > 1 ? 3 : grid === "square" ? 5 : 4;
  return [
    Math.max(side, rows + 1),
    Math.max(grid === "triangle" ? 2 * side + 1 : side, columns + 1),
    Math.max(layers, Math.min(boardLayers, layers + 1)),
  ];
}

function coloursOf({ cells, colours }: Piece): (cell: Cell) => number {
  const known = new Map(cells.map((cell, index) => [keyOf(cell), colours[index]]));
  return (cell) => known.get(keyOf(cell)) ?? 0;
}

/** The controls for the piece in hand. */
export function bindPieceEditor({ history, status }: Desk<PackWork>, tray: Tray): void {
  const [name, least, most] = [input("piece-name"), input("piece-least"), input("piece-most")];
  const turn = select("piece-turn");
  const inHand = () => history.work.pieces[tray.index];

  function change(part: Partial<Piece>, gesture?: unknown): void {
    history.change(withPiece(history.work, tray.index, part), gesture);
  }

  function startStroke(first: Cell): (cell: Cell) => void {
    const adding = !inHand()?.cells.some((cell) => same(cell, first));
    const stroke = (cell: Cell) => {
      const piece = inHand();
      if (!piece) return;
      const others = piece.cells.filter((other) => !same(other, cell));
      const cells = adding ? [...others, cell].sort(inReadingOrder) : others;
      try {
        checkBox(sizeFor(cells), "the piece");
        const colours = piece.colours.length > 0 ? cells.map(coloursOf(piece)) : [];
        change({ cells, colours }, stroke);
      } catch (error) {
        status.fail(error);
      }
    };
    stroke(first);
    return stroke;
  }

  const grid = new CellGrid(element("piece-shape"), { sides: [14, 34] }, { press: startStroke });
  grid.draws = "mouse";

  function show(): void {
    const piece = inHand();
    element("piece").hidden = !piece;
    enable(button("piece-remove"), piece !== undefined);
    if (!piece) return;
    if (name.value !== piece.name) name.value = piece.name;
    turn.value = piece.turn;
    least.value = String(piece.least);
    most.value = String(piece.most ?? "");
    element("piece-shape").style.setProperty("--piece", tray.colour);
    const filled = new Set(piece.cells.map(keyOf));
    const colourAt = coloursOf(piece);
    const size = canvasFor(piece, history.work);
    const paintCell = (cell: Cell, view: HTMLElement) => {
      view.ariaLabel = `Row ${cell[0]}, column ${cell[1]}`;
      view.textContent = colourAt(cell) > 0 ? `c${colourAt(cell)}` : "";
      view.ariaSelected = String(filled.has(keyOf(cell)));
    };
    grid.paint(size, paintCell, planOf(history.work.grid, cellsOf(size)));
  }

  /** The bound that was not typed gives way to the one that was. */
  function changeCount(typed: HTMLInputElement): void {
    const [low, high] = [numberIn(least), numberIn(most)];
    if (low === undefined || low === null || high === undefined) return;
    if (high === null || low <= high) change({ least: low, most: high });
    else change(typed === least ? { least: low, most: low } : { least: high, most: high });
  }

  name.oninput = () => change({ name: name.value }, `name of ${tray.index}`);
  turn.onchange = () => change({ turn: turn.value as Turn });
  least.onchange = () => changeCount(least);
  most.onchange = () => changeCount(most);
  button("piece-remove").onclick = ({ detail }) => {
    if (detail <= 1) history.change(withoutPiece(history.work, tray.index));
  };
  tray.onChange(show);
  show();
}
