import { decodeLink } from "../../web/api/links/link.ts";
import { expect, expectAccessible } from "./playground.ts";
import { test } from "./sites.ts";
import { button, promise, rules, settled, wordsBox } from "./workspace.ts";

const script = ({ address }) => `<script src="${address}covergram-element.js"></script>`;

const clashing = `<style>
  html { font-size: 62.5% }
  * { color: red; font: 40px cursive; letter-spacing: 9px; text-transform: uppercase; --accent: lime }
  .rules, .card, textarea, button { display: none !important }
</style>`;

const listen = `<script>
  results = {};
  addEventListener("covergram-result", ({ target, detail }) => (results[target.id] = detail));
</script>`;

test("ten elements from another origin keep their own state, and styles cross neither way", async ({
  page,
  sites,
}) => {
  const middles = [..."cdefghijkl"];
  const demos = middles.map(
    (c) =>
      `<covergram-demo id="${c}" words="${c} a${c}b aa${c}bb" style="margin-bottom: 100vh"></covergram-demo>`,
  );
  await page.goto(
    sites.host(
      `<p class="muted chip">Week 1</p>${demos.join("")}`,
      clashing + listen + script(sites).repeat(2),
    ),
  );
  await expect(rules(page.locator("#c"))).toHaveText("S → c | aSb");
  await expect(page.locator("#l .covergram")).toHaveCount(0);

  for (const c of middles) {
    await page.locator(`#${c}`).scrollIntoViewIfNeeded();
    await expect(rules(page.locator(`#${c}`))).toHaveText(`S → ${c} | aSb`);
  }
  await expect.poll(() => page.evaluate(() => Object.keys(results).sort())).toEqual(middles);
  expect(await page.evaluate(() => results.l.grammar.rules[0])).toEqual({
    head: "S",
    body: [{ terminal: "l" }],
  });

  await wordsBox(page.locator("#l")).fill("z");
  await expect(rules(page.locator("#l"))).toHaveText("S → z");
  await expect(rules(page.locator("#k"))).toHaveText("S → k | aSb");

  const inside = promise(page.locator("#l"));
  await expect(inside).toBeVisible();
  await expect(inside).toHaveCSS("color", "rgb(30, 29, 26)");
  await expect(inside).toHaveCSS("font-size", "16px");
  await expect(inside).toHaveCSS("text-transform", "none");
  await expect(page.getByText("Week 1")).toHaveCSS("padding-left", "0px");
});

test("an element works on a host that names no charset", async ({ page, sites }) => {
  await page.goto(sites.host(`<covergram-demo words="&epsilon; ab aabb"></covergram-demo>`, script(sites)));
  expect(await page.evaluate(() => document.characterSet)).not.toBe("UTF-8");
  await expect(rules(page)).toHaveText("S → ε | aSb");
});

test("attributes set the run, and changing one starts it again", async ({ page, sites }) => {
  const tag = `<covergram-demo words="ab aabb aaabbb" method="ants" view="diagram" theme="dark"></covergram-demo>`;
  await page.goto(sites.host(tag, script(sites)));
  const demo = page.locator("covergram-demo");
  const set = (name, value) => demo.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await expect(demo.getByRole("heading", { name: "by the ant colony" })).toBeVisible();
  await expect(demo.getByRole("tab", { name: "Diagram" })).toHaveAttribute("aria-selected", "true");
  await expect(demo.locator(".covergram")).toHaveCSS("color-scheme", "dark");

  await wordsBox(demo).fill("mine");
  await set("class", "wide");
  await demo.evaluate((element) => document.body.append(element));
  await expect(promise(demo)).toContainText("your 1 word");
  await set("words", "x y");
  await expect(wordsBox(demo)).toHaveValue("x y");
  await set("method", "bees");
  await expect(demo.getByRole("alert")).toContainText("“method” must be one of search, ants");
});

test("keys answer only the element that has the focus, whose work opens in the full playground", async ({
  page,
  sites,
}) => {
  const tag = `<covergram-demo mode="questions" words="ab aabb" task="fit" yes-no></covergram-demo>`;
  await page.setViewportSize({ width: 1000, height: 1400 });
  await page.goto(sites.host(tag + tag, script(sites)));
  const [first, second] = await page.locator("covergram-demo").all();
  await settled(first);
  await settled(second);
  await button(second, "Yes").focus();
  await page.keyboard.press("n");
  await expect(promise(second)).toHaveText("After 1 question.");
  await expect(promise(first)).toHaveText("Before any question.");

  const link = second.getByRole("link", { name: "Open in the full playground" });
  await expect.poll(async () => decodeLink(await link.getAttribute("href")).answers?.length).toBe(1);
  const popup = page.waitForEvent("popup");
  await link.click();
  await expect(button(await popup, "Share")).toBeVisible();
  await expect(promise(await popup)).toHaveText("After 1 question.");
});

test("every demo of the sample course page starts", async ({ page, sites }) => {
  await page.goto(`${sites.address}course.html`);
  const demos = await page.locator("covergram-demo").all();
  expect(demos.length).toBeGreaterThan(3);
  for (const demo of demos) {
    await demo.scrollIntoViewIfNeeded();
    await expect(demo.locator(".promise, .question h2, .parse-trees").first()).toBeVisible();
  }
  await expect(page.locator(".contest .total")).toHaveCount(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expectAccessible(page);
});

test("an element says so when the host's policy forbids workers", async ({ page, sites }) => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="worker-src 'none'">`;
  await page.goto(sites.host(`<covergram-demo words="ab"></covergram-demo>`, policy + script(sites)));
  await expect(page.getByRole("alert")).toContainText("would not start a worker");
});
