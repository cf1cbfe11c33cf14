import { expect, read, tessera, test } from "./support";

const picture = (text: string, flags = "") => tessera(`square - --format svg${flags}`, text).out;

test.beforeEach(({ app }) => app.visit("square"));

test("the first square is the command line's", async ({ app }) => {
  expect(await app.download("Download SVG")).toBe(picture(read("examples/sample.txt")));
});

test("pieces come from the palette and go again", async ({ app, page }) => {
  await expect(page.locator("#square-palette button")).toHaveCount(19);
  await app.press("Remove all", "Add O1");
  await expect(app.status).toContainText("2 × 2");
  await app.press("Add I1", "Add T2", "Add S1", "Remove B");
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

test("more than 52 pieces get any smallest square", async ({ app }) => {
  const text = tessera("random 200 --seed 1").out;
  await app.open("many.txt", text);
  await expect(app.status).toContainText("200 pieces");
  expect(await app.download("Download SVG")).toBe(picture(text, " --any"));
});

test("a bad file shows the command line's line and cause", async ({ app }) => {
  const text = "##..\n##..\n....\n....\n\n###.\n##..\n....\n....\n";
  const [, line = "", cause = ""] = /:(\d+): (.+)/.exec(tessera("square -", text).err) ?? [];
  await app.open("bad.txt", text);
  await expect(app.status).toHaveText(`bad.txt, line ${line}: ${cause}.`);
  await expect(app.button("Download SVG")).toBeDisabled();
});

test("a file past the limit is refused, and the work stays", async ({ app }) => {
  await app.open("huge.txt", Buffer.alloc((2 << 20) + 1, "#"));
  await expect(app.status).toHaveText("huge.txt: it is longer than the limit of 2 MiB.");
  await expect(app.field("As a file")).toHaveValue(read("examples/sample.txt"));
});
