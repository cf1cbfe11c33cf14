import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export function inProject(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

export function read(path: string): string {
  return readFileSync(inProject(path), "utf8");
}

/** Runs the command line from the project's root. */
export function tessera(words: string, input = "", environment = {}): { out: string; err: string } {
  const { error, stdout, stderr } = spawnSync(inProject("build/bin/tessera"), words.split(" "), {
    cwd: inProject(""),
    env: { ...process.env, ...environment },
    encoding: "utf8",
    maxBuffer: 64 << 20,
    input,
  });
  if (error) throw error;
  return { out: stdout.trim(), err: stderr.trim() };
}

/** As release 0.1 wrote them. Every later page must open these. */
export const released = JSON.parse(read("tests/released/web-work.json")) as Record<
  "square" | "pack" | "sudoku",
  { stored: string; link: string }
>;

export function linkTo(view: string, json: string): string {
  return `${view}/${deflateSync(json).toString("base64url")}`;
}

/** The version that a link to the page is written in. */
export function versionOf(link: string): number {
  const json = inflateSync(Buffer.from(link.split("/").at(-1) ?? "", "base64url")).toString();
  return (JSON.parse(json) as { version: number }).version;
}

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** The page, as its user sees it. */
export class App {
  readonly status: Locator;
  readonly notice: Locator;
  readonly name: Locator;

  constructor(readonly page: Page) {
    this.status = page.locator(".view:visible .message");
    this.notice = page.locator("#notice:visible p");
    this.name = page.locator(".view:visible h2");
  }

  async visit(view: string): Promise<void> {
    await this.page.goto(`/#${view}`);
    await this.settled();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settled();
  }

  async back(): Promise<void> {
    await this.page.goBack();
    await this.settled();
  }

  async turnTo(tab: string): Promise<void> {
    await this.page.getByRole("link", { name: tab }).click();
    await this.page.locator("nav [aria-current]", { hasText: tab }).waitFor();
    await this.settled();
  }

  async choose(radio: string): Promise<void> {
    await this.radio(radio).check();
  }

  radio(name: string): Locator {
    return this.page.getByRole("radio", { name, exact: true });
  }

  /** The names in My puzzles, the latest first. */
  async puzzles(): Promise<string[]> {
    await this.press("My puzzles");
    const names = await this.page.locator(".opener b").allTextContents();
    await this.press("Close");
    return names;
  }

  /** Through the clipboard, into whatever has the keyboard. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** What a button puts on the clipboard. */
  async copy(name: string): Promise<string> {
    await this.press(name);
    await expect(this.notice).toContainText("Copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  private async settled(): Promise<void> {
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  field(label: string): Locator {
    return this.page.locator(".view:visible").getByLabel(label).filter({ visible: true }).first();
  }

  /** Types a value and leaves the field. */
  async fill(label: string, value: string): Promise<void> {
    await this.field(label).fill(value);
    await this.field(label).blur();
  }

  async open(name: string, content: string | Buffer): Promise<void> {
    const buffer = Buffer.from(content);
    await this.page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer });
  }

  /** The text of the file that a button saves. */
  async download(name: string): Promise<string> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await file.path(), "utf8").trim();
  }

  cell(grid: string, row: number, column: number): Locator {
    return this.page.locator(`#${grid} [role=row]`).nth(row).getByRole("gridcell").nth(column);
  }

  async preset(name: string, title: string | RegExp = name): Promise<void> {
    await this.field("Preset").selectOption(name);
    await expect(this.name).toContainText(title);
  }

  /** The packing on the board, as the command line writes one of single letters. */
  packing(): Promise<string> {
    return this.page.locator("#pack-board [role=grid]").evaluateAll((layers) => {
      const mark = (cell: Element) => (cell.getAttribute("data-mark") ?? "").padEnd(1, ".");
      const line = (row: Element) => Array.from(row.children, mark).join("");
      return layers.map((layer) => Array.from(layer.children, line).join("\n")).join("\n\n");
    });
  }

  /** The sudoku on one line. */
  sudoku(): Promise<string> {
    return this.page
      .locator("#sudoku-board [role=gridcell]")
      .evaluateAll((cells) => cells.map(({ dataset }) => dataset.digit?.padEnd(1, ".")).join(""));
  }
}

/** Every test also fails on an error in the page, and on a request that leaves its server. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("weberror", (failure) => faults.push(failure.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== baseURL) faults.push(request.url());
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
