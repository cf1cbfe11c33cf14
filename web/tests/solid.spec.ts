import { swipe } from "./hand";
import { expect, PHONE, read, tessera, test, type App } from "./support";

function look(app: App): Promise<string> {
  return app.page
    .locator("#solid-canvas")
    .screenshot()
    .then((png) => png.toString("base64"));
}

/** Waits for the picture to differ from `before`, and gives it. */
async function changed(app: App, before: string): Promise<string> {
  await expect.poll(() => look(app)).not.toBe(before);
  return look(app);
}

test("three.js comes only with the 3D view, which turns and pulls apart", async ({ app, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => request.url().includes("/scene-") && fetched.push(request.url()));
  await app.visit("pack");
  await expect(app.radio("3D")).toBeHidden();
  await app.preset("Soma cube");
  await app.press("Solve");
  await expect(app.status).toContainText("Solution 1");
  expect(fetched).toEqual([]);
  await app.choose("3D");
  await expect(page.locator("#solid")).toHaveAttribute("aria-busy", "false");
  expect(fetched).toHaveLength(1);
  expect(await app.download("Download SVG")).toBe(
    tessera("solve examples/soma.toml --view solid --format svg").out,
  );

  const whole = await look(app);
  await app.field("Pull apart").fill("60");
  const pulled = await changed(app, whole);
  await page
    .locator("#solid-canvas")
    .dragTo(page.locator("#solid-canvas"), { targetPosition: { x: 90, y: 90 } });
  const turned = await changed(app, pulled);
  await page.locator("#solid-canvas").press("ArrowLeft");
  await changed(app, turned);
});

test("a burr is played move by move, as the command line takes it apart", async ({ app, page }) => {
  const printed = tessera("solve examples/burr.toml --apart --format json").out;
  const [solution] = (
    JSON.parse(printed) as {
      solutions: { level: string; moves: { pieces: string[]; direction: string }[] }[];
    }
  ).solutions;
  const moves = solution?.moves ?? [];
  await app.visit("pack");
  await app.open("burr.toml", read("examples/burr.toml"));
  await app.choose("3D");
  await app.field("Only those that come apart").check();
  await app.press("Solve");
  await expect(app.status).toContainText("Solution 1");
  await app.press("Show moves");
  await expect(app.status).toContainText(`Level ${solution?.level ?? ""}.`);
  const whole = await look(app);
  for (const [index, { pieces, direction }] of moves.entries()) {
    await app.press("Next move");
    await expect(app.status).toContainText(
      `Move ${index + 1} of ${moves.length}.Slide ${pieces.join(", ")} ${direction}`,
    );
    if (index === 0) await changed(app, whole);
  }
  await expect(app.button("Next move")).toBeDisabled();
  await app.press("Play");
  await expect(app.status).toContainText("Move 2 of");
  await app.press("Pause", "Hide the moves");
  await expect(page.getByRole("slider")).toBeVisible();
});

test("a cube sealed in a box does not come apart, and the page says so", async ({ app }) => {
  const box = ["###\n###\n###", "###\n#.#\n###", "###\n###\n###"].join("\n\n");
  await app.visit("pack");
  await app.open(
    "box.toml",
    `board = "3x3x3"\n[[piece]]\nshape = """\n${box}\n"""\n[[piece]]\nshape = "#"\n`,
  );
  await app.choose("3D");
  await app.press("Solve");
  await expect(app.status).toContainText("Solution 1");
  await app.press("Show moves");
  await expect(app.status).toContainText("Pieces A, B never part");
  await app.press("Find one that does");
  await expect(app.status).toContainText("no assembly comes apart");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger plays the pyramid, and turns it", async ({ app, page }) => {
    await app.visit("pack");
    await app.preset("Kanoodle pyramid");
    // A ball's outline has many corners.
    await expect(app.cell("pack-board", 2, 2)).toHaveCSS("clip-path", /(,.+?){16}/);
    await app.cell("pack-board", 2, 2).tap();
    await expect(app.status).toContainText("1 piece placed");
    await app.radio("3D").tap();
    await expect(page.locator("#solid")).toHaveAttribute("aria-busy", "false");
    const before = await look(app);
    await swipe(page.locator("#solid-canvas"), 40);
    await changed(app, before);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expect(app.status).toContainText("1 piece placed");
    await app.press("Lift all", "Hint");
    await expect(app.status).toContainText("can be finished");
  });
});
