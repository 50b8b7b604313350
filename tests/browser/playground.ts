// What the browser tests share: the built page, opened from disk unless a test is about servers.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { encodeLink } from "../../web/api/links/link.ts";

export const pageUrl = new URL("../../dist/index.html", import.meta.url).href;

/** Every test fails on an uncaught error in the page. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});
export { expect };

/** Opens the page on a saved run. */
export const open = (page, run) => page.goto(run ? `${pageUrl}#${encodeLink(run)}` : pageUrl);

/** No violation in either theme, and no sideways scroll at 320 pixels. */
export async function expectAccessible(page) {
  const size = page.viewportSize();
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => [colorScheme, id, nodes[0].html])).toEqual([]);
  }
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await page.setViewportSize(size);
}
