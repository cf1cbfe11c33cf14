import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, inProject, read, test, type App } from "./support";

/** As version 1 wrote them. Every later page must open these. */
const samples = JSON.parse(read("tests/released/web-work.json")) as Record<
  string,
  { stored: string; link: string }
>;

const showsSample: Record<string, (app: App) => Promise<void>> = {
  square: (app) => expect(app.status).toContainText("2 pieces and 8 spare cells"),
  pack: async (app) => {
    await expect.poll(() => app.packing()).toBe("A1A1.\n...");
    await app.press("Count");
    await expect(app.status).toHaveText("2 solutions.");
  },
  sudoku: (app) => expect.poll(() => app.sudoku()).toBe("12...4..2......3"),
};

function linkTo(json: string): string {
  return `pack/${deflateSync(json).toString("base64url")}`;
}

for (const [view, check] of Object.entries(showsSample)) {
  test(`${view} opens stored work of version 1`, async ({ app, page }) => {
    const entry = [`tessera.${view}`, samples[view]?.stored ?? ""] as const;
    await page.addInitScript(([key, value]) => localStorage.setItem(key, value), entry);
    await app.visit(view);
    await check(app);
  });

  test(`${view} opens a link of version 1`, async ({ app }) => {
    await app.visit(samples[view]?.link ?? "");
    await check(app);
  });
}

test("work survives a reload, and a look at another's link", async ({ app, page }) => {
  await app.visit("pack");
  await app.fill("Title", "Mine");
  await app.visit(samples.pack?.link ?? "");
  await expect(app.field("Title")).toHaveValue("Dominoes");
  await app.visit("pack");
  await page.reload();
  await expect(app.field("Title")).toHaveValue("Mine");
});

test("a link carries the puzzle to a browser that has nothing stored", async ({ app, page }) => {
  await app.visit("pack");
  await app.preset("Calendar puzzle");
  await app.field("Date").fill("2028-02-28");
  await app.press("Hint");
  await expect.poll(() => app.packing()).toMatch(/[A-Z]/);
  const packing = await app.packing();
  await app.press("Copy link");
  await expect(app.notice).toContainText("link that carries");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect.poll(() => app.packing()).toBe(packing);
  await expect(app.field("Date")).toHaveValue(/-02-28$/);
});

test("a damaged link gives a message and a working page", async ({ app }) => {
  const cases = [
    [(samples.pack?.link ?? "").slice(0, -4), "damaged or cut short"],
    [linkTo('{"version":2,"work":{}}'), "version 2"],
    [linkTo('{"version":1,"work":{"board":7}}'), "not in the expected form"],
    [linkTo(" ".repeat(5 << 20)), "limit of 4 MiB"],
  ] as const;
  for (const [link, cause] of cases) {
    await app.visit(link);
    await expect(app.notice).toContainText(cause);
  }
  await app.press("Solve");
  await expect(app.status).toHaveText("Solution 1.");
});

test("damaged stored work gives a message and is set aside", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("tessera.pack", '{"version":1,"wo'));
  await app.visit("pack");
  await expect(app.notice).toHaveText("Your stored work could not be opened: it is damaged.");
  const aside = await page.evaluate(() => localStorage.getItem("tessera.pack.unread"));
  expect(aside).toBe('{"version":1,"wo');
});

test("the page takes at most 3 MB", () => {
  const root = inProject("build/web");
  const names = readdirSync(root, { recursive: true, encoding: "utf8" });
  const bytes = names.reduce((sum, name) => sum + statSync(join(root, name)).size, 0);
  expect(bytes).toBeLessThanOrEqual(3_000_000);
});
