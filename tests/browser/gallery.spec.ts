// The gallery.
import { expect, expectAccessible, open, test } from "./playground.ts";
import { entries, settled } from "./views.ts";

test("the gallery is accessible in both themes, and fits a phone", async ({ page }) => {
  await open(page, { view: "gallery" });
  await expect(page.locator(".gallery h3")).toHaveCount(entries.length);
  await expectAccessible(page);
});

test("every entry opens on its note, a grammar and its view", async ({ page }) => {
  test.slow();
  await open(page);
  for (const { title, note, view } of entries) {
    await test.step(title, async () => {
      await page.getByRole("button", { name: "Gallery" }).click();
      await page.getByRole("button", { name: title }).click();
      await expect(page.locator(".caption").getByText(note)).toBeInViewport();
      await expect(page.locator(".caption")).toBeFocused();
      const outcome = title.includes("stalls") ? page.getByText(/stalled/i) : page.locator(".result .rule");
      await expect(outcome.first()).toBeVisible();
      if (view) await settled(page);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
});
