// A demo on a slide of the real reveal.js.
import { frameSnippet } from "../../web/ui/share/snippets.ts";
import { expect } from "./playground.ts";
import { test } from "./sites.ts";
import { rules, settled, wordsBox } from "./workspace.ts";

const ways = {
  "an element": {
    html: ({ address }) =>
      `<script src="${address}covergram-element.js"></script><covergram-demo words="ab"></covergram-demo>`,
    find: (page) => page.locator("covergram-demo"),
  },
  "a frame": {
    html: ({ address }) => frameSnippet(`${address}#words=ab&embed=1`, "Demo", 480),
    find: (page) => page.frameLocator("iframe"),
  },
};

for (const [name, { html, find }] of Object.entries(ways)) {
  test(`${name} on a slide keeps the keys that it uses, and gives back the others`, async ({
    page,
    sites,
  }) => {
    await page.goto(sites.deck(html(sites), "Second", "Third"));
    const demo = find(page);
    const expectSlide = (indexh) =>
      expect
        .poll(() => page.evaluate(() => Reveal.getState()))
        .toMatchObject({ indexh, paused: false, overview: false });
    await settled(demo);
    await expect(page.locator("covergram-demo, iframe")).toBeInViewport({ ratio: 0.99 });

    // To reveal.js, n, b and the space all mean something.
    await wordsBox(demo).fill("");
    await wordsBox(demo).pressSequentially("n anb aanbb");
    await page.keyboard.press("ArrowLeft");
    await expect(rules(demo)).toHaveText("S → n | aSb");
    await expectSlide(0);

    await page.keyboard.press("PageDown");
    await expectSlide(1);
    await page.keyboard.press("ArrowLeft");
    await expectSlide(0);

    await demo.getByRole("tab").first().click();
    await page.keyboard.press("ArrowRight");
    await expect(demo.getByRole("tab").nth(1)).toBeFocused();
    await expectSlide(0);

    await wordsBox(demo).focus();
    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowRight");
    await expectSlide(1);
  });
}
