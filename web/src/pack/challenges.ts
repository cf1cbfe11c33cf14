import { makeChallenges } from "tessera-puzzles";
import { counted, select, sentence } from "../ui/dom";
import type { Desk } from "../view";
import { pinOf, type PackWork } from "./work";

const SEEDS = 1_000_000_000;

/** "New challenge": a new puzzle in which some of the pieces are given. */
export function bindChallenges(desk: Desk<PackWork>): void {
  const { history, status } = desk;
  status.bind("challenge-new", async () => {
    const work = { ...history.work, pinned: [], symmetry: "none" as const, apart: false };
    const level = Number(select("challenge-level").value);
    const seed = Math.floor(Math.random() * SEEDS);
    const {
      challenges: [challenge],
      notes,
    } = await status.search("Making a challenge", (bounds) =>
      makeChallenges(work, { ...bounds, level, seed }),
    );
    if (!challenge) {
      status.warn(`This puzzle gave no challenge of level ${level}.`, notes.map(sentence));
      return;
    }
    const pinned = challenge.start.placements.map((placement) => pinOf(placement, true));
    const missing = counted(challenge.solution.placements.length - pinned.length, "piece");
    desk.begin({ ...work, pinned }, `${work.title || "Challenge"}, level ${level}`);
    status.say(`Level ${level}: place the other ${missing}.`, [
      `There is one way to finish. Seed ${seed}.`,
    ]);
  });
}
