import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import * as js from "tessera-puzzles";
import { all, text } from "./support.js";

// The package behaves as JavaScript's users expect.

const ENDLESS = text("one-sided-pentominoes-9x10.toml");
const ROW = 'board = "1x6"\n' + '[[piece]]\nshape = "#"\n'.repeat(6);
const linesOf = (solutions: js.Solution[]) => solutions.map(({ rows }) => rows.join());

void test("bad input is refused with its line, and nothing is guessed", async () => {
  await assert.rejects(js.smallestSquare("....\n.##.\n.x#.\n....\n"), {
    name: "InputError",
    line: 3,
  });
  await assert.rejects(js.count('board = "2x2"\nnonsense = 1\n'), { name: "InputError", line: 2 });
  const domino = {
    name: "D",
    cells: [
      [0, 0],
      [0, 1],
    ],
  } as const;
  const good = { board: domino.cells, pieces: [domino] };
  assert.equal(await js.count(good), 1n);
  const faults: object[] = [
    { board: undefined },
    { board: [[0, 0.5]] },
    { board: [[0]] },
    { grid: "pentagon" },
    { pieces: [{ ...domino, turn: "spin" }] },
    { pieces: [{ ...domino, least: 2 ** 32 }] },
    { pinned: [{ piece: 4, cells: [[0, 0]] }] },
  ];
  for (const fault of faults) await assert.rejects(js.count({ ...good, ...fault }), js.InputError);
  await assert.rejects(js.readPuzzle(7 as unknown as string), TypeError);
  await assert.rejects(all(js.solve(good, { limit: -1 })), js.InputError);
});

void test("a search leaves the event loop free, and a signal stops it", async () => {
  const controller = new AbortController();
  const { signal } = controller;
  let ended: unknown;
  const reported = new Promise((onProgress) => {
    js.count(ENDLESS, { signal, onProgress }).then(
      onProgress,
      (reason: unknown) => (ended = reason),
    );
  });
  await reported;
  assert.equal(await js.count(ROW), 720n);
  assert.equal(ended, undefined);
  controller.abort("enough");
  await setTimeout(0);
  assert.equal(ended, "enough");
  await assert.rejects(js.solve(ROW, { signal }).next(), (reason) => reason === "enough");
  await assert.rejects(all(js.solve(ENDLESS, { signal: AbortSignal.timeout(200) })), {
    name: "TimeoutError",
  });
});

void test("what was cut short says so", async () => {
  await assert.rejects(js.count(ENDLESS, { timeLimit: 0.1 }), js.CutShort);
  let found = 0n;
  const list = async () => {
    for await (const solution of js.solve(ENDLESS, { timeLimit: 0.3 }))
      found += BigInt(solution.rows.length > 0);
  };
  await assert.rejects(
    list(),
    (error) => error instanceof js.CutShort && error.lowerBound === found,
  );
});

void test("an iterator gives the same to a slow reader, in pages, and without shared memory", async () => {
  const whole = linesOf(await all(js.solve(ROW)));
  assert.equal(new Set(whole).size, 720);
  assert.deepEqual(
    linesOf(await all(js.solve(ROW, { skip: 700, limit: 5 }))),
    whole.slice(700, 705),
  );

  const slow = js.solve(ROW);
  await slow.next();
  await setTimeout(1300);
  assert.deepEqual(linesOf(await all(slow)), whole.slice(1));

  const shared = SharedArrayBuffer;
  Reflect.deleteProperty(globalThis, "SharedArrayBuffer");
  try {
    assert.deepEqual(linesOf(await all(js.solve(ROW))), whole);
  } finally {
    globalThis.SharedArrayBuffer = shared;
  }
});

void test("many calls at once each get their own answer", async () => {
  const strip = (length: number) => `board = "2x${length}"\n[[piece]]\nshape = "##"\ncount = "any"`;
  const counts = await Promise.all(
    Array.from({ length: 40 }, (_, index) => js.count(strip(index + 1))),
  );
  assert.deepEqual(counts.slice(0, 2), [1n, 2n]);
  counts.slice(2).forEach((count, index) => assert.equal(count, counts[index] + counts[index + 1]));
});

void test("a script ends by itself, though it drops an endless iterator", () => {
  const script = `
    import { solve } from "tessera-puzzles";
    const puzzle = ${JSON.stringify(ENDLESS)};
    for await (const solution of solve(puzzle)) break;
    for (let again = 0; again < 6; again++) await solve(puzzle).next();
    console.log("done");`;
  const options = { input: script, timeout: 60_000, encoding: "utf8" } as const;
  assert.equal(execFileSync("node", ["--input-type=module"], options), "done\n");
});
