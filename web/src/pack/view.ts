import { clerk } from "../engine/engine";
import { counted } from "../ui/dom";
import type { Patch } from "../ui/thumbnail";
import type { Desk, ViewKind } from "../view";
import { Board } from "./board";
import { bindDate } from "./calendar";
import { bindPieceEditor } from "./piece-editor";
import { firstWork, readPackFile } from "./presets";
import { bindSetup } from "./setup";
import { Solver } from "./solver";
import { Tray } from "./tray";
import { packSchema, type PackWork } from "./work";

function mount(desk: Desk<PackWork>): void {
  const tray = new Tray(desk);
  const board = new Board(desk, tray);
  new Solver(desk, board, tray);
  bindPieceEditor(desk, tray);
  bindSetup(desk);
  bindDate(desk);
  desk.status.bind("pack-svg", async () => {
    const packing = { puzzle: desk.history.work, placements: board.placements };
    desk.savePicture(await clerk.ask("drawPack", packing));
  });
}

/** The first layer of the board with the pieces placed on it, or else with the first piece. */
function sketch({ board, pieces, pinned, leftEmpty }: PackWork, colours: string[]): Patch[] {
  const shown = pinned.length > 0 ? pinned : [{ piece: 0, cells: pieces[0]?.cells ?? [] }];
  const patches = [
    { cells: board.map(({ at }) => at), colour: "var(--line)" },
    { cells: leftEmpty, colour: "var(--surface)" },
    ...shown.map(({ piece, cells }) => ({ cells, colour: colours[piece % colours.length] ?? "" })),
  ];
  return patches.map(({ cells, colour }) => ({ cells: cells.filter((at) => at[2] === 0), colour }));
}

export const pack: ViewKind<PackWork> = {
  name: "pack",
  schema: packSchema,
  first: firstWork,
  mount,

  untitled: "Untitled puzzle",
  title: ({ title }) => title,
  describe: ({ pieces, pinned }) =>
    `Pack, ${counted(pieces.length, "piece")}${pinned.length > 0 ? `, ${pinned.length} placed` : ""}`,
  sketch,

  read: readPackFile,
  write: (puzzle) => clerk.ask("writePack", { puzzle }),
  extension: "toml",
  hasComments: true,
  shared: (work) => ({ ...work, aside: [] }),
};
