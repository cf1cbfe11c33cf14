import { expect, PHONE, tessera, test, versionOf, type App } from "./support";

/** A blank 4x4 as f-puzzles JSON, with these keys. */
function small(keys: object): string {
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  return JSON.stringify({ size: 4, grid, ...keys });
}

const CAGE = { killercage: [{ cells: ["R1C2", "R1C3", "R2C3"], value: "6" }] };

async function write(app: App, row: number, column: number, digit: string): Promise<void> {
  await app.cell("sudoku-board", row, column).click();
  await app.page.keyboard.press(digit);
}

test("a mix is generated as on the command line, and hints play it", async ({ app, page }) => {
  const link = tessera(
    "sudoku generate --variant jigsaw+killer --size 6 --level medium --seed 3 --format link",
  ).out;
  await app.visit("sudoku");
  await app.field("Size").selectOption("2x3");
  await app.field("Kind").selectOption("Jigsaw");
  await app.field("Mixed with").selectOption("Killer");
  await app.field("Level").selectOption("medium");
  await app.fill("Seed", "3");
  await app.press("Generate");
  await expect(app.name).toHaveText("Jigsaw + Killer, medium, seed 3");
  await expect(page.locator("#sudoku-rules")).toContainText("cage");
  const solution = tessera("sudoku solve -", link).out;
  expect(tessera("sudoku solve -", await app.copy("Copy SudokuPad link")).out).toBe(solution);

  await app.press("Hint");
  await expect(page.locator(".target").first()).toBeVisible();
  while (await app.button("Next step").isVisible()) await app.press("Next step");
  await app.press("Write it in");
  await expect(app.status).toHaveText("35 cells to fill.");
  expect(solution).toMatch(new RegExp(`^${await app.sudoku()}$`));
  await app.press("Rate");
  await expect(app.status).toContainText(/Medium: .*own scale/);
  await app.press("Solve");
  await expect(app.status).toContainText("Solved!");
  expect(await app.sudoku()).toBe(solution);
});

test("a pasted link opens in any view, and its rules decide clashes and notes", async ({
  app,
  page,
}) => {
  const file = small({ ...CAGE, antiknight: true, title: "<b>Small</b>", author: "Ann" });
  await app.visit("sudoku");
  await app.open("small.json", file);
  await expect(app.name).toHaveText("<b>Small</b>");
  const link = await app.copy("Copy SudokuPad link");
  await app.turnTo("Pack");
  await app.paste(link);
  await expect(page.locator("#sudoku-rules")).toContainText(/knight.*Set by Ann/);
  await expect(page.locator("#sudoku-board .overlay text")).toHaveText(["6"]);

  await app.press("Fill notes");
  await expect(app.cell("sudoku-board", 2, 1)).toHaveText("1234");
  await write(app, 0, 0, "2");
  await expect(page.locator(".peer")).toHaveCount(9);
  await expect(app.cell("sudoku-board", 2, 1)).toHaveText("134");
  await expect(page.locator(".clashing")).toHaveCount(0);
  await write(app, 0, 2, "4");
  await expect(app.cell("sudoku-board", 0, 2)).toHaveClass(/clashing/);
  await app.press("Restart");
  await expect.poll(() => app.sudoku()).toBe(".".repeat(16));
  await expect(page.locator("#sudoku-board .overlay text")).toHaveText(["6"]);
});

test("links, storage and files keep the rules, in a version that older pages refuse", async ({
  app,
  page,
}) => {
  await app.visit("sudoku");
  expect(versionOf(await app.copy("Copy link"))).toBe(2);
  await app.open("cage.json", small(CAGE));
  await expect(app.name).toHaveText("cage");
  await write(app, 3, 0, "2");
  const link = await app.copy("Copy link");
  expect(versionOf(link)).toBe(3);
  expect(await page.evaluate(() => Object.values<string>(localStorage))).toEqual([
    expect.stringContaining('"version":3'),
  ]);
  const saved = await app.download("Save file");
  expect(tessera("sudoku count -", saved).out).toBe(tessera("sudoku count -", small(CAGE)).out);

  for (const reopen of [
    () => app.reload(),
    () => page.goto(link),
    () => app.open("saved.txt", saved),
  ]) {
    await reopen();
    await expect.poll(() => app.sudoku()).toBe("............2...");
    await expect(page.locator("#sudoku-board .overlay text")).toHaveText(["6"]);
    await app.paste("1.3..4.2....43..");
    await expect(page.locator("#sudoku-rules")).toBeHidden();
    await expect(page.locator("#sudoku-board .overlay svg")).toHaveCount(0);
  }
});

test("an unknown rule is refused by name, and drawings get a warning", async ({ app, page }) => {
  await app.visit("square");
  await app.open("odd.json", small({ knapsack: [{ cells: ["R1C1"] }] }));
  await expect(app.notice).toContainText("knapsack");
  await app.open("drawn.json", small({ line: [{ lines: [["R1C1", "R2C2"]] }] }));
  await expect(app.notice).toContainText("drawings");
  await expect(page.locator("#sudoku-rules")).toContainText("drawings");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("clues stand in view beside their rows and columns", async ({ app, page }) => {
    const sandwichsum = [
      { cell: "R0C3", value: "5" },
      { cell: "R2C5", value: "2" },
    ];
    await app.visit("sudoku");
    await app.open("sandwich.json", small({ sandwichsum }));
    for (const [clue, row, column, down, right] of [
      ["5", 0, 2, -1, 0],
      ["2", 1, 3, 0, 1],
    ] as const) {
      const text = page.locator("#sudoku-board .overlay text", { hasText: clue });
      await expect(text).toBeInViewport({ ratio: 1 });
      const [from, to] = [
        await app.cell("sudoku-board", row, column).boundingBox(),
        await text.boundingBox(),
      ];
      if (!from || !to) throw new Error("it is not shown");
      const cells = (length: number) => Math.floor(length / from.width);
      expect([cells(to.y + to.height / 2 - from.y), cells(to.x + to.width / 2 - from.x)]).toEqual([
        down,
        right,
      ]);
    }
  });
});
