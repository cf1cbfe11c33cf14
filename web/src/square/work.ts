import type { Cell } from "tessera-puzzles";
import type { Patch } from "../ui/thumbnail";
import { flag, orElse, record, text } from "../work/schema";

export interface SquareWork {
  /** A tetromino file, which may be a bad one. */
  text: string;
  /** What the user's own program printed for it. */
  answer: string;
  /** Whether that must be the canonical layout. */
  canonical: boolean;
}

export const squareSchema = record<SquareWork>({
  text,
  answer: orElse(text, ""),
  canonical: orElse(flag, false),
});

export function workOn(file: string): SquareWork {
  return { text: file, answer: "", canonical: false };
}

/** Whether a text is meant as a tetromino file, though it may have faults. */
export function isMeantAsPieces(file: string): boolean {
  const lines = file.split("\n").filter((line) => line.trim() !== "");
  const rows = lines.filter((line) => /^\s*[#.]+\s*$/.test(line));
  return file.includes("#") && !file.includes("=") && rows.length * 2 > lines.length;
}

export function blocksIn(file: string): string[] {
  return file.split(/\n\s*\n/).filter((block) => block.trim() !== "");
}

/** The first four blocks, two by two. */
export function sketchOf({ text: file }: SquareWork, colours: string[]): Patch[] {
  const blocks = blocksIn(file.slice(0, 400)).slice(0, 4);
  return blocks.map((block, index) => {
    const cells = block.split("\n", 4).flatMap((line, row) => {
      return [...line.slice(0, 4).matchAll(/#/g)].map(({ index: column }) => ({ row, column }));
    });
    const top = 4.5 * (index >> 1) - Math.min(...cells.map(({ row }) => row));
    const left = 4.5 * (index & 1) - Math.min(...cells.map(({ column }) => column));
    return {
      cells: cells.map(({ row, column }): Cell => [top + row, left + column, 0]),
      colour: colours[index] ?? "",
    };
  });
}
