import { makePieces } from "tessera-puzzles";
import { button, enable, input, numberIn, sentence } from "../ui/dom";
import type { Desk } from "../view";
import { isSolid, type PackWork } from "./work";

const TYPES = { stl: "model/stl", svg: "image/svg+xml" };

/** Files of the pieces, for a printer or a laser cutter. */
export function bindMaking({ history, status, saveAs }: Desk<PackWork>): void {
  async function make(format: keyof typeof TYPES): Promise<void> {
    const [cell, clearance, kerf] = ["cell", "clearance", "kerf"].map((name) =>
      numberIn(input(`make-${name}`)),
    );
    if (cell == null || clearance === undefined || kerf == null) return;
    const options = {
      cell,
      clearance: clearance ?? undefined,
      kerf: format === "svg" ? kerf : 0,
      tray: input("make-tray").checked,
    };
    const { files, warnings } = await status.search("Making the pieces", ({ signal }) =>
      makePieces(history.work, format, { ...options, signal }),
    );
    for (const file of files) saveAs(`-pieces.${format}`, TYPES[format], file);
    if (warnings.length > 0)
      status.warn("Saved the pieces, with a warning.", warnings.map(sentence));
    else status.say("Saved the pieces, at true size in millimetres.");
  }

  function show(): void {
    const { work } = history;
    enable(button("make-svg"), !isSolid(work) && work.grid !== "sphere");
  }

  status.bind("make-stl", () => make("stl"));
  status.bind("make-svg", () => make("svg"));
  history.onChange(show);
  show();
}
