import type { Locator } from "@playwright/test";
import { drag, wobblyClick } from "./hand";
import { expect, tessera, test, versionOf, type App } from "./support";

const PRESETS = {
  Tetrahexes: "tetrahexes-4x7",
  Hexiamonds: "hexiamonds-6x6",
  "Kanoodle pyramid": "kanoodle-pyramid",
};

/** The names on the board's cells in reading order, without the spaces that give a grid its shape. */
const lettersOf = (packing: string) => packing.replaceAll(/[^A-Za-z]/g, "");

async function expectPacking(app: App, packing: string): Promise<void> {
  await expect.poll(async () => lettersOf(await app.packing())).toBe(lettersOf(packing));
}

async function middleOf(cell: Locator): Promise<[number, number]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await cell.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

async function versionOfLink(app: App): Promise<number> {
  return versionOf(await app.copy("Copy link"));
}

test.beforeEach(({ app }) => app.visit("pack"));

test("hexagons, triangles and balls solve and count as on the command line", async ({ app }) => {
  for (const [name, file] of Object.entries(PRESETS)) {
    await app.field("Preset").selectOption(name);
    await expect(app.name).toContainText(name, { ignoreCase: true });
    await app.press("Solve");
    await expectPacking(app, tessera(`solve examples/${file}.toml`).out);
    await app.press("Count");
    const count = BigInt(tessera(`count examples/${file}.toml`).out);
    await expect(app.status).toHaveText(`${count.toLocaleString("en")} solutions.`);
  }
});

test("a puzzle of hexagons is drawn, played by hand and saved", async ({ app, page }) => {
  await app.preset("Blank hexagons", "Untitled");
  const [[x, y], [right], [below, lower]] = [
    await middleOf(app.cell("pack-board", 0, 0)),
    await middleOf(app.cell("pack-board", 0, 1)),
    await middleOf(app.cell("pack-board", 1, 0)),
  ];
  expect(Math.hypot(below - x, lower - y)).toBeCloseTo(right - x, 0);
  expect(below - x).toBeCloseTo((right - x) / 2, 0);

  await app.fill("Rows", "2");
  await app.choose("Erase");
  await drag(app.cell("pack-board", 0, 2), app.cell("pack-board", 0, 4));
  await drag(app.cell("pack-board", 1, 2), app.cell("pack-board", 1, 4));
  await drag(app.cell("piece-shape", 0, 0), app.cell("piece-shape", 0, 1));
  await app.fill("Most copies", "2");
  expect(tessera("count -", await app.download("Save file")).out).toBe("2");
  await app.choose("Place");
  await app.press("Rotate");
  await app.cell("pack-board", 0, 0).hover();
  await expect(page.locator(".ghost")).toHaveCount(2);
  for (const column of [0, 1]) await wobblyClick(app.cell("pack-board", 0, column));
  await expect(app.status).toContainText("Solved!");
  await app.reload();
  await expect(app.status).toContainText("Solved!");
});

test("a triangle takes a piece only as it points, and the piece can be turned to fit", async ({
  app,
}) => {
  await app.preset("Blank triangles", "Untitled");
  await wobblyClick(app.cell("piece-shape", 0, 0));
  await wobblyClick(app.cell("pack-board", 0, 1));
  await expect(app.status).toContainText("as it is turned");
  await app.press("Turn it");
  await expect(app.cell("pack-board", 0, 1)).toHaveAttribute("data-mark", "A");
});

test("a link needs a newer page only if an older one would misread it", async ({ app, page }) => {
  expect(await versionOfLink(app)).toBe(2);
  await app.open("red.toml", 'board = "1x1"\n[[piece]]\nshape = "#"\ncolour = "#ff0000"\n');
  await expect(app.name).toHaveText("red");
  await expect(page.locator("#pack-pieces path")).toHaveCSS("fill", "rgb(255, 0, 0)");
  expect(await versionOfLink(app)).toBe(3);
  await app.field("Preset").selectOption("Tetrahexes");
  await expect(app.name).toContainText(/tetrahexes/i);
  expect(await versionOfLink(app)).toBe(3);
  const stored = await page.evaluate(() => Object.values<string>(localStorage));
  expect(stored.filter((entry) => entry.includes('"hex"'))).toEqual([
    expect.stringContaining('"version":3'),
  ]);
  await page.goto(await app.copy("Copy link"));
  await expect(app.notice).toContainText("came from a link");
  await app.press("Solve");
  await expectPacking(app, tessera("solve examples/tetrahexes-4x7.toml").out);
});

test("a challenge is the command line's, keeps its start, and has one way to finish", async ({
  app,
  page,
}) => {
  await app.preset("Kanoodle");
  await app.field("Level").selectOption("2");
  await app.press("New challenge");
  await expect(app.name).toContainText("level 2");
  const seed = /Seed (\d+)/.exec((await app.status.textContent()) ?? "")?.[1] ?? "";
  const words = `challenges examples/kanoodle.toml --count 1 --level 2 --seed ${seed} --format json`;
  const [challenge] = (JSON.parse(tessera(words).out) as { challenges: { start: string[] }[] })
    .challenges;
  const start = challenge?.start.join("\n");
  await expect.poll(() => app.packing()).toBe(start);
  await page.locator('#pack-board [data-mark]:not([data-mark=""])').first().click();
  await expect(app.status).toContainText("is given");
  await app.press("Count");
  await expect(app.status).toHaveText("1 solution.");
  await app.press("Hint");
  await expect.poll(() => app.packing()).not.toBe(start);
  await app.reload();
  await app.press("Lift all");
  await expect.poll(() => app.packing()).toBe(start);
});

test("the pieces to print and to cut are the command line's", async ({ app }) => {
  await app.fill("Cell, mm", "9");
  await app.field("With a tray").check();
  const words = "export examples/pentominoes-6x10.toml --cell 9mm --tray";
  expect(await app.download("STL to print")).toBe(tessera(`${words} --format stl`).out);
  await app.fill("Kerf", "0.2");
  expect(await app.download("SVG to cut")).toBe(tessera(`${words} --kerf 0.2mm --format svg`).out);
  await app.preset("Soma cube");
  await expect(app.button("SVG to cut")).toBeDisabled();
});
