// Playwright drives only a Firefox of its own, so the stock one is driven through WebDriver BiDi.

import { expect, test } from "@playwright/test";
import { launch, type Browser, type Page } from "puppeteer-core";
import { findBrowser } from "./browsers";
import { released, tessera } from "./support";

let firefox: Browser;
let tab: Page;
const faults: unknown[] = [];

async function visit(view: string): Promise<void> {
  await tab.goto(`${test.info().project.use.baseURL ?? ""}/#${view}`);
}

function textOf(selector: string): Promise<string | null> {
  return tab.$eval(selector, ({ textContent }) => textContent);
}

async function expectMessage(view: string, part: string): Promise<void> {
  await tab.waitForSelector(`#${view} .message`);
  await expect.poll(() => textOf(`#${view} .message`)).toContain(part);
}

test.beforeAll(async () => {
  firefox = await launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", "firefox-esr", "firefox"),
    // It needs localhost alone, and would otherwise look up its maker's hosts.
    extraPrefsFirefox: { "network.dns.disabled": true },
    defaultViewport: { width: 1366, height: 657 },
    timeout: 120_000,
  });
  tab = await firefox.newPage();
  tab.setDefaultTimeout(60_000);
  tab.on("pageerror", (error) => faults.push(error));
});
test.afterEach(() => expect(faults).toEqual([]));
test.afterAll(() => firefox.close());

test("Firefox opens a link to a square, and stores a change", async () => {
  await visit(released.square.link);
  await expectMessage("square", "2 pieces");
  await tab.locator('[aria-label="Add T1"]').click();
  await expectMessage("square", "3 pieces");
  await tab.reload();
  await expectMessage("square", "3 pieces");
  const file = await tab.$eval("textarea#square-text", ({ value }) => value);
  expect((await textOf("#square-answer"))?.trim()).toBe(tessera("square -", file).out);
});

test("Firefox counts a packing, and places a piece", async () => {
  await visit("pack");
  await expectMessage("pack", "Solve it");
  await tab.click("#pack-count");
  await expectMessage("pack", "9,356 solutions");
  await tab.click('[aria-label^="Row 2, column 4"]');
  await expectMessage("pack", "1 piece placed");
  await tab.waitForSelector("#pack-board .pieces", { visible: true });
});

test("Firefox plays a sudoku to its end", async () => {
  await visit("sudoku");
  await expectMessage("sudoku", "to fill");
  await tab.select("#sudoku-size", "2x2");
  await tab.click("#sudoku-blank");
  await tab.keyboard.type("12343412214343..");
  await tab.click("#sudoku-hint");
  await tab.waitForSelector(".target");
  await tab.click("#sudoku-hint");
  await expectMessage("sudoku", "1 cell to fill");
  await tab.click("#sudoku-solve");
  await expectMessage("sudoku", "Solved!");
});
