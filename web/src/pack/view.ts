import { clerk, InputError } from "../engine/engine";
import { button } from "../ui/dom";
import { download } from "../ui/files";
import type { ViewKind } from "../view";
import { Board } from "./board";
import { bindPieceEditor } from "./piece-editor";
import { firstWork, readWork } from "./presets";
import { bindSetup, fileStem } from "./setup";
import { Solver } from "./solver";
import { Tray } from "./tray";
import { packSchema, type PackWork } from "./work";

export const pack: ViewKind<PackWork> = {
  name: "pack",
  schema: packSchema,
  first: firstWork,
  mount(desk) {
    const { history, status } = desk;
    const tray = new Tray(desk);
    const board = new Board(desk, tray);
    new Solver(desk, board);
    bindPieceEditor(desk, tray);
    bindSetup(desk);

    button("pack-lift").onclick = () => history.change({ ...history.work, pinned: [] });
    button("pack-svg").onclick = () =>
      status.attempt(async () => {
        const puzzle = history.work;
        const svg = await clerk.ask("drawPack", { puzzle, placements: board.placements });
        download(`${fileStem(puzzle)}.svg`, "image/svg+xml", svg);
      });

    return async (text, name) => {
      if (/\.(xmpuzzle|dlx)$/i.test(name)) {
        throw new InputError("the page opens TOML puzzles; the command line reads this kind");
      }
      history.change(await readWork(text));
    };
  },
};
