import type { Cell } from "../engine/protocol";

const SVG = "http://www.w3.org/2000/svg";

/** A small picture of a shape, its layers side by side, in a box of at least `side` cells. */
export function thumbnail(cells: Cell[], colour = "currentColor", side = 4): SVGSVGElement {
  const layerWidth = Math.max(0, ...cells.map((cell) => cell[1])) + 1.6;
  const xs = cells.map(([, column, layer]) => layer * layerWidth + column);
  const ys = cells.map(([row]) => row);
  const centred = (values: number[]) => {
    const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values) + 1] : [0, 0];
    const length = Math.max(side, high - low);
    return { start: (low + high - length) / 2, length };
  };
  const [x, y] = [centred(xs), centred(ys)];

  const squares = document.createElementNS(SVG, "path");
  squares.setAttribute("d", xs.map((left, i) => `M${left} ${ys[i] ?? 0}h1v1h-1z`).join(""));
  squares.setAttribute("fill", colour);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", [x.start, y.start, x.length, y.length].join(" "));
  svg.classList.add("thumbnail");
  svg.ariaHidden = "true";
  svg.append(squares);
  return svg;
}
