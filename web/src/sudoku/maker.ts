import { sudoku } from "tessera-puzzles";
import { button, capitalised, counted, input, numberIn, select, textArea } from "../ui/dom";
import type { Desk } from "../view";
import { ifAllowed } from "../work/storage";
import { blankWork, sizeOf, workOn, workOnVariant, type SudokuWork } from "./work";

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

const NOT_FOUND = "no such puzzle was found";

export async function generated(recipe: sudoku.Recipe): Promise<SudokuWork> {
  for await (const { puzzle } of sudoku.generate(recipe)) {
    const [grid] = await sudoku.read(puzzle);
    if (grid) return workOn(grid);
  }
  throw new Error(NOT_FOUND);
}

async function generatedVariant(recipe: sudoku.variants.Recipe): Promise<SudokuWork> {
  for await (const { puzzle } of sudoku.variants.generate(recipe)) return workOnVariant(puzzle);
  throw new Error(NOT_FOUND);
}

/** The ways to a new puzzle: generated, typed or pasted. */
export class Maker {
  private readonly size = remembered("sudoku-size");
  private readonly level = remembered("sudoku-level");
  private readonly kind = remembered("sudoku-kind");
  private readonly mix = remembered("sudoku-mix");

  constructor(private readonly desk: Desk<SudokuWork>) {
    this.size.onchange = this.kind.onchange = () => this.showChoices();
    this.showChoices();
    desk.status.bind("sudoku-generate", async () => {
      const seed = numberIn(input("sudoku-seed"));
      if (seed !== undefined) await this.generate(seed);
    });
    button("sudoku-blank").onclick = () => desk.begin(blankWork(this.box), "My sudoku");
    button("sudoku-read").onclick = () => desk.open(textArea("sudoku-text").value);
  }

  async generate(typed: number | null = null): Promise<void> {
    const { status } = this.desk;
    const { box, kinds } = this;
    const seed = typed ?? Math.floor(Math.random() * SEEDS);
    const level = this.level.disabled ? "easy" : (this.level.value as sudoku.Level);
    const variant = kinds.map(({ value }) => value).join("+") as sudoku.variants.Recipe["variant"];
    const work = await status.search("Generating", (bounds) =>
      kinds.length > 0
        ? generatedVariant({ ...bounds, variant, size: sizeOf(box), level, seed })
        : generated({ ...bounds, box, level, seed }),
    );
    const name = [kinds.map(({ text }) => text).join(" + "), level, `seed ${seed}`];
    this.desk.begin(work, capitalised(name.filter(Boolean).join(", ")));
    status.say(`A new ${level} puzzle with one solution.`, [
      `${counted(work.clues.filter(Boolean).length, work.variant ? "given digit" : "clue")}; seed ${seed}.`,
    ]);
  }

  /** Variants end at 16 × 16. */
  private showChoices(): void {
    const size = sizeOf(this.box);
    this.level.disabled = size === 4;
    this.kind.disabled = size > 16;
    this.mix.disabled = this.kind.disabled || this.kind.value === "";
    for (const option of this.mix.options) {
      option.disabled = option.value !== "" && option.value === this.kind.value;
    }
    if (this.mix.value === this.kind.value) this.mix.value = "";
  }

  private get kinds(): HTMLOptionElement[] {
    return [this.kind, this.mix].flatMap(({ disabled, value, selectedOptions }) =>
      disabled || value === "" ? [] : [...selectedOptions],
    );
  }

  private get box(): sudoku.Box {
    return this.size.value.split("x").map(Number) as sudoku.Box;
  }
}
