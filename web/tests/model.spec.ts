// Random sequences of what a user does, in two tabs. Each state of a puzzle has a title of its own.
// The model knows which states the user made and has not knowingly moved on from: none may be gone.

import { App, expect, linkTo, released, test } from "./support";

const SEEDS = Number(process.env.SEEDS ?? 2);
const STEPS = 45;

/** Whole numbers below a bound, by the generator of Park and Miller. */
function randomFrom(seed: number): (below: number) => number {
  let state = seed * 7919;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

class Model {
  /** The states that must be stored. */
  readonly made = new Set<string>();
  /** What each state was edited from. */
  private readonly parents = new Map<string, string>();
  private titles = 0;

  /** Each is listed as often as it should happen. */
  readonly actions = [
    ...["edit", "edit", "edit", "edit", "undo", "undo", "redo"],
    ...["link", "link", "back", "back", "reload", "file", "turn", "reopen"],
  ] as const;

  async edit(tab: App): Promise<void> {
    const title = this.newTitle("Edit");
    this.parents.set(title, await shownIn(tab));
    await this.change(tab, () => tab.fill("Title", title));
  }

  async undo(tab: App): Promise<void> {
    const before = await shownIn(tab);
    if (await tab.button("Undo").isDisabled()) return;
    await this.change(tab, () => tab.press("Undo"));
    expect(this.ancestorsOf(before)).toContain(await shownIn(tab));
  }

  async redo(tab: App): Promise<void> {
    if (await tab.button("Redo").isEnabled()) await this.change(tab, () => tab.press("Redo"));
  }

  async link(tab: App): Promise<void> {
    const [title, stored] = [this.newTitle("Link"), await storedIn(tab)];
    await tab.visit(linkTo("pack", released.pack.stored.replace("Dominoes", title)));
    expect(await shownIn(tab)).toBe(title);
    expect(await storedIn(tab)).toEqual(stored);
  }

  async back(tab: App): Promise<void> {
    if (!(await tab.page.evaluate<boolean>("navigation.canGoBack"))) return;
    await tab.back();
    if (tab.page.url().includes("#sudoku")) await tab.turnTo("Pack");
  }

  reload(tab: App): Promise<void> {
    return this.keepsItsPuzzle(tab, () => tab.reload());
  }

  turn(tab: App): Promise<void> {
    return this.keepsItsPuzzle(tab, async () => {
      await tab.turnTo("Sudoku");
      await tab.turnTo("Pack");
    });
  }

  async file(tab: App): Promise<void> {
    const title = this.newTitle("File");
    await tab.open("file.toml", `title = "${title}"\nboard = "1x2"\npieces = "dominoes"\n`);
    await expect(tab.name).toHaveText(title);
    this.made.add(title);
  }

  async reopen(tab: App): Promise<void> {
    const [oldest] = this.made;
    if (oldest === undefined) return;
    await tab.press("My puzzles");
    await tab.page.locator(".opener", { hasText: oldest }).first().click();
    expect(await shownIn(tab)).toBe(oldest);
  }

  /** Only the state on the screen gives way to a change, and a link's is not the user's. */
  private async change(tab: App, act: () => Promise<void>): Promise<void> {
    if (!tab.page.url().includes("#pack/")) this.made.delete(await shownIn(tab));
    await act();
    this.made.add(await shownIn(tab));
  }

  /** Unless the other tab has moved on from it. */
  private async keepsItsPuzzle(tab: App, act: () => Promise<void>): Promise<void> {
    const before = await shownIn(tab);
    const isCurrent = this.made.has(before) || tab.page.url().includes("#pack/");
    await act();
    if (isCurrent) expect(await shownIn(tab)).toBe(before);
  }

  private ancestorsOf(title: string): string[] {
    const parent = this.parents.get(title);
    return parent === undefined ? [] : [parent, ...this.ancestorsOf(parent)];
  }

  private newTitle(kind: string): string {
    return `${kind} ${++this.titles}.`;
  }
}

function shownIn(tab: App): Promise<string> {
  return tab.page.locator("#pack-title").inputValue();
}

async function storedIn(tab: App): Promise<string> {
  return (await tab.page.evaluate(() => Object.values<string>(localStorage))).sort().join();
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`nothing that the user made is gone, seed ${seed}`, async ({ app, context }) => {
    const [random, model] = [randomFrom(seed), new Model()];
    const second = new App(await context.newPage());
    await app.visit("pack");
    await model.edit(app);
    await second.visit("pack");
    for (let step = 0; step < STEPS; step++) {
      const [tab, other] = random(2) === 0 ? [app, second] : [second, app];
      const action = model.actions[random(model.actions.length)] ?? "edit";
      await test.step(`${step}: ${action} in tab ${tab === app ? 1 : 2}`, async () => {
        await model[action](tab);
        const stored = await storedIn(tab);
        for (const title of model.made) expect(stored).toContain(`"title":"${title}"`);
        await expect.poll(() => storedIn(other)).toBe(stored);
      });
    }
    const later = new App(await context.newPage());
    await later.visit("pack");
    const names = (await later.puzzles()).map((name) => name.replaceAll(" (copy)", ""));
    expect(names).toEqual(expect.arrayContaining([...model.made]));
  });
}
