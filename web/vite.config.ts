import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const inBuild = (path: string) => fileURLToPath(new URL(`../build/${path}`, import.meta.url));

export default defineConfig({
  base: "./",
  resolve: { alias: { "tessera-engine": inBuild("wasm/bin/engine.js") } },
  worker: { format: "es" },
  build: { outDir: inBuild("web"), emptyOutDir: true, modulePreload: false },
  preview: { host: "localhost" },
});
