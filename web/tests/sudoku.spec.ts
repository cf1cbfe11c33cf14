import { expect, tessera, test, type App } from "./support";

const generated = (flags: string) => tessera(`sudoku generate ${flags}`).out;

async function paste(app: App, text: string): Promise<void> {
  await app.field("rows of digits").fill(text);
  await app.press("Read");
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
});

test("rating, hint and solution are the command line's", async ({ app }) => {
  const puzzle = generated("--level extreme --seed 2");
  await paste(app, generated("--level extreme --seed 2 --format grid"));
  await expect.poll(() => app.sudoku()).toBe(puzzle);

  const [rating = "", level = "", effort = ""] = tessera("sudoku rate -", puzzle).out.split(" ");
  await app.press("Rate");
  await expect(app.status).toHaveText(new RegExp(`${level}: rated ${rating}.*${effort}\\.$`, "i"));
  await app.press("Hint");
  await expect(app.status).toContainText(tessera("sudoku explain --hint -", puzzle).out);
  await expect(app.page.locator(".hinted")).toHaveText(/\d/);
  await app.press("Solve");
  await expect.poll(() => app.sudoku()).toBe(tessera("sudoku solve -", puzzle).out);
});

test("a typed puzzle is played, and a wrong answer is pointed out", async ({ app, page }) => {
  const puzzle = generated("--size 4 --seed 1");
  const solution = tessera("sudoku solve -", puzzle).out;
  await app.field("Size").selectOption("2x2");
  await app.press("Type my own");
  await page.keyboard.type(puzzle);
  expect(await app.sudoku()).toBe(puzzle);

  const blank = puzzle.indexOf(".");
  await page.getByRole("radio", { name: "Answers" }).check();
  await app.cell("sudoku-board", Math.floor(blank / 4), blank % 4).click();
  await app.press(solution[blank] === "1" ? "2" : "1", "Hint");
  await expect(app.status).toContainText("differ from the solution");
  await expect(page.locator(".flawed")).toHaveCount(1);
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
  await expect(app.status).toContainText("Line 2:");
});

test("printing shows the grid alone", async ({ app, page }) => {
  const clues = (await app.sudoku()).replaceAll(".", "").split("");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#sheet svg")).toBeVisible();
  await expect(page.locator("#sheet text")).toHaveText(clues);
  await expect(page.locator("main")).toBeHidden();
});
