import { sudoku } from "tessera-puzzles";
import { button, capitalised, counted, input, numberIn, select, textArea } from "../ui/dom";
import type { Desk } from "../view";
import { ifAllowed } from "../work/storage";
import { blankWork, sizeOf, workOn, type SudokuWork } from "./work";

const SEEDS = 1_000_000_000;

/** A list whose choice outlasts a reload. */
function remembered(id: string): HTMLSelectElement {
  const field = select(id);
  const key = `tessera.choice.${id}`;
  const before = ifAllowed(() => localStorage.getItem(key));
  if ([...field.options].some(({ value }) => value === before)) field.value = before ?? "";
  field.addEventListener("change", () => ifAllowed(() => localStorage.setItem(key, field.value)));
  return field;
}

export async function generated(recipe: sudoku.Recipe): Promise<sudoku.Grid> {
  for await (const { puzzle } of sudoku.generate(recipe)) {
    const [grid] = await sudoku.read(puzzle);
    if (grid) return grid;
  }
  throw new Error("no such puzzle was found");
}

/** The ways to a new puzzle: generated, typed or pasted. */
export class Maker {
  private readonly size = remembered("sudoku-size");
  private readonly level = remembered("sudoku-level");

  constructor(private readonly desk: Desk<SudokuWork>) {
    const showLevel = () => (this.level.disabled = sizeOf(this.box) === 4);
    this.size.onchange = showLevel;
    showLevel();
    desk.status.bind("sudoku-generate", async () => {
      const seed = numberIn(input("sudoku-seed"));
      if (seed !== undefined) await this.generate(seed);
    });
    button("sudoku-blank").onclick = () => desk.begin(blankWork(this.box), "My sudoku");
    button("sudoku-read").onclick = () => desk.open(textArea("sudoku-text").value);
  }

  async generate(typed: number | null = null): Promise<void> {
    const { status } = this.desk;
    const { box } = this;
    const seed = typed ?? Math.floor(Math.random() * SEEDS);
    const level = this.level.disabled ? "easy" : (this.level.value as sudoku.Level);
    const puzzle = await status.search("Generating", (bounds) =>
      generated({ ...bounds, box, level, seed }),
    );
    this.desk.begin(workOn(puzzle), `${capitalised(level)}, seed ${seed}`);
    status.say(`A new ${level} puzzle with one solution.`, [
      `${counted(puzzle.cells.filter(Boolean).length, "clue")}; seed ${seed}.`,
    ]);
  }

  private get box(): sudoku.Box {
    return this.size.value.split("x").map(Number) as sudoku.Box;
  }
}
