import { App, expect, linkTo, released, test } from "./support";

const showsSample = {
  square: (app: App) => expect(app.status).toContainText("2 pieces and 8 spare cells"),
  pack: async (app: App) => {
    await expect.poll(() => app.packing()).toBe("A1A1.\n...");
    await app.press("Count");
    await expect(app.status).toHaveText("2 solutions.");
  },
  sudoku: (app: App) => expect.poll(() => app.sudoku()).toBe("12...4..2......3"),
};
const VIEWS = ["square", "pack", "sudoku"] as const;

/** Puts these in localStorage, and loads the page anew. */
async function store(app: App, items: Record<string, string>): Promise<void> {
  await app.page.evaluate((all) => void Object.assign(localStorage, all), items);
  await app.reload();
}

test.beforeEach(({ app }) => app.visit("pack"));

test("the stored work of version 1 becomes entries, once", async ({ app }) => {
  await store(app, Object.fromEntries(VIEWS.map((v) => [`tessera.${v}`, released[v].stored])));
  for (const view of VIEWS) {
    await app.visit(view);
    await showsSample[view](app);
  }
  await app.press("Restart");
  await app.reload();
  expect((await app.puzzles()).sort()).toEqual(["Dominoes", "Sudoku", "Tetrominoes"]);
});

test("the links of version 1 open, and add no entry", async ({ app }) => {
  for (const view of VIEWS) {
    await app.visit(released[view].link);
    await showsSample[view](app);
  }
  await app.press("Keep");
  expect(await app.puzzles()).toEqual(["Sudoku"]);
});

test("an edited link is a new entry, and Back returns to the one before", async ({ app }) => {
  await app.fill("Title", "Mine");
  await app.visit(released.pack.link);
  await app.fill("Title", "Theirs");
  await app.reload();
  await expect(app.name).toHaveText("Theirs");
  await app.back();
  await expect(app.name).toHaveText("Mine");
  expect(await app.puzzles()).toEqual(["Theirs", "Mine"]);
});

test("a linked set outlasts another view and a reload, and so does its Undo", async ({ app }) => {
  await app.visit(released.square.link);
  await app.turnTo("Sudoku");
  await app.reload();
  await app.turnTo("Smallest square");
  await showsSample.square(app);
  await app.press("Remove A", "Undo");
  await app.reload();
  await showsSample.square(app);
});

test("a link carries the puzzle to a browser that has nothing stored", async ({ app, page }) => {
  await app.preset("Calendar puzzle");
  await app.field("Month").selectOption("Feb");
  await app.press("Hint");
  await expect.poll(() => app.packing()).toMatch(/[A-Z]/);
  const packing = await app.packing();
  const link = await app.copy("Copy link");
  await page.evaluate(() => localStorage.clear());
  await app.reload();
  await app.paste(link);
  await expect.poll(() => app.packing()).toBe(packing);
  await expect(app.field("Month")).toHaveValue("Feb");
});

test("without a clipboard, the link is shown to be copied by hand", async ({ app, page }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await app.press("Copy link");
  await expect(page.getByLabel("Text to copy")).toHaveValue(/#pack\/[\w-]+$/);
});

test("entries are reopened, renamed, saved, deleted and brought back", async ({ app, page }) => {
  for (const preset of ["Soma cube", "Kanoodle", "Soma cube"]) await app.preset(preset);
  await app.press("My puzzles", "Rename Kanoodle");
  await page.keyboard.type("Beads\n");
  await expect(page.locator(".opener time")).toHaveCount(2);
  await expect(page.locator(".opener .thumbnail")).toHaveCount(2);
  expect(await app.download("Save Beads")).toContain('title = "Kanoodle');
  await app.button("Delete Soma cube").dblclick();
  await expect(app.name).toHaveText("Beads");
  await app.press("Close");
  expect(await app.puzzles()).toEqual(["Beads"]);
  await app.press("My puzzles", "Undo deleting Soma cube");
  await app.reload();
  await app.press("My puzzles", "Open Soma cube");
  await expect(app.name).toHaveText("Soma cube");
  expect(await app.puzzles()).toEqual(["Soma cube", "Beads"]);
});

test("a second tab's change to the same puzzle becomes a copy", async ({ app, context }) => {
  await app.fill("Title", "Shared");
  const other = new App(await context.newPage());
  await other.visit("pack");
  await app.fill("Rows", "5");
  await other.page.waitForFunction(() => Object.values(localStorage).join().includes("[5,10,1]"));
  await other.fill("Rows", "7");
  await expect(other.notice).toContainText("Another tab");
  for (const tab of [app, other]) await tab.reload();
  await expect(app.field("Rows")).toHaveValue("5");
  await expect(other.field("Rows")).toHaveValue("7");
  expect(await other.puzzles()).toEqual(["Shared (copy)", "Shared"]);
});

test("full storage is told of, offers the file, and catches up", async ({ app, page }) => {
  await app.preset("Calendar puzzle");
  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.preset("Blank board", "Untitled");
  await app.fill("Title", "Precious");
  await expect(app.notice).toContainText("storage is full");
  const file = await app.download("Save as a file");
  await app.press("My puzzles");
  await expect(app.button("Open Precious")).toContainText("not stored");
  await app.press("Delete Calendar puzzle");
  await expect(app.button("Open Precious")).not.toContainText("not stored");
  await page.evaluate(() => localStorage.clear());
  await app.reload();
  await app.open("precious.tessera", file);
  await expect(app.name).toHaveText("Precious");
});

test("a damaged link gives a message and a working page", async ({ app }) => {
  const cases = [
    [released.pack.link.slice(0, -4), "damaged or cut short"],
    [linkTo("pack", '{"version":4,"work":{}}'), "version 4"],
    [linkTo("pack", '{"version":1,"work":{"board":7}}'), "not in the expected form"],
    [linkTo("pack", " ".repeat(5 << 20)), "limit of 4 MiB"],
  ] as const;
  for (const [link, cause] of cases) {
    await app.visit(link);
    await expect(app.notice).toContainText(cause);
  }
  await app.press("Solve");
  await expect(app.status).toHaveText("Solution 1.");
});

test("stored work that cannot be read is told of, and kept", async ({ app, page }) => {
  const [damaged, newer] = ['{"version":1,"wo', '{"version":4}'];
  await store(app, { "tessera.pack": damaged, "tessera.puzzle.1": newer });
  await expect(app.notice).toHaveText("Your stored work could not be opened: it is damaged.");
  await app.fill("Title", "Mine");
  await app.press("My puzzles");
  await expect(page.getByRole("dialog")).toContainText("needs a newer page");
  const kept = await page.evaluate(() => Object.fromEntries(Object.entries<string>(localStorage)));
  expect(kept).toMatchObject({ "tessera.pack.unread": damaged, "tessera.puzzle.1": newer });
});
