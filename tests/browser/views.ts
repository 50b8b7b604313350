// What the tests of the tabs under the grammar share.
import { shelves } from "../../web/ui/gallery/shelves.ts";
import { expect } from "./playground.ts";

export const entries = shelves.flatMap((shelf) => shelf.entries);
export const entry = (title) => entries.find((candidate) => candidate.title.includes(title));

export const tabs = [
  "Test a word",
  "Ambiguity",
  "Diagram",
  "Words by length",
  "How it works",
  "Edit a copy",
  "Contexts",
  "Export",
];
export const tabsOfAnyGrammar = tabs.filter((tab) => !["How it works", "Edit a copy"].includes(tab));

export const written = (rules) => ({ mode: "grammar", rules });

export const view = (page) => page.locator(".view");

/** The open view has its answer. */
export async function settled(page) {
  await expect(view(page)).toBeVisible();
  await expect(view(page).locator(".stale")).toHaveCount(0);
}

export async function openTab(page, name) {
  await page.getByRole("tab", { name }).click();
  await settled(page);
}
