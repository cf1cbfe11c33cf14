import queens from "../../../examples/queens.dlx?raw";
import { countCovers, readDlx, solveCover, whyNoCover } from "tessera-puzzles";
import type { Cell, CoverSolution } from "tessera-puzzles";
import { readPackFile } from "../pack/presets";
import { button, counted, element, enable, make, sentence, textArea } from "../ui/dom";
import { checkLength } from "../ui/files";
import { copyText } from "../ui/notice";
import { SourceBox } from "../ui/source-box";
import { Stepper } from "../ui/stepper";
import type { Desk, ViewKind } from "../view";
import { record, text as anyText } from "../work/schema";

/** An exact cover problem in DLX text, which may be bad. It has no board to show. */
interface CoverWork {
  text: string;
}

function mount({ history, status, save }: Desk<CoverWork>): void {
  const box = new SourceBox(textArea("cover-text"), (text) => history.change({ text }, box));
  const stepper = new Stepper<CoverSolution>("cover", status);

  async function summarise(work: CoverWork): Promise<void> {
    const isCurrent = () => history.work === work && !stepper.shown;
    try {
      checkLength(work.text.length);
      const { items, primaryItems, options } = await readDlx(work.text);
      if (!isCurrent()) return;
      const optional = items.length - primaryItems;
      const spare = optional > 0 ? `, ${optional} of them optional` : "";
      status.say(
        `${counted(options.length, "option")} on ${counted(items.length, "item")}${spare}.`,
      );
    } catch (error) {
      if (!isCurrent()) return;
      box.blame(error);
      status.fail(error);
    }
  }

  function show(solution: CoverSolution | undefined): void {
    const lines = solution?.items.map((option) => option.join(" ")) ?? [];
    element("cover-solution").replaceChildren(...lines.map((line) => make("li", {}, line)));
    enable(button("cover-copy"), solution !== undefined);
    button("cover-copy").onclick = () => copyText(`${lines.join("\n")}\n`, "the solution");
    if (!solution) void summarise(history.work);
  }

  async function explain(): Promise<void> {
    const reasons = await status.search("Looking for the cause", () =>
      whyNoCover(history.work.text),
    );
    status.warn(
      "No solution.",
      reasons.length > 0 ? reasons.map(sentence) : ["Every possibility was tried."],
    );
  }

  function pose(): void {
    const { text } = history.work;
    box.show(text);
    box.mark(0);
    stepper.pose({
      key: text,
      list: (options) => solveCover(text, options),
      count: (options) => countCovers(text, options),
      explain,
      show,
    });
  }

  button("cover-save").onclick = save;
  history.onChange(pose);
  pose();
}

/** The first options, as rows of a matrix. */
function matrixOf({ text }: CoverWork): Cell[] {
  const lines = text.split("\n", 200).filter((line) => /^\s*[^\s|]/.test(line));
  const [items = [], ...options] = lines.slice(0, 13).map((line) => line.trim().split(/[\s,]+/));
  const cellsIn = (option: string[], row: number) =>
    option.map((item): Cell => [row, items.indexOf(item), 0]);
  return options.flatMap(cellsIn).filter(([, column]) => column >= 0 && column < 12);
}

export const cover: ViewKind<CoverWork> = {
  name: "cover",
  under: "pack",
  schema: record({ text: anyText }),
  first: () => Promise.resolve({ text: queens }),
  mount,

  untitled: "Exact cover",
  describe: () => "Exact cover",
  sketch: (work) => [{ cells: matrixOf(work), colour: "var(--accent)" }],

  read: readPackFile,
  write: ({ text }) => Promise.resolve(text),
  extension: "dlx",
  hasComments: false,
};
