import assert from "node:assert/strict";
import { test } from "node:test";
import { InputError, sudoku } from "tessera-puzzles";
import { all, tessera } from "./support.js";

const { variants } = sudoku;
const at = (row: number, column: number) => ({ row, column });

void test("each variant is generated, solved, rated and written as on the command line", async () => {
  const kinds = [
    "windoku",
    "jigsaw",
    "x+killer",
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
    "antiknight",
  ] as const;
  for (const variant of kinds) {
    const [{ puzzle, solution, level }] = await all(
      variants.generate({ variant, level: "medium", seed: 4 }),
    );
    const link = tessera(
      `sudoku generate --variant ${variant} --level medium --seed 4 --format link`,
    );
    assert.deepEqual(await variants.read(link), [
      await variants.make(await variants.toFpuzzles(puzzle)),
    ]);
    assert.equal((await variants.solve(link)).solution, solution);
    assert.equal(tessera("sudoku solve", await variants.toLink(puzzle)), `${solution}\n`);
    assert.ok(await variants.isSolved(puzzle, solution));
    const rating = await variants.rate(link);
    assert.deepEqual([rating], JSON.parse(tessera("sudoku rate --format json", link)));
    assert.equal(rating.level, level);
    const { steps } = await variants.explain(puzzle);
    assert.equal(
      steps.filter(({ placed }) => placed).length,
      puzzle.cells.filter((digit) => digit === 0).length,
    );
    const { row = 0, column = 0, digit } = (await variants.hint(puzzle)).steps.at(-1)?.placed ?? {};
    assert.equal(digit, Number(solution[9 * (row - 1) + column - 1]));
    await assert.rejects(sudoku.solve(link), /is a variant/);
  }
});

void test("a variant is built from its parts, whose rows and columns count from 1", async () => {
  const puzzle = await variants.make({
    size: 4,
    cells: "1...............",
    rules: [
      { kind: "antiking" },
      { kind: "even", cells: [at(4, 1)] },
      { kind: "killer-cage", cells: [at(1, 1), at(1, 2)], value: 4 },
      { kind: "arrow", cells: [at(3, 3), at(4, 4)], others: [at(3, 3)] },
      { kind: "little-killer", outside: at(0, 2), step: [1, 1], value: 5 },
      { kind: "skyscraper", outside: at(2, 5), value: 2 },
    ],
  });
  const file = await variants.toFpuzzles(puzzle);
  for (const part of [
    '"antiking":true',
    '"even":[{"cell":"R4C1"',
    '"killercage"',
    '"arrow"',
    '"littlekillersum"',
    '"skyscraper"',
  ]) {
    assert.ok(file.includes(part), part);
  }
  assert.deepEqual(puzzle.rules[4].cells, [at(1, 3), at(2, 4)]);
  assert.deepEqual(await variants.clashes(puzzle, "12.............."), [at(1, 1), at(1, 2)]);
  assert.deepEqual((await variants.peers(puzzle))[5], [0, 1, 2, 4, 6, 7, 8, 9, 10, 13]);
  assert.match((await variants.describe(puzzle)).kind, /Killer/);
  assert.match(await variants.rulesSvg(puzzle), /viewBox="-40 -40 240 240"/);
  assert.equal(await variants.toGrid(puzzle), null);

  const x = {
    size: 4,
    rules: [{ kind: "rising-diagonal" }, { kind: "falling-diagonal" }],
  } as const;
  assert.equal(await variants.count(x), 48n);
  assert.equal(new Set(await all(variants.solutions(x))).size, 48);
  const [classic] = await sudoku.read("1.3..4.2....43..");
  assert.deepEqual(await variants.toGrid(classic), classic);
});

void test("a variant's faults are named, and no rule is dropped", async () => {
  const file = await variants.toFpuzzles({ size: 4 });
  const faults: [unknown, RegExp][] = [
    [{ size: 4, rules: [{ kind: "knapsack" }] }, /knapsack/],
    [{ size: 4, rules: [{ kind: "odd", cells: [at(5, 1)] }] }, /r5c1/],
    [{ size: 4, rules: [{ kind: "odd", cells: [[1, 1]] }] }, /row is missing/],
    [{ size: 4, cells: "12x" }, /line of digits/],
    [{ size: 17 }, /from 4 to 16/],
    [JSON.parse(file), /as text/],
    [file.replace("{", '{"knapsack":[{"cells":["R1C1"]}],'), /knapsack/],
  ];
  for (const [puzzle, message] of faults) {
    await assert.rejects(variants.count(puzzle as string), { name: "InputError", message });
  }
  await assert.rejects(variants.read(`${file}\n{"size":4,"grid":7}\n`), { line: 2 });
  await assert.rejects(all(variants.generate({ variant: "x+y" })), InputError);
});
