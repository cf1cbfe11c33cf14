import { expect, inProject, tessera, test } from "./support";

test("the package runs in a page that has no bundler and no shared memory", async ({
  context,
  page,
}) => {
  await context.route("**/bare/**", (route) => {
    const path = route.request().url().split("/bare/")[1] ?? "";
    return path
      ? route.fulfill({ path: inProject(`build/npm/package/${path}`) })
      : route.fulfill({ contentType: "text/html", body: "" });
  });
  await page.goto("/bare/");
  const puzzle = 'board = "1x6"\n' + '[[piece]]\nshape = "#"\n'.repeat(6);
  const lines = await page.evaluate(
    async ([address = "", text = ""]) => {
      const { solve } = (await import(address)) as typeof import("tessera-puzzles");
      const found = [];
      for await (const { rows } of solve(text)) found.push(...rows);
      return found;
    },
    ["/bare/index.js", puzzle],
  );
  expect(lines).toEqual(tessera("solve - --all", puzzle).out.split("\n\n"));
});
