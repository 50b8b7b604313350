// Finds the browsers that the tests and the benchmark drive. Run as a script, it installs Playwright's
// Chromium unless the variable CHROMIUM or the PATH already gives one.
import { fileURLToPath } from "node:url";
import { onPath, run } from "./shell.mjs";

/** @returns {import("@playwright/test").LaunchOptions} */
export function chromiumOptions() {
  return { executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome") };
}

/** @returns {string | undefined} */
export function firefoxPath() {
  return process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !chromiumOptions().executablePath) {
  run("npx", ["playwright", "install", "--only-shell", "chromium"]);
}
