// Times the page, from an action to its answer, beside the command line's portable build.

import type { Page } from "@playwright/test";
import { expect, read, tessera, test, type App } from "../tests/support";

interface Job {
  name: string;
  view: string;
  command: string;
  input?: string;
  prepare(app: App): Promise<void>;
  /** The id of the button that starts it. */
  button: string;
}

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/** As a tetromino file. The table has a hex digit for each row of a piece. */
function firstHardCase(): string {
  const [, masks = ""] = /^hard\t(.+)\t/m.exec(read("bench/square_cases.tsv")) ?? [];
  const bits = (digit: string) => `${parseInt(digit, 16).toString(2).padStart(4, "0")}\n`;
  return masks.replace(/\w/g, bits).replaceAll(" ", "\n").replaceAll("0", ".").replaceAll("1", "#");
}

function counting(name: string, file: string): Job {
  return {
    name,
    view: "pack",
    command: `count examples/${file}.toml`,
    prepare: (app) => app.open("puzzle.toml", read(`examples/${file}.toml`)),
    button: "pack-count",
  };
}

function squaring(name: string, input: string): Job {
  return {
    name,
    view: "square",
    command: "square -",
    input,
    async prepare(app) {
      await app.open("pieces.txt", input);
      await expect(app.status).toContainText(`${input.split("\n\n").length} pieces`);
      await app.press("Remove all");
    },
    button: "undo",
  };
}

function generating(name: string, box: string, level: string): Job {
  return {
    name,
    view: "sudoku",
    command: `sudoku generate --box ${box} --level ${level} --seed 1`,
    async prepare(app) {
      await app.field("Size").selectOption(box);
      await app.field("Level").selectOption(level);
      await app.fill("Seed", "1");
    },
    button: "sudoku-generate",
  };
}

function rating(name: string, input: string): Job {
  return {
    name,
    view: "sudoku",
    command: "sudoku rate -",
    input,
    prepare: (app) => app.open("sudoku.txt", input),
    button: "sudoku-rate",
  };
}

/** The time to the answer, and the longest that the page went without a turn, in milliseconds. */
function timeInPage(page: Page, { view, button }: Job): Promise<[number, number]> {
  return page.locator(`#${view} .status`).evaluate(
    (status, id) =>
      new Promise<[number, number]>((resolve) => {
        const started = performance.now();
        let [last, pause] = [started, 0];
        const timer = setInterval(() => {
          pause = Math.max(pause, performance.now() - last);
          last = performance.now();
        }, 10);
        let searched = false;
        const observer = new MutationObserver(() => {
          searched ||= status.ariaBusy === "true";
          if (!searched || status.ariaBusy === "true") return;
          const time = performance.now() - started;
          // One search may follow another.
          setTimeout(() => {
            if (status.ariaBusy === "true") return;
            observer.disconnect();
            clearInterval(timer);
            resolve([time, pause]);
          });
        });
        observer.observe(status, { attributeFilter: ["aria-busy"] });
        document.getElementById(id)?.click();
      }),
    button,
  );
}

function timeNative({ command, input }: Job): number {
  const started = performance.now();
  const { out, err } = tessera(`${command} --threads 1`, input, { TESSERA_ISA: "portable" });
  expect(out, err).not.toBe("");
  return performance.now() - started;
}

test("speed", async ({ app, page }) => {
  const jobs = [
    counting("Count Kanoodle", "kanoodle"),
    counting("Count pentominoes in 3x4x5", "pentominoes-3x4x5"),
    counting("Count the Bedlam cube", "bedlam"),
    counting("Count any tetrominoes in 8x8", "any-tetrominoes-8x8"),
    squaring("Smallest square, first `hard` case", firstHardCase()),
    generating("Generate a hard 25x25 sudoku", "5x5", "hard"),
    rating("Rate Arto Inkala's sudoku of 2012", INKALA),
  ];
  console.log("| Job | Native, portable | Page | Ratio | Longest pause |\n|---|--:|--:|--:|--:|");
  for (const job of jobs) {
    await app.visit(job.view);
    let [native, web, longestPause] = [Infinity, Infinity, 0];
    for (let round = 0; round < ROUNDS; round++) {
      native = Math.min(native, timeNative(job));
      await job.prepare(app);
      await page.waitForTimeout(300);
      const [time, pause] = await timeInPage(page, job);
      web = Math.min(web, time);
      longestPause = Math.max(longestPause, pause);
    }
    const ms = (time: number) => `${time.toFixed(0)} ms`;
    const row = [job.name, ms(native), ms(web), (web / native).toFixed(1), ms(longestPause)];
    console.log(`| ${row.join(" | ")} |`);
  }
});
