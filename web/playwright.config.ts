import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tests/browsers";

const port = Number(process.env.TESSERA_TEST_PORT ?? 4179);

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench", timeout: 600_000 },
  ],
  outputDir: "../build/web-test-results",
  reporter: "list",
  workers: 1,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://localhost:${port}`,
    viewport: { width: 1366, height: 657 },
    permissions: ["clipboard-read", "clipboard-write"],
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findBrowser("CHROMIUM", "chromium-headless-shell", "chromium"),
      args: ["--disable-gpu", "--disable-quic", "--enable-unsafe-swiftshader"],
    },
  },
  webServer: { command: `vite preview --port ${port} --strictPort`, port },
});
