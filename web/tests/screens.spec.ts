import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { swipe } from "./hand";
import { expect, inProject, PHONE, test } from "./support";

/** What must be in view together, besides the message line. */
const TOGETHER = {
  square: ["#square-picture", "#square-copy", "#square-palette"],
  pack: ["#pack-board .layers", "#pack-pieces", "#pack-rotate", "#pack-flip", "#pack-solve"],
  cover: ["#cover-solve"],
  sudoku: ["#sudoku-board .layers", "#sudoku-keys", "#sudoku-hint"],
};

const SCREENS = [
  { width: 390, height: 720 },
  { width: 320, height: 640 },
  { width: 720, height: 360 },
  { width: 1366, height: 657 },
  { width: 1024, height: 768 },
];

test("each view fits each screen, and its message stays in view", async ({ app, page }) => {
  for (const [view, parts] of Object.entries(TOGETHER)) {
    await app.visit(view);
    for (const screen of SCREENS) {
      await test.step(`${view} at ${screen.width}x${screen.height}`, async () => {
        await page.setViewportSize(screen);
        await page.evaluate(() => scrollTo(0, 0));
        for (const part of [...parts, `#${view} .status`, "#my-puzzles"]) {
          await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.width);
        await page.mouse.move(screen.width - 40, 200);
        await page.mouse.wheel(0, 300);
        await expect(app.status).toBeInViewport({ ratio: 0.99 });
      });
    }
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test.beforeEach(({ app }) => app.visit("pack"));

  test("a finger turns and places a piece, and draws", async ({ app, page }) => {
    await app.button("Piece I").tap();
    await app.button("Rotate").tap();
    await app.cell("pack-board", 0, 0).tap();
    await expect.poll(() => app.packing()).toBe("I.........\n".repeat(5) + "..........");
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await app.radio("Optional").tap();
    const side = (await app.cell("pack-board", 0, 2).boundingBox())?.height ?? 0;
    await swipe(app.cell("pack-board", 0, 2), 3 * side);
    await expect(page.locator("#pack-board [data-kind=optional]")).toHaveCount(4);
  });

  test("a scroll that starts on the board or the editor changes neither", async ({ app, page }) => {
    const scrolled = () => page.evaluate(() => scrollY);
    await swipe(app.cell("pack-board", 5, 5), -240);
    await expect.poll(scrolled).toBeGreaterThan(150);
    await app.cell("piece-shape", 4, 4).scrollIntoViewIfNeeded();
    const before = await scrolled();
    await swipe(app.cell("piece-shape", 1, 1), -120);
    await expect.poll(scrolled).toBeGreaterThan(before);
    await expect(app.status).toBeInViewport();
    await expect(app.button("Undo")).toBeDisabled();
    await app.cell("piece-shape", 3, 3).tap();
    await expect(page.locator("#piece-shape [aria-selected=true]")).toHaveCount(6);
  });
});

test("the last Undo keeps the keyboard, and a notice goes with the next change", async ({
  app,
  page,
}) => {
  await app.visit("square");
  await app.press("Add O1");
  await app.open("empty.txt", "");
  await expect(app.notice).toBeVisible();
  await app.button("Undo").focus();
  await page.keyboard.press("Enter");
  await expect(app.button("Undo")).toBeDisabled();
  await expect(app.button("Undo")).toBeFocused();
  await expect(app.notice).toBeHidden();
});

test("an engine that does not load is told of plainly, and tried again", async ({
  page,
  context,
}) => {
  await context.route("**/*.wasm", (route) => route.fulfill({ status: 503, body: "Busy" }));
  await page.goto("/");
  await expect(page.locator("#loading")).toContainText("The solver could not be loaded.");
  await expect(page.locator("body")).not.toContainText(/abort|wasm/i);
  await context.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#square .message")).toContainText("The smallest square is");
});

test("the first load takes at most 3.6 MB, and the 3D view 0.7 MB more", () => {
  const root = inProject("build/web");
  const names = readdirSync(root, { recursive: true, encoding: "utf8" });
  const bytesOf = (isLater: boolean) =>
    names
      .filter((name) => name.includes("/scene-") === isLater)
      .reduce((sum, name) => sum + statSync(join(root, name)).size, 0);
  expect(bytesOf(true)).toBeLessThanOrEqual(700_000);
  expect(bytesOf(false)).toBeLessThanOrEqual(3_600_000);
});
