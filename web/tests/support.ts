import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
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

/** The page, as its user sees it. */
export class App {
  readonly status: Locator;
  readonly notice: Locator;

  constructor(readonly page: Page) {
    this.status = page.locator(".view:visible .message");
    this.notice = page.locator("#notice p");
  }

  async visit(view: string): Promise<void> {
    await this.page.goto(`/#${view}`);
    await expect(this.page.locator(`#${view.split("/")[0] ?? ""}`)).toBeVisible();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) await this.button(name).click();
  }

  field(label: string): Locator {
    return this.page.locator(".view:visible").getByLabel(label);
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
    await expect(this.page.locator("#pack-name")).toContainText(title);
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
  async sudoku(): Promise<string> {
    const cells = await this.page.locator("#sudoku-board [role=gridcell]").allTextContents();
    return cells.map((symbol) => symbol || ".").join("");
  }
}

/** Every test also fails on an error in the page, and on a request that leaves its server. */
export const test = base.extend<{ app: App }>({
  app: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== baseURL) faults.push(request.url());
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
