// Runs the examples of docs/embedding.md.
import { readFileSync } from "node:fs";
import { expect } from "./playground.ts";
import { test } from "./sites.ts";
import { rules } from "./workspace.ts";

const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
const [frame, resizing, element, event, policy, ...others] = [...manual.matchAll(/```\w+\n(.*?)```/gs)].map(
  ([, code]) => code,
);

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
