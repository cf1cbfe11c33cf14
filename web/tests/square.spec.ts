import { wobblyClick } from "./hand";
import { expect, read, tessera, test } from "./support";

const picture = (text: string, flags = "") => tessera(`square - --format svg${flags}`, text).out;

test.beforeEach(({ app }) => app.visit("square"));

test("the first square is the command line's, as a picture and as text", async ({ app, page }) => {
  expect(await app.download("Download SVG")).toBe(picture(read("examples/sample.txt")));
  const printed = `${tessera("square examples/sample.txt").out}\n`;
  expect(await app.copy("Copy text")).toBe(printed);
  await app.choose("Text");
  await expect(page.locator("#square-answer")).toBeVisible();
  expect(await page.locator("#square-answer").textContent()).toBe(printed);
});

test("pieces come from the palette and go again", async ({ app, page }) => {
  await expect(page.locator("#square-palette button")).toHaveCount(19);
  await app.press("Remove all", "Add O1");
  await expect(app.status).toContainText("2 × 2");
  await app.press("Add I1", "Add T2", "Add S1");
  await expect(app.status).toContainText("4 pieces");
  await wobblyClick(app.button("Remove B"), 2);
  await expect(app.status).toContainText("3 pieces");
  const text = await app.field("As a file").inputValue();
  expect(await app.download("Download SVG")).toBe(picture(text));
  await app.press("Undo");
  await expect(app.status).toContainText("4 pieces");
});

test("a dropped file in UTF-16 with CRLF reads like a clean one", async ({ app, page }) => {
  const text = `${tessera("random 20 --seed 3").out}\n`;
  const bytes = [...Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "pieces.txt"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(app.status).toContainText("20 pieces");
  expect(await app.download("Download SVG")).toBe(picture(text));
});

test("more than 52 pieces get any smallest square, and each can be removed", async ({ app }) => {
  const text = tessera("random 200 --seed 1").out;
  await app.open("many.txt", text);
  await expect(app.status).toContainText("200 pieces");
  expect(await app.download("Download SVG")).toBe(picture(text, " --any"));
  await app.field("Pieces listed").selectOption("105 to 200");
  await app.press("Remove 200");
  await expect(app.status).toContainText("199 pieces");
});

test("a bad file shows its cause, and its line in the box", async ({ app, page }) => {
  const text = `${tessera("random 20 --seed 1").out}\n\n###.\n##..\n....\n....\n`;
  const [, line = "", cause = ""] = /:(\d+): (.+)/.exec(tessera("square -", text).err) ?? [];
  await app.open("bad.txt", text);
  await expect(app.status).toHaveText(`Line ${line}: ${cause}.`);
  await expect(app.button("Download SVG")).toBeDisabled();
  await expect(page.locator("#square-answer")).toHaveText("ERROR");
  const box = app.field("As a file");
  await expect(box).toHaveCSS("--bad-line", line);
  const [top, height] = await box.evaluate((field) => [field.scrollTop, field.clientHeight]);
  const LINE_HEIGHT = 20;
  expect(Number(line) * LINE_HEIGHT - top).toBeGreaterThan(0);
  expect(Number(line) * LINE_HEIGHT - top).toBeLessThan(height);
  await box.fill(tessera("random 3 --seed 1").out);
  await expect(app.status).toContainText("3 pieces");
  await expect(box).toHaveAttribute("aria-invalid", "false");
});

test("a file pasted in the box is a new set; after a blank line it adds", async ({ app, page }) => {
  await wobblyClick(app.field("As a file"));
  await app.paste(tessera("random 3 --seed 1").out);
  await expect(app.status).toContainText("3 pieces");
  for (const key of ["ControlOrMeta+End", "Enter", "Enter"]) await page.keyboard.press(key);
  await app.paste(tessera("random 2 --seed 2").out);
  await expect(app.status).toContainText("5 pieces");
});

test("Stop leaves the best square so far, and the search can go on", async ({ app, page }) => {
  // However fast the engine is, its short searches get no time and its full one never starts.
  await expect(app.status).toContainText("The smallest square is");
  await page.evaluate(() => {
    const post = Reflect.get(Worker.prototype, "postMessage") as (letter: unknown) => void;
    Worker.prototype.postMessage = function (letter: { json: string }) {
      const isFull = letter.json.endsWith('"any":false}');
      if (isFull && !document.body.dataset.released) return;
      post.call(this, {
        ...letter,
        json: letter.json.replace(/"timeLimit":[\d.]+/, '"timeLimit":0'),
      });
    };
  });
  const text = tessera("random 26 --seed 3").out;
  await app.open("slow.txt", text);
  await expect(page.locator("#square-picture:not(.stale) text")).toHaveCount(26);
  await app.press("Stop");
  await expect(app.status).toContainText(/The best so far is \d+ × \d+/);
  await expect(page.locator("#square-picture:not(.stale) text")).toHaveCount(26);
  await expect(app.button("Go on")).toBeFocused();
  await page.evaluate(() => (document.body.dataset.released = "yes"));
  await app.press("Go on");
  await expect(app.status).toContainText("The smallest square is");
  expect(await app.download("Download SVG")).toBe(picture(text));
});

test("a program's output is judged as by the command line, and its flaw marked", async ({
  app,
  page,
}) => {
  const right = tessera("square examples/sample.txt").out;
  const side = right.split("\n").length;
  const padded = `${right.replaceAll(/$/gm, ".")}\n${".".repeat(side + 1)}`;
  const cases = [
    [right, "Right"],
    [right.replace("B", "."), "Wrong"],
    [padded, "Wrong"],
    ["ERROR", "Wrong"],
  ] as const;
  await app.choose("Check");
  for (const [answer, word] of cases) {
    const { out } = tessera("check examples/sample.txt - --format json", `${answer}\n`);
    const { sentence, flawed } = JSON.parse(out) as { sentence: string; flawed: unknown[] };
    await app.field("Your program's output").fill(answer);
    await expect(app.status).toContainText(sentence, { ignoreCase: true });
    await expect(app.status.locator(".headline")).toContainText(word);
    expect((await page.locator('#square-finding [stroke="#d00000"]').count()) > 0).toBe(
      flawed.length > 0,
    );
  }
});
