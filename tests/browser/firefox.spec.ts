// Playwright drives only its own build of Firefox, so the system's is driven through Puppeteer.
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../.tools/browsers.mjs";
import { expect, pageUrl } from "./playground.ts";
import { test } from "./sites.ts";

test("Firefox runs a synthesis on a server, in a sandboxed frame, as an element and from disk, and marks an exercise", async ({
  sites,
}) => {
  test.skip(!firefoxPath(), "Firefox is neither on PATH nor named by the variable FIREFOX.");
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath() });
  try {
    const page = await browser.newPage();
    const expectRules = (find, text) =>
      expect
        .poll(() =>
          find()
            .$eval("pierce/.rules", (rules) => rules.textContent)
            .catch(String),
        )
        .toBe(text);

    await page.goto(sites.address);
    await expectRules(() => page, "S → ab | aSb");

    await page.goto(
      sites.host(
        `<iframe sandbox="allow-scripts" src="${sites.address}#words=c,acb,aacbb&embed=1"></iframe>`,
      ),
    );
    await expectRules(() => page.frames().at(-1), "S → c | aSb");

    const script = `<script src="${sites.address}covergram-element.js"></script>`;
    await page.goto(sites.host(`<covergram-demo words="d adb aadbb"></covergram-demo>`, script));
    await expectRules(() => page, "S → d | aSb");

    await page.goto(`${pageUrl}#words=e,aeb,aaebb`);
    await expectRules(() => page, "S → e | aSb");

    await page.goto(sites.host(`<covergram-exercise solution="S -> aSb | ab"></covergram-exercise>`, script));
    const appears = (selector) =>
      expect.poll(async () => (await page.$(`pierce/${selector}`)) !== null).toBe(true);
    await appears("textarea");
    await page.type("pierce/textarea", "T -> ab | aTb");
    await page.click("pierce/button.primary");
    await appears(".feedback.passed");
  } finally {
    await browser.close();
  }
});
