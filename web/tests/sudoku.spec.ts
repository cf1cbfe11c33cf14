import { wobblyClick } from "./hand";
import { expect, tessera, test, type App } from "./support";

const generated = (flags: string) => tessera(`sudoku generate ${flags}`).out;

async function paste(app: App, text: string): Promise<void> {
  await app.field("rows of digits").fill(text);
  await app.press("Read");
}

async function typeMyOwn(app: App): Promise<void> {
  await app.field("Size").selectOption("2x2");
  await app.press("Type my own");
  await expect(app.radio("Clues")).toBeChecked();
}

/** The pencil marks of a cell. */
function notesAt(app: App, row: number, column: number) {
  return app.cell("sudoku-board", row, column).locator(".notes");
}

test.beforeEach(({ app }) => app.visit("sudoku"));

test("a seed gives the command line's puzzle at each size", async ({ app }) => {
  await app.fill("Seed", "7");
  const recipes = [
    ["2x2", 4, "easy"],
    ["2x3", 6, "medium"],
    ["3x3", 9, "expert"],
    ["4x4", 16, "easy"],
  ] as const;
  for (const [box, size, level] of recipes) {
    await app.field("Size").selectOption(box);
    if (size > 4) await app.field("Level").selectOption(level);
    await app.press("Generate");
    await expect
      .poll(() => app.sudoku())
      .toBe(generated(`--size ${size} --level ${level} --seed 7`));
  }
  await app.field("Level").selectOption("hard");
  await app.reload();
  await expect(app.field("Size")).toHaveValue("4x4");
  await expect(app.field("Level")).toHaveValue("hard");
});

test("rating, hint and solution are the command line's", async ({ app }) => {
  const puzzle = generated("--level extreme --seed 2");
  await paste(app, generated("--level extreme --seed 2 --format grid"));
  await expect.poll(() => app.sudoku()).toBe(puzzle);

  const [rating = "", level = "", effort = ""] = tessera("sudoku rate -", puzzle).out.split(" ");
  await app.press("Rate");
  await expect(app.status).toHaveText(new RegExp(`${level}: rated ${rating}.*${effort}\\.$`, "i"));
  await app.press("Hint");
  await expect(app.page.locator(".target").first()).toBeVisible();
  const hint = await app.status.locator(".detail").textContent();
  expect(tessera("sudoku explain --hint -", puzzle).out).toContain(hint);
  await app.press("Close the hint", "Solve");
  await expect.poll(() => app.sudoku()).toBe(tessera("sudoku solve -", puzzle).out);
});

test("a typed puzzle is played, and a wrong answer is pointed out", async ({ app, page }) => {
  const puzzle = generated("--size 4 --seed 1");
  const solution = tessera("sudoku solve -", puzzle).out;
  await typeMyOwn(app);
  await page.keyboard.type(puzzle.replaceAll(".", " "));
  expect(await app.sudoku()).toBe(puzzle);
  await app.press("Rate");
  await expect(app.status).toContainText("rated");
  await expect(app.radio("Answers")).toBeChecked();

  const blank = puzzle.indexOf(".");
  await app.cell("sudoku-board", Math.floor(blank / 4), blank % 4).click();
  await app.press(solution[blank] === "1" ? "2" : "1", "Hint");
  await expect(app.status).toContainText("differ from the solution");
  await expect(page.locator(".flawed:not(.clue)")).toHaveCount(1);
});

test("every no has its reason", async ({ app, page }) => {
  const cases = [
    ["1..1............", "repeat a digit", 2],
    ["123....4....2...", "marked clues cannot all hold", 3],
    ["................", "has 288 solutions", 0],
  ] as const;
  for (const [puzzle, reason, marked] of cases) {
    await paste(app, puzzle);
    await expect.poll(() => app.sudoku()).toBe(puzzle);
    await app.press("Solve");
    await expect(app.status).toContainText(reason);
    await expect(page.locator(".flawed")).toHaveCount(marked);
  }
  await paste(app, `# a comment\n${"1".repeat(80)}`);
  await expect(app.notice).toContainText("line 2:");
});

test("printing shows the grid alone", async ({ app, page }) => {
  const clues = (await app.sudoku()).replaceAll(".", "").split("");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#sheet svg")).toBeVisible();
  await expect(page.locator("#sheet text")).toHaveText(clues);
  await expect(page.locator("main")).toBeHidden();
});

test("clues are typed in reading order, through a reload", async ({ app, page }) => {
  const expectClues = (clues: string) =>
    expect.poll(() => app.sudoku()).toBe(clues.padEnd(16, "."));
  await typeMyOwn(app);
  for (const key of ["1", "4", "Backspace", "3"]) await page.keyboard.press(key);
  await expectClues("13");
  await app.press("0", "2", "4", "Erase");
  await page.keyboard.type(" 1");
  await expectClues("13.2.1");
  await app.reload();
  await app.press("4");
  await expectClues("13.2.14");
  await expect(page.locator(".clue")).toHaveCount(5);

  await page.goto(await app.copy("Copy link"));
  await expect(app.radio("Answers")).toBeChecked();
  await app.back();
  await expect(app.radio("Clues")).toBeChecked();
});

test("the keyboard reaches the selected cell after any button", async ({ app, page }) => {
  await paste(app, "1...............");
  await expect.poll(() => app.sudoku()).toHaveLength(16);
  await wobblyClick(app.cell("sudoku-board", 0, 1));
  for (const [button, digit] of [
    ["Rate", "2"],
    ["Copy link", "3"],
    ["Undo", "1"],
  ] as const) {
    await app.press(button);
    await page.keyboard.press(digit);
    await expect(app.cell("sudoku-board", 0, 1)).toHaveText(digit);
  }
  // Both cells clash, and only the selected one has a ring.
  await expect(page.locator(".clashing")).toHaveCount(2);
  const rings = await page
    .locator(".clashing")
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell, "::after").borderTopStyle));
  expect(rings).toEqual(["none", "solid"]);
  for (const key of ["ArrowDown", "4"]) await page.keyboard.press(key);
  await expect(app.cell("sudoku-board", 1, 1)).toHaveText("4");
});

test("notes are written by hand or on request, and give way to answers", async ({ app, page }) => {
  await paste(app, "1.....2.........");
  await expect(page.locator(".numbers")).toHaveText(["1234", "1234"]);
  await wobblyClick(app.cell("sudoku-board", 0, 3));
  await app.choose("Notes");
  await app.press("4", "1", "3", "1");
  await expect(notesAt(app, 0, 3)).toHaveText("34");
  await app.press("Fill notes");
  await expect(notesAt(app, 3, 0)).toHaveText("234");
  await expect(notesAt(app, 3, 3)).toHaveText("1234");
  await page.keyboard.type("/4");
  await app.reload();
  await expect(notesAt(app, 3, 3)).toHaveText("123");
  await expect(notesAt(app, 3, 0)).toHaveText("234");
});

test("a long hint goes a step at a time, on the board", async ({ app, page }) => {
  const puzzle =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  interface Spot {
    row: number;
    column: number;
    digit: number;
  }
  const { out } = tessera("sudoku explain - --format json", puzzle);
  const [{ steps }] = JSON.parse(out) as [
    { steps: { sentence: string; placed: Spot | null; removed: Spot[]; rests_on: Spot[] }[] },
  ];
  const last = steps.findIndex(({ placed }) => placed);
  const cellAt = ({ row, column }: Spot) => app.cell("sudoku-board", row - 1, column - 1);
  await paste(app, puzzle);
  await expect.poll(() => app.sudoku()).toBe(puzzle);
  await app.press("Hint");
  for (const [index, step] of steps.slice(0, 2).entries()) {
    await expect(app.status).toContainText(`Step ${index + 1} of ${last + 1}`);
    await expect(app.status.locator(".detail")).toHaveText(step.sentence);
    await expect(page.locator(".grounds")).toHaveCount(step.rests_on.length);
    await expect(page.locator("del")).toHaveCount(step.removed.length);
    for (const gone of step.removed) await expect(cellAt(gone)).toContainText(String(gone.digit));
    await app.press("Next step");
  }
  await app.press("Last step");
  expect(await app.sudoku()).toBe(puzzle);
  await app.press("Write it in");
  const { row = 0, column = 0, digit = 0 } = steps[last]?.placed ?? {};
  await expect(cellAt({ row, column, digit })).toHaveAttribute("data-digit", String(digit));
});

test("a game that a hint ends is solved, also after a reload", async ({ app }) => {
  await paste(app, "123434122143432.");
  await expect(app.status).toHaveText("1 cell to fill.");
  await app.press("Hint", "Write it in");
  await expect(app.status).toContainText("Solved!");
  await app.reload();
  await expect(app.status).toContainText("Solved!");
  await app.press("New puzzle");
  await expect(app.status).toContainText("A new easy puzzle");
  expect(await app.puzzles()).toHaveLength(2);
});
