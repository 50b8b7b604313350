import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./.tools/browsers.mjs";

export default defineConfig({
  testDir: "tests/browser",
  workers: 1,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions: chromiumOptions() },
});
