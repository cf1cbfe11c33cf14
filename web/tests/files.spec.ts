import { gzipSync } from "node:zlib";
import { wobblyClick } from "./hand";
import { expect, read, tessera, test } from "./support";

/** Two dominoes in a 2x2 box; then a coloured domino, which fits only the left of a 1x4 row. */
const BURRTOOLS = `<?xml version="1.0"?>
<!-- A comment -->
<puzzle version="2"><gridType type="0"/>
<colors><color red="255" green="0" blue="0"/><color red="0" green="0" blue="255"/></colors>
<shapes>
  <voxel x="2" y="2" z="1" type="0">####</voxel>
  <voxel x="2" y="1" z="1" type="0" name="D &amp; d">##</voxel>
  <voxel x="4" y="1" z="1" type="0">#1#1#2#2</voxel>
  <voxel x="2" y="1" z="1" type="0" name="R">#1#1</voxel>
</shapes><problems>
  <problem name="Box"><shapes><shape id="1" count="2"/></shapes><result id="0"/><bitmap/></problem>
  <problem name="Row"><shapes><shape id="3" count="1"/><shape id="1" count="1"/></shapes>
    <result id="2"/><bitmap><pair piece="0" result="0"/></bitmap></problem>
</problems></puzzle>
`;

test("what is no puzzle is refused in each view, and changes nothing", async ({ app, page }) => {
  const png = Buffer.from(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489",
    "hex",
  );
  const files = { "photo.png": png, "empty.txt": "", "huge.txt": Buffer.alloc((2 << 20) + 1, "#") };
  for (const view of ["square", "pack", "sudoku"]) {
    await app.visit(view);
    const name = await app.name.textContent();
    for (const [file, content] of Object.entries(files)) {
      await app.open(file, content);
      await expect(app.notice).toContainText(file);
    }
    for (const text of ["hello", `${page.url()}-and-more`]) {
      await app.press("Dismiss");
      await app.paste(text);
      await expect(app.notice).toContainText("The pasted text");
    }
    await expect(app.name).toHaveText(name ?? "");
  }
  expect(await app.puzzles()).toEqual([]);
});

test("a file opens in its own view, from any other", async ({ app, page }) => {
  await app.visit("square");
  const files = [
    ["soma.toml", "pack"],
    ["sudoku.txt", "sudoku"],
    ["sample.txt", "square"],
    ["queens.dlx", "cover"],
    ["sudoku.txt", "sudoku"],
    ["bedlam.toml", "pack"],
  ] as const;
  for (const [file, view] of files) {
    await app.paste(read(`examples/${file}`));
    await expect(page.locator(`#${view}`)).toBeVisible();
  }
  expect(await app.puzzles()).toHaveLength(5);
});

test("a bad or oversized puzzle is refused with its line", async ({ app }) => {
  await app.visit("pack");
  const cases = [
    ["bad.toml", 'pieces = "soma"\nboard = """\n##\n#x\n"""\n', "bad.toml, line 4:"],
    ["long.toml", 'pieces = "pentominoes"\nboard = "1x257"\n', "256 a side"],
    ["bad.xmpuzzle", BURRTOOLS.replace("</shapes>", "</shape>"), "line 10: not valid XML"],
    ["cut.xmpuzzle", gzipSync(BURRTOOLS).subarray(0, -9), "damaged or cut short"],
    ["vast.xmpuzzle", gzipSync(Buffer.alloc(33 << 20)), "limit of 32 MiB"],
  ] as const;
  for (const [name, content, cause] of cases) {
    await app.open(name, content);
    await expect(app.notice).toContainText(cause);
  }
  await expect(app.name).toHaveText("Pentominoes in 6x10");
});

test("a BurrTools file opens whole, with its problems and colours", async ({ app }) => {
  await app.visit("pack");
  const members = [BURRTOOLS.slice(0, 200), BURRTOOLS.slice(200)].map((part) => gzipSync(part));
  await app.open("two.xmpuzzle", Buffer.concat(members));
  await expect(app.button("Piece D & d ×2")).toBeVisible();
  await app.press("Count");
  await expect(app.status).toHaveText(`${tessera("count -", BURRTOOLS).out} solutions.`);

  await app.press("My puzzles", "Open two, Row");
  await app.open("row.tessera", await app.download("Save file"));
  await app.press("Count");
  await expect(app.status).toHaveText(`${tessera("count - --problem 2", BURRTOOLS).out} solution.`);
  await wobblyClick(app.cell("pack-board", 0, 3));
  await expect(app.status).toContainText("colours of piece R do not match");
  await wobblyClick(app.cell("pack-board", 0, 0));
  await expect(app.status).toContainText("1 piece placed");
});

test("a DLX file is solved and counted as by the command line", async ({ app }) => {
  await app.visit("pack");
  await app.open("queens.dlx", read("examples/queens.dlx"));
  await expect(app.name).toHaveText("queens");
  await app.press("Solve");
  expect((await app.copy("Copy")).trim()).toBe(tessera("solve examples/queens.dlx").out);
  await app.press("Count");
  await expect(app.status).toHaveText("4 solutions.");
  await app.field("The items").fill("a b\na\n");
  await app.press("Solve");
  await expect(app.status).toContainText("No option has the item");
  await app.field("The items").fill("a b\na\nc\n");
  await expect(app.status).toContainText("Line 3:");
});

test("a saved file keeps placed pieces and settings, until it is edited", async ({ app, page }) => {
  await app.visit("pack");
  await app.field("Solutions").selectOption("Distinct");
  await app.press("Hint");
  await expect.poll(() => app.packing()).toMatch(/[A-Z]/);
  const [packing, file] = [await app.packing(), await app.download("Save file")];
  expect(tessera("count -", file).out).toBe("9356");
  await page.evaluate(() => localStorage.clear());
  await app.reload();
  await app.open("saved.toml", file.replaceAll("\n", "\r\n"));
  await expect.poll(() => app.packing()).toBe(packing);
  await expect(app.field("Solutions")).toHaveValue("all");

  await app.open("edited.toml", file.replace("Pentominoes in", "Edited in"));
  await expect(app.name).toHaveText("Edited in 6x10");
  await expect(app.notice).toContainText("was edited");
});

test("a saved sudoku keeps its answers, and the command line reads its clues", async ({ app }) => {
  await app.visit("sudoku");
  const clues = await app.sudoku();
  await app.press("Hint", "Write it in");
  const [played, file] = [await app.sudoku(), await app.download("Save file")];
  expect(tessera("sudoku solve -", file).out).toBe(tessera("sudoku solve -", clues).out);
  await app.press("Restart");
  await app.open("game.txt", file);
  await expect.poll(() => app.sudoku()).toBe(played);
});
