import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Puts each view's markup in its place in index.html. */
const includes: Plugin = {
  name: "includes",
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      html.replaceAll(/<!-- include (\S+) -->/g, (_, path: string) =>
        readFileSync(near(path), "utf8"),
      ),
  },
};

export default defineConfig({
  base: "./",
  plugins: [includes],
  resolve: { alias: { "tessera-puzzles": near("../build/npm/package/index.js") } },
  worker: { format: "es" },
  build: {
    outDir: near("../build/web"),
    emptyOutDir: true,
    modulePreload: false,
    chunkSizeWarningLimit: 700,
  },
  preview: { host: "localhost" },
});
