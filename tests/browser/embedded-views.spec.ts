// The tabs under the grammar, inside another site's page.
import { encodeLink } from "../../web/api/links/link.ts";
import { expect } from "./playground.ts";
import { test } from "./sites.ts";
import { entry, openTab, tabs, view } from "./views.ts";

const link = encodeLink({ ...entry("Figure 1"), embed: true });

async function tour(demo) {
  await expect(demo.locator(".vertex")).toHaveCount(8);
  await demo.getByRole("button", { name: "Next", exact: true }).click();
  await expect(demo.locator(".vertex.seed")).toHaveText("b, cc");
  for (const tab of tabs) {
    await openTab(demo, tab);
    await expect(view(demo).getByRole("alert")).toHaveCount(0);
  }
  await demo.getByLabel("SVG").check();
  await expect(view(demo).getByRole("textbox")).toHaveValue(/^<svg xmlns/);
}

test("every tab works in a sandboxed frame, which offers no download", async ({ page, sites }) => {
  await page.goto(
    sites.host(
      `<iframe sandbox="allow-scripts" src="${sites.address}#${link}" width="900" height="1400"></iframe>`,
    ),
  );
  const frame = page.frameLocator("iframe");
  await tour(frame);
  await expect(frame.getByRole("button", { name: "Download" })).toHaveCount(0);
});

test("every tab works in the element's shadow root", async ({ page, sites }) => {
  const script = `<script src="${sites.address}covergram-element.js"></script>`;
  await page.goto(sites.host(`<covergram-demo run="${link}"></covergram-demo>`, script));
  await tour(page.locator("covergram-demo"));
  await expect(page.getByRole("button", { name: "Download grammar.svg" })).toBeVisible();
});
