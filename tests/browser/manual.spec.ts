// Runs the examples of docs/embedding.md and docs/exercises.md.
import { readFileSync } from "node:fs";
import { check, feedback } from "./exercises.ts";
import { expect } from "./playground.ts";
import { test } from "./sites.ts";
import { button, rules } from "./workspace.ts";

function examples(page) {
  const manual = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  return [...manual.matchAll(/^```(?:html|text)\n(.*?)```/gms)].map(([, code]) => code);
}

const [frame, resizing, element, event, policy, ...others] = examples("embedding.md");

const here = (code, { address }) =>
  code
    .replaceAll("https://example.org/covergram/", address)
    .replaceAll("https://example.org", new URL(address).origin);

test("the manual's frames run, and the second follows its content's height", async ({ page, sites }) => {
  expect(others).toEqual([]);
  await page.goto(sites.host(here(frame, sites)));
  await expect(rules(page.frameLocator("iframe"))).toHaveText("S → ab | aSb");

  await page.goto(sites.host(here(resizing, sites)));
  await expect(page.frameLocator("iframe").getByRole("button", { name: "Play" })).toBeVisible();
  await expect
    .poll(async () => Number(await page.locator("iframe").getAttribute("height")))
    .toBeGreaterThan(250);
});

test("the manual's elements run, the first under the policy that it gives", async ({ page, sites }) => {
  const strict = `default-src 'none'; img-src data:; ${here(policy, sites).trim()}`;
  await page.goto(
    sites.host(here(element, sites), `<meta http-equiv="Content-Security-Policy" content="${strict}">`),
  );
  await expect(rules(page)).toHaveCSS("display", "grid");
  await expect(page.getByRole("slider")).toBeVisible();

  await page.goto(sites.host(here(event, sites)));
  await expect(page.locator("body > p > output")).toHaveText("2");
});

test("the manual's exercises run", async ({ page, sites }) => {
  const [written, hidden, ...more] = examples("exercises.md");
  expect(more).toEqual([]);
  await page.goto(sites.host(here(written, sites)));
  await expect(page.locator(".task")).toHaveText(/^Write a grammar for one or more/);
  await check(page, "T -> aTb | ba");
  await button(page, "Show me a word").click();
  await button(page, "Where is the fault?").click();
  await expect(feedback(page)).toContainText("Look again at T → ba.");
  await expect(button(page, "Show me a repair")).toHaveCount(0);
  await check(page, "T -> aTb | ab");
  await expect(page.locator("body > p > output")).toHaveText("2");

  await page.goto(sites.host(here(hidden, sites)));
  await expect(button(page, "Ask")).toBeVisible();
});
