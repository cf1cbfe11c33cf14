import { InputError, packingSvg, readPuzzle, solidSvg, toToml } from "tessera-puzzles";
import { counted } from "../ui/dom";
import type { Patch } from "../ui/thumbnail";
import type { Desk, ViewKind } from "../view";
import { Board } from "./board";
import { bindDate } from "./calendar";
import { bindChallenges } from "./challenges";
import { colourOf } from "./colours";
import { bindMaking } from "./making";
import { bindPieceEditor } from "./piece-editor";
import { firstWork, readPackFile } from "./presets";
import { bindSetup } from "./setup";
import { Solver } from "./solver";
import { Tray } from "./tray";
import { packSchema, versionOf, type PackWork } from "./work";

function mount(desk: Desk<PackWork>): void {
  const tray = new Tray(desk);
  const board = new Board(desk, tray);
  new Solver(desk, board, tray);
  bindPieceEditor(desk, tray);
  bindSetup(desk);
  bindDate(desk);
  bindChallenges(desk);
  bindMaking(desk);
  desk.status.bind("pack-svg", async () => {
    const { work } = desk.history;
    const { placements } = board;
    const isTurned = board.solid.isShown && placements.length > 0;
    desk.savePicture(
      await (isTurned ? solidSvg(work, [{ placements }]) : packingSvg(work, { placements })),
    );
  });
}

/** The first layer of the board with the pieces placed on it, or else with the first piece. */
function sketch(work: PackWork, colours: string[]): Patch[] {
  const { grid, board, pieces, pinned, leftEmpty } = work;
  const shown = pinned.length > 0 ? pinned : [{ piece: 0, cells: pieces[0]?.cells ?? [] }];
  const patches = [
    { cells: board.map(({ at }) => at), colour: "var(--line)" },
    { cells: leftEmpty, colour: "var(--surface)" },
    ...shown.map(({ piece, cells }) => ({ cells, colour: colourOf(work, piece, colours) })),
  ];
  return patches.map(({ cells, colour }) => ({
    cells: cells.filter((at) => at[2] === 0),
    colour,
    grid,
  }));
}

async function write(work: PackWork): Promise<string> {
  if (work.pieces.some(({ cells }) => cells.length === 0))
    throw new InputError("a piece has no cells yet");
  const text = await toToml(work);
  await readPuzzle(text).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`a puzzle file cannot state it: ${error.message}`);
  });
  return text;
}

export const pack: ViewKind<PackWork> = {
  name: "pack",
  schema: packSchema,
  version: versionOf,
  first: firstWork,
  mount,

  untitled: "Untitled puzzle",
  title: ({ title }) => title,
  describe: ({ pieces, pinned }) =>
    `Pack, ${counted(pieces.length, "piece")}${pinned.length > 0 ? `, ${pinned.length} placed` : ""}`,
  sketch,

  read: readPackFile,
  write,
  extension: "toml",
  hasComments: true,
  shared: (work) => ({ ...work, aside: [] }),
};
