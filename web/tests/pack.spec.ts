import type { Locator } from "@playwright/test";
import { expect, read, tessera, test, type App } from "./support";

const PENTOMINOES = "examples/pentominoes-6x10.toml";

async function expectCount(app: App, count: string): Promise<void> {
  await app.press("Count");
  await expect(app.status).toHaveText(`${BigInt(count).toLocaleString("en")} solutions.`);
}

async function expectPacking(app: App, packing: string | undefined): Promise<void> {
  await expect.poll(() => app.packing()).toBe(packing);
}

async function middleOf(cell: Locator): Promise<{ x: number; y: number }> {
  const box = await cell.boundingBox();
  if (!box) throw new Error("the cell is not shown");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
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
  await expect(page.locator("#pack-name")).toHaveText("Row");
  await app.press("Solve");
  await app.button("Next solution").focus();
  for (let number = 1; number < solutions.length; number++) {
    await app.status.getByText(new RegExp(`^Solution ${number}\\b`)).waitFor();
    await page.keyboard.press("Enter");
  }
  await expect(app.status).toHaveText("Solution 120 of 120.");
  await expectPacking(app, solutions.at(-1));
  await expect(app.button("Next solution")).toBeDisabled();
});

test("the calendar follows its date picker", async ({ app }) => {
  await app.preset("Calendar puzzle");
  await app.field("Date").fill("2030-05-01");
  const question = "examples/calendar.toml --leave May --leave 1";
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
  await app.press("Solve the rest");
  await expectPacking(app, tessera(`solve ${PENTOMINOES} --start -`, start).out);
});

test("no solution comes with the engine's reason", async ({ app }) => {
  await app.page.getByRole("radio", { name: "Erase" }).check();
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
  await page.getByRole("radio", { name: "Erase" }).check();
  await app.cell("pack-board", 4, 0).dragTo(app.cell("pack-board", 4, 3));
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
  await expect(page.locator("#pack-name")).toContainText("9x10");
  await app.press("Count");
  await expect(page.locator("#pack .figures")).toContainText(/solution|step/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  expect(page.workers()).toHaveLength(2);
  await app.press("Stop");
  await expect(app.status).toContainText("Stopped");
  await expect.poll(() => page.workers().length).toBe(1);
  await app.preset("Soma cube");
  await expectCount(app, tessera("count examples/soma.toml").out);
});

test("a bad or oversized file is refused, and the work stays", async ({ app, page }) => {
  await app.open("bad.toml", 'pieces = "soma"\nboard = """\n##\n#x\n"""\n');
  await expect(app.status).toContainText("bad.toml, line 4:");
  await app.open("long.toml", 'pieces = "pentominoes"\nboard = "1x257"\n');
  await expect(app.status).toContainText("256 a side");
  await expect(page.locator("#pack-name")).toHaveText("Pentominoes in 6x10");
});

test("names are only ever text", async ({ app, page }) => {
  const name = "<i>&amp;</i>";
  const names = `title = "${name}"\nlabels = "${name}"\n[[piece]]\nname = "${name}"`;
  await app.open("names.toml", `board = "1x1"\n${names}\nshape = "#"\n`);
  await expect(page.locator("#pack-name")).toHaveText(name);
  await app.press("Hint");
  await expect(app.status).toContainText(name);
  await expect(page.locator("#pack-board text")).toContainText("<i>");
  await expect(page.locator("i")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a finger places a piece and draws", async ({ app, page, context }) => {
    await app.button("Piece I").tap();
    await app.cell("pack-board", 5, 0).tap();
    await expectPacking(app, "..........\n".repeat(5) + "IIIII.....");

    await page.getByRole("radio", { name: "Optional" }).tap();
    const screen = await context.newCDPSession(page);
    for (const [type, row] of [
      ["touchStart", 0],
      ["touchMove", 3],
    ] as const) {
      const touchPoints = [await middleOf(app.cell("pack-board", row, 2))];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator("#pack-board [data-kind=optional]")).toHaveCount(4);
  });

  test("no view is wider than the screen", async ({ app, page }) => {
    for (const view of ["pack", "square", "sudoku"]) {
      await app.visit(view);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
  });
});
