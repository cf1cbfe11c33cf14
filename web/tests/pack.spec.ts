import { drag, wobblyClick } from "./hand";
import { expect, read, tessera, test, type App } from "./support";

const PENTOMINOES = "examples/pentominoes-6x10.toml";

async function expectCount(app: App, count: string): Promise<void> {
  await app.press("Count");
  await expect(app.status).toHaveText(`${BigInt(count).toLocaleString("en")} solutions.`);
}

async function expectPacking(app: App, packing: string | undefined): Promise<void> {
  await expect.poll(() => app.packing()).toBe(packing);
}

test.beforeEach(({ app }) => app.visit("pack"));

test("solutions, their order, picture and count are the command line's", async ({ app }) => {
  const solutions = tessera(`solve ${PENTOMINOES} --limit 3`).out.split("\n\n");
  await app.press("Solve");
  await expectPacking(app, solutions[0]);
  expect(await app.download("Download SVG")).toBe(tessera(`solve ${PENTOMINOES} --format svg`).out);
  for (const solution of solutions.slice(1)) {
    await app.press("Next solution");
    await expectPacking(app, solution);
  }
  await app.press("Previous solution");
  await expectPacking(app, solutions[1]);
  await app.field("Solutions").selectOption("Distinct");
  await expectCount(app, tessera(`count ${PENTOMINOES} --distinct`).out);
});

test("stepping goes on past a batch, and ends at the last solution", async ({ app, page }) => {
  const puzzle = 'title = "Row"\nboard = "1x5"\n' + '[[piece]]\nshape = "#"\n'.repeat(5);
  const solutions = tessera("solve - --all", puzzle).out.split("\n\n");
  await app.open("row.toml", puzzle);
  await expect(app.name).toHaveText("Row");
  await app.press("Solve");
  await app.button("Next solution").focus();
  for (let number = 1; number < solutions.length; number++) {
    await app.status.getByText(new RegExp(`^Solution ${number}\\b`)).waitFor();
    await page.keyboard.press("Enter");
  }
  await expect(app.status).toHaveText("Solution 120 of 120.");
  await expectPacking(app, solutions.at(-1));
  await expect(app.button("Next solution")).toBeDisabled();
  await expect(app.button("Next solution")).toBeFocused();
});

test("the calendar takes any month and day", async ({ app }) => {
  await app.preset("Calendar puzzle");
  await app.field("Month").selectOption("Feb");
  await app.field("Day").selectOption("29");
  const question = "examples/calendar.toml --leave Feb --leave 29";
  await app.press("Solve");
  await expectPacking(app, tessera(`solve ${question}`).out);
  await expectCount(app, tessera(`count ${question}`).out);
});

test("Kanoodle, Soma and the jigsaw agree with the command line", async ({ app }) => {
  for (const [name, file] of Object.entries({ Kanoodle: "kanoodle", "Soma cube": "soma" })) {
    await app.preset(name);
    await app.press("Solve");
    await expectPacking(app, tessera(`solve examples/${file}.toml`).out);
  }
  await app.preset("Contest jigsaw");
  const fits = tessera("contest jigsaw examples/jigsaw.txt --all").out.split("\n\n");
  await expectCount(app, String(fits.length));
  await app.press("Solve");
  await expect.poll(async () => fits.includes(await app.packing())).toBe(true);
});

test("a piece placed by hand stays through a hint and the rest", async ({ app }) => {
  await app.press("Piece I", "Rotate");
  await app.cell("pack-board", 0, 0).hover();
  await expect(app.page.locator(".ghost")).toHaveCount(5);
  await app.cell("pack-board", 0, 0).click();
  await expectPacking(app, "I.........\n".repeat(5) + "..........");
  await app.press("Hint");
  await expect(app.status).toContainText("Placed piece");
  await expect.poll(async () => (await app.packing()).match(/[A-Z]/g)?.length).toBe(10);
  const start = await app.packing();
  await app.press("Finish");
  await expectPacking(app, tessera(`solve ${PENTOMINOES} --start -`, start).out);
});

test("no solution comes with the engine's reason", async ({ app }) => {
  await app.choose("Erase");
  await app.cell("pack-board", 0, 0).click();
  const reason = tessera("solve -", await app.download("Save file")).err.split("\n")[1] ?? "none";
  for (const action of ["Solve", "Count", "Hint"]) {
    await app.press(action);
    await expect(app.status).toContainText(reason.trim(), { ignoreCase: true });
  }
});

test("a puzzle is drawn with the mouse and the keyboard, with undo", async ({ app, page }) => {
  await app.preset("Blank board", "Untitled");
  await app.fill("Columns", "4");
  await app.choose("Erase");
  await drag(app.cell("pack-board", 4, 0), app.cell("pack-board", 4, 3));
  const erased = page.locator("#pack-board [data-kind=erase]");
  await expect(erased).toHaveCount(4);
  await app.press("Undo");
  await expect(erased).toHaveCount(0);
  await page.keyboard.press("Control+Shift+z");
  await expect(erased).toHaveCount(4);

  await app.cell("piece-shape", 0, 0).focus();
  for (const key of ["Space", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await app.fill("Most copies", "");
  await expectCount(app, "36");
  expect(tessera("count -", await app.download("Save file")).out).toBe("36");
  await app.field("Turning").selectOption("Fixed");
  await app.press("Count");
  await expect(app.status).toHaveText("1 solution.");
});

test("Stop ends a long search, and the next one works", async ({ app, page }) => {
  await app.open("long.toml", read("examples/one-sided-pentominoes-9x10.toml"));
  await expect(app.name).toContainText("9x10");
  await app.press("Count");
  await expect(page.locator("#pack .figures")).toContainText(/solution|step/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  expect(page.workers()).toHaveLength(2);
  await app.press("Stop");
  await expect(app.status).toContainText("Stopped");
  await expect(app.button("Count")).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(1);
  await app.preset("Soma cube");
  await expectCount(app, tessera("count examples/soma.toml").out);
});

test("names are only ever text", async ({ app, page }) => {
  const name = "<i>&amp;</i>";
  const names = `title = "${name}"\nlabels = "${name}"\n[[piece]]\nname = "${name}"`;
  await app.open("names.toml", `board = "1x1"\n${names}\nshape = "#"\n`);
  await expect(app.name).toHaveText(name);
  await app.press("Hint");
  await expect(app.status).toContainText("Solved!");
  await expect(page.locator("#pack-board text")).toContainText("<i>");
  expect(await app.puzzles()).toEqual([name]);
  await expect(page.locator("i")).toHaveCount(0);
});

test("a shown solution outlasts a press and a title, and Undo brings it back", async ({ app }) => {
  const second = tessera(`solve ${PENTOMINOES} --limit 2`).out.split("\n\n")[1];
  await app.press("Solve", "Next solution");
  await wobblyClick(app.cell("pack-board", 2, 2));
  await app.fill("Title", "Mine");
  await expect(app.status).toHaveText("Solution 2.");
  await expectPacking(app, second);
  await app.choose("Erase");
  await wobblyClick(app.cell("pack-board", 0, 0));
  await expectPacking(app, "..........\n".repeat(6).trim());
  await app.press("Undo");
  await expectPacking(app, second);
  await app.press("Hide the solution");
  await expectPacking(app, "..........\n".repeat(6).trim());
});

test("a press on the editor's last row or column changes one cell", async ({ app, page }) => {
  await app.preset("Blank board", "Untitled");
  const drawn = page.locator("#piece-shape [aria-selected=true]");
  for (const [count, [row, column]] of [
    [4, 1],
    [1, 4],
    [5, 5],
  ].entries()) {
    await wobblyClick(app.cell("piece-shape", row ?? 0, column ?? 0));
    await expect(drawn).toHaveCount(count + 1);
  }
  await expect(page.locator("#piece-shape [role=row]")).toHaveCount(7);
});

test("the last piece ends the puzzle, turned by a key from anywhere", async ({ app, page }) => {
  await app.open("two.toml", 'board = "2x2"\n[[piece]]\nshape = "##"\ncount = 2\n');
  await expect(app.name).toHaveText("two");
  await app.press("Count");
  await page.keyboard.press("r");
  await wobblyClick(app.cell("pack-board", 0, 0));
  await expect(app.status).toContainText("1 piece placed");
  await wobblyClick(app.cell("pack-board", 0, 1));
  await expectPacking(app, "A1A2\nA1A2");
  await expect(app.status).toContainText("Solved!");
  await app.reload();
  await expect(app.status).toContainText("Solved!");
});

test("a preset starts with Place, and its labels outlast erasing and resizing", async ({ app }) => {
  await app.choose("Erase");
  await app.preset("Calendar puzzle");
  await expect(app.radio("Place")).toBeChecked();
  const before = await app.download("Save file");
  await app.fill("Rows", "6");
  await app.fill("Columns", "5");
  await app.fill("Rows", "7");
  await app.fill("Columns", "7");
  expect(await app.download("Save file")).toBe(before);
  for (const tool of ["Erase", "Draw"]) {
    await app.choose(tool);
    await wobblyClick(app.cell("pack-board", 6, 2));
  }
  await expect(app.cell("pack-board", 6, 2)).toHaveText("31");
});

test("each of Bedlam's pieces has a colour of its own", async ({ app, page }) => {
  await app.preset("Bedlam cube");
  const colours = await page
    .locator("#pack-pieces path")
    .evaluateAll((paths) => paths.map(({ style }) => style.fill));
  expect(new Set(colours).size).toBe(13);
});

test("the evidence against a puzzle is written on its board", async ({ app, page }) => {
  const board = '"""\n.###\n####\n####\n###.\n"""';
  await app.open("chess.toml", `board = ${board}\n[[piece]]\nshape = "##"\ncount = 7\n`);
  await expect(app.name).toHaveText("chess");
  await app.press("Solve", "Proof");
  await expect(page.locator("#pack-argument")).toBeInViewport();
  const cells = await page.locator("#pack-board [role=gridcell]").allTextContents();
  const weightAt = (cell: number) => Number(cells[cell]);
  // Every domino takes the same weight, and seven of them do not make the board's.
  const domino = weightAt(5) + weightAt(6);
  expect([weightAt(1) + weightAt(5), weightAt(10) + weightAt(11)]).toEqual([domino, domino]);
  expect(cells.reduce((sum, weight) => sum + Number(weight), 0)).not.toBe(7 * domino);
});

test("a cell that a reason names is marked", async ({ app, page }) => {
  await app.open("island.toml", 'board = "###.#"\n[[piece]]\nshape = "##"\ncount = 2\n');
  await expect(app.name).toHaveText("island");
  await app.press("Solve");
  await expect(app.status).toContainText("0,4");
  await expect(app.cell("pack-board", 0, 4)).toHaveClass(/named/);
  await app.fill("Columns", "4");
  await expect(page.locator(".named")).toHaveCount(0);
});

test("pieces without a board get the smallest square", async ({ app }) => {
  const file = "examples/smallest-square.toml";
  const side = tessera(`square ${file}`).out.split("\n").length;
  await app.open("pieces.toml", read(file));
  await app.press("Find the smallest square");
  await expect(app.status).toHaveText(`The smallest square is ${side} × ${side}.`);
});
