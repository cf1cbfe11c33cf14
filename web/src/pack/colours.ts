import { pieceColours, type Puzzle } from "tessera-puzzles";
import { MOST_PIECES } from "./work";

/** The colour that the library gives an unpainted piece in each place of a puzzle. */
export function loadPalette(): Promise<string[]> {
  const pieces = Array.from({ length: MOST_PIECES }, () => ({ name: "", cells: [] }));
  return pieceColours({ board: [], pieces });
}

export function colourOf({ pieces }: Puzzle, index: number, palette: string[]): string {
  const paint = pieces[index]?.paint ?? "";
  return paint || (palette[index] ?? "currentColor");
}
