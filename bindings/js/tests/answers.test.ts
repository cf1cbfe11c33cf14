import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as js from "tessera-puzzles";
import { all, tessera, text, written } from "./support.js";

// The package's answers are the command line's.

interface Listed {
  solutions: { rows: string[]; level?: string }[];
}

const listed = (words: string) =>
  (JSON.parse(tessera(`${words} --format json`)) as Listed).solutions;
const rowsOf = (solutions: { rows: string[] }[]) => solutions.map(({ rows }) => rows);

void test("the smallest square, its picture and its check", async () => {
  for (const file of [text("sample.txt"), tessera("random 14 --seed 5")]) {
    const square = await js.smallestSquare(file);
    const printed = tessera("square -", file);
    assert.equal(`${square.rows.join("\n")}\n`, printed);
    assert.equal(await js.squareSvg(square), tessera("square - --format svg", file));
    assert.equal((await js.checkAnswer(file, printed, { canonical: true })).verdict, "right");
    assert.equal((await js.checkAnswer(file, printed.replace("A", "."))).verdict, "invalid");
  }
  const { pieces } = await js.readPuzzle(text("smallest-square.toml"));
  const { side } = await js.smallestSquareFor(pieces);
  assert.equal(side, tessera("square smallest-square.toml").trim().split("\n").length);
});

void test("counts, solutions and pictures on every grid", async () => {
  for (const name of [
    "pentominoes-3x20",
    "soma",
    "tetrahexes-4x7",
    "hexiamonds-6x6",
    "kanoodle-pyramid",
  ]) {
    const file = `${name}.toml`;
    const puzzle = await js.readPuzzle(text(file));
    assert.equal(
      await js.count(puzzle, { symmetry: "all" }),
      BigInt(tessera(`count ${file} --distinct`)),
    );
    const solutions = await all(js.solve(puzzle, { limit: 3 }));
    assert.deepEqual(rowsOf(solutions), rowsOf(listed(`solve ${file} --limit 3`)));
    assert.equal(await js.packingSvg(puzzle, solutions[0]), tessera(`solve ${file} --format svg`));
    const pinned = await js.readPlacements(puzzle, await js.toText(puzzle, solutions[0]));
    assert.ok(await js.isFinished({ ...puzzle, pinned }));
    assert.equal(
      await js.count(await js.toToml(puzzle), { symmetry: "all" }),
      BigInt(tessera(`count ${file} --distinct`)),
    );
  }
});

void test("a count past 64 bits, and exact cover", async () => {
  assert.equal(
    await js.count(text("any-dominoes-16x16.toml")),
    BigInt(tessera("count any-dominoes-16x16.toml")),
  );
  const queens = await js.readDlx(text("queens.dlx"));
  assert.equal(await js.countCovers(queens), BigInt(tessera("count queens.dlx")));
  assert.equal(BigInt((await all(js.solveCover(queens))).length), await js.countCovers(queens));
});

void test("files, in any encoding and gzipped in any way", async () => {
  const soma = text("soma.toml");
  const utf16 = Buffer.from(`\uFEFF${soma.replaceAll("\n", "\r\n")}`, "utf16le");
  assert.deepEqual(await js.readPuzzle(utf16), await js.readPuzzle(soma));
  for (const format of ["cnf", "lp", "dlx", "toml", "xmpuzzle"] as const) {
    assert.deepEqual(
      Buffer.from(await js.exportPuzzle(soma, format)),
      written("export soma.toml", `out.${format}`),
    );
  }
  const xml = await js.decodeText(await js.exportPuzzle(soma, "xmpuzzle"));
  const puzzle = await js.readBurrTools(xml);
  const long = xml + " ".repeat(100_000);
  for (let cut = 0; cut < 90; cut++) {
    const parts = [long.slice(0, 7 * cut), long.slice(7 * cut)];
    const packed = Buffer.concat(parts.map((part) => gzipSync(part, { level: cut % 10 })));
    assert.deepEqual(await js.readBurrTools(packed), puzzle);
    await assert.rejects(js.readBurrTools(packed.subarray(0, -1 - cut)), /damaged or cut short/);
    packed[packed.length - 1 - (cut % 8)] ^= 1;
    await assert.rejects(js.readBurrTools(packed), /damaged or cut short/);
  }
});

void test("taking apart", async () => {
  const burr = await js.readPuzzle(text("burr.toml"));
  assert.equal(await js.countApart(burr), BigInt(tessera("count burr.toml --apart")));
  const [first] = await all(js.solveApart(burr, { limit: 1 }));
  const [expected] = listed("solve burr.toml --apart");
  assert.deepEqual([first.rows, first.level], [expected.rows, expected.level]);
  assert.deepEqual((await js.takeApart(burr, first)).moves, first.moves);
  assert.equal(
    (await js.hardest(burr)).solutions[0].level,
    listed("solve burr.toml --hardest")[0].level,
  );
  assert.equal(
    await js.stepsSvg(burr, first, first),
    tessera("solve burr.toml --apart --view steps --format svg"),
  );
});

void test("sweeps and challenges", async () => {
  const table = await js.sweep(text("any-dominoes-8x8.toml"), { boards: "2..3x1..6" });
  assert.equal(
    await js.sweepCsv(table),
    tessera("count any-dominoes-8x8.toml --board 2..3x1..6 --format csv"),
  );
  assert.equal(table.rows[5].solutions, 13n);

  const { challenges } = await js.makeChallenges(text("kanoodle.toml"), { count: 5, seed: 7 });
  const printed = JSON.parse(
    tessera("challenges kanoodle.toml --count 5 --seed 7 --format json"),
  ) as { challenges: { start: string[] }[] };
  assert.deepEqual(
    challenges.map(({ start }) => start.rows),
    printed.challenges.map(({ start }) => start),
  );
  assert.match(await js.challengeSvg(text("kanoodle.toml"), challenges[0]), /<svg/);
});

void test("pieces to print and to cut", async () => {
  const file = "tetrahexes-4x7.toml";
  for (const format of ["stl", "svg", "dxf"] as const) {
    const { files } = await js.makePieces(text(file), format, { cell: 9, tray: true });
    assert.deepEqual(
      Buffer.from(files[0]),
      written(`export ${file} --cell 9mm --tray`, `out.${format}`),
    );
  }
});

void test("sudoku", async () => {
  const made = await all(js.sudoku.generate({ count: 4, level: "hard", seed: 3, clues: [26, 30] }));
  const lines = tessera("sudoku generate --count 4 --level hard --seed 3 --clues 26..30");
  assert.equal(made.map(({ puzzle }) => `${puzzle}\n`).join(""), lines);
  const answers = await js.sudoku.solveAll(lines);
  assert.deepEqual(
    answers.map(({ solution }) => solution),
    made.map(({ solution }) => solution),
  );
  const [{ puzzle }] = made;
  assert.deepEqual(
    [await js.sudoku.rate(puzzle)],
    JSON.parse(tessera("sudoku rate --format json", puzzle)),
  );
  assert.equal(await js.sudoku.count(".".repeat(16)), 288n);
  assert.equal(await js.sudoku.count(".".repeat(81), { limit: 1000 }), 1000n);
  assert.equal(new Set(await all(js.sudoku.solutions(".".repeat(16)))).size, 288);
});
