import { sudoku } from "tessera-puzzles";
import { element, make, picture, sentence } from "../ui/dom";
import { copyText } from "../ui/notice";
import type { Desk } from "../view";
import type { Board } from "./board";
import { variantOf } from "./referee";
import type { SudokuWork } from "./work";

const { variants } = sudoku;

/** A cell of `rulesSvg`, in its units. */
const CELL = 40;

function paragraphs(className: string, texts: string[]): HTMLElement[] {
  return texts.filter(Boolean).map((text) => make("p", { className }, text));
}

/** Shows a variant's rules: as marks on the board, and in words beside it. */
export function bindRules({ history, status }: Desk<SudokuWork>, board: Board): void {
  const words = element("sudoku-words");

  async function show(): Promise<void> {
    const { work } = history;
    const puzzle = variantOf(work);
    element("sudoku-rules").hidden = !puzzle;
    words.replaceChildren();
    board.grid.cover([]);
    if (!puzzle) return;
    const [{ kind, rules, marks, warning }, svg] = await Promise.all([
      variants.describe(puzzle),
      variants.rulesSvg(puzzle),
    ]);
    if (history.work.variant !== work.variant) return;
    const drawn = picture(svg);
    // Clues that stand outside overflow into the board's margins.
    drawn.setAttribute("viewBox", `0 0 ${CELL * puzzle.size} ${CELL * puzzle.size}`);
    board.grid.cover([drawn]);
    words.replaceChildren(
      make("h3", {}, `Rules: ${kind}`),
      ...paragraphs("caution", warning ? [sentence(warning)] : []),
      ...paragraphs("", [...rules, marks]),
      ...paragraphs("aside", [
        puzzle.author && `Set by ${puzzle.author}.`,
        puzzle.ruleset && `In the setter's words: ${puzzle.ruleset}`,
      ]),
    );
  }

  status.bind("sudoku-link", async () => {
    const puzzle = variantOf(history.work);
    if (puzzle) await copyText(await variants.toLink(puzzle), "a link to SudokuPad");
  });
  history.onChange((opened) => opened && status.attempt(show));
  status.attempt(show);
}
