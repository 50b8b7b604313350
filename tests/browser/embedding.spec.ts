import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { decodeLink, encodeLink } from "../../web/api/links/link.ts";
import { expect, pageUrl } from "./playground.ts";
import { test } from "./sites.ts";
import { button, promise, rules, settled, wordsBox } from "./workspace.ts";

const listen = `<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>`;
const markup = `</script><img src=x onerror="document.title='ran'">`;

async function downloaded(page, name, path) {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  await (await download).saveAs(path);
  return pathToFileURL(path).href;
}

test("the page is at most 400 KB gzipped", () => {
  expect(gzipSync(readFileSync(new URL(pageUrl))).length).toBeLessThanOrEqual(400_000);
});

function expectLicences(file) {
  const text = readFileSync(new URL(file, pageUrl), "utf8");
  for (const name of ["preact", "comlink", "Emscripten", "musl", "magic_enum"]) {
    expect(text.includes(`\n## ${name}`), name).toBe(true);
  }
  for (const words of ["Permission is hereby granted", "END OF TERMS AND CONDITIONS"]) {
    expect(text.includes(words), words).toBe(true);
  }
}

test("the page and the element carry the licences of their libraries", () => {
  expectLicences("index.html");
  expectLicences("covergram-element.js");
});

test("the page runs under a sub-path of a plain static server", async ({ page, sites }) => {
  await page.goto(sites.address);
  await wordsBox(page).fill("c acb aacbb");
  await expect(rules(page)).toHaveText("S → c | aSb");
  await expect(page).toHaveURL(/\/covergram\/#run=/);
});

test("a frame of another origin runs with only allow-scripts", async ({ page, sites }) => {
  const source = `${sites.address}index.html#words=ab,aabb,aaabbb&embed=1`;
  const frameTag = `<iframe sandbox="allow-scripts" src="${source}" width="700" height="700"></iframe>`;
  await page.goto(sites.host(`<input autofocus>${frameTag}`, listen));
  const frame = page.frameLocator("iframe");
  await expect(rules(frame)).toHaveText("S → ab | aSb");
  await expect(page.locator("input")).toBeFocused();
  await expect(button(frame, "Share")).toHaveCount(0);

  const entries = await page.evaluate(() => history.length);
  await wordsBox(frame).fill("c acb aacbb");
  await expect(rules(frame)).toHaveText("S → c | aSb");
  await settled(frame);
  const height = Math.ceil((await frame.locator(".sheet").boundingBox()).height) + 2;
  await expect
    .poll(() => page.evaluate(() => heard.slice(-2)))
    .toEqual(["covergram.resize", "lti.frameResize"].map((subject) => ({ subject, height })));
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await frame.getByRole("link", { name: "Open in the full playground" }).click();
  const link = frame.getByRole("textbox", { name: "may not open a window" });
  await expect.poll(async () => decodeLink(await link.inputValue()).words).toBe("c acb aacbb");
  expect(decodeLink(await link.inputValue()).embed).toBeUndefined();
  await frame.getByRole("button", { name: "Copy" }).click();
  await expect(frame.getByText("Selected: copy it")).toBeVisible();
});

test("a lesson runs in such a frame, where no form could be submitted", async ({ page, sites }) => {
  const source = `${sites.address}#mode=questions&embed=1`;
  await page.goto(
    sites.host(`<iframe sandbox="allow-scripts" src="${source}" width="700" height="700"></iframe>`),
  );
  const field = page.frameLocator("iframe").getByRole("textbox");
  await field.fill("ab");
  await field.press("Enter");
  await expect(rules(page.frameLocator("iframe"))).toHaveText("S → ab");
});

test("Share's snippets make the demo that its preview shows", async ({ page, sites }) => {
  await page.goto(sites.address);
  await settled(page);
  await button(page, "Share").click();
  await button(page, "Embed in a course page").click();
  await page.getByLabel("Readers may edit the input").uncheck();
  await page.getByLabel("Suggestions").uncheck();
  await page.getByLabel("Title").fill(markup);

  async function expectDemo(demo) {
    await expect(demo.getByRole("heading", { name: markup })).toBeVisible();
    await expect(rules(demo)).toHaveText("S → ab | aSb");
    await expect(demo.getByRole("textbox")).toHaveCount(0);
    await expect(demo.getByText("It also generates")).toHaveCount(0);
  }
  await expectDemo(page.frameLocator("iframe"));
  const snippets = [];
  for (const name of [/^Frame/, /^Element/])
    snippets.push(await page.getByRole("textbox", { name }).inputValue());

  await page.goto(sites.host(snippets.join("")));
  await expect(page.locator("iframe")).toHaveAttribute("title", markup);
  await expectDemo(page.frameLocator("iframe"));
  await page.locator("covergram-demo").scrollIntoViewIfNeeded();
  await expectDemo(page.locator("covergram-demo"));
  await expect(page.locator("img")).toHaveCount(0);
});

async function snippet(page, name) {
  await button(page, "Share").click();
  await button(page, "Embed in a course page").click();
  await expect(button(page, "Download this demo")).toBeVisible();
  return page.getByRole("textbox", { name });
}

const hiddenHeight = (frame) =>
  frame.locator(".covergram").evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);
const inColumn = (html) => `<div style="width: 650px">${html}</div>`;

test("Share's frame follows its content, and where scripts are stripped a tab opens in sight", async ({
  page,
  sites,
}) => {
  await page.goto(sites.address);
  const pasted = await (await snippet(page, /^Frame/)).inputValue();
  const frame = page.frameLocator("iframe");
  const openDiagram = async () => {
    await settled(frame);
    await expect.poll(() => hiddenHeight(frame)).toBe(0);
    await frame.getByRole("tab", { name: "Diagram" }).click();
    await expect(frame.getByRole("tabpanel").getByRole("img").first()).toBeInViewport({ ratio: 1 });
    await expect(frame.getByRole("tab", { name: "Diagram" })).toBeInViewport({ ratio: 0.9 });
  };
  await page.setViewportSize({ width: 1000, height: 1600 });

  await page.goto(sites.host(inColumn(pasted)));
  await openDiagram();
  await expect.poll(() => hiddenHeight(frame)).toBe(0);

  await page.goto(sites.host(inColumn(pasted.replace(/ onload="[^"]*"/, ""))));
  await openDiagram();
  expect(await hiddenHeight(frame)).toBeGreaterThan(0);
});

test("a file's snippets point at the site that it came from, or at one that the user names", async ({
  page,
  sites,
}, info) => {
  await page.goto(sites.address);
  await button(page, "Share").click();
  await page.goto(await downloaded(page, "Download as one HTML file", info.outputPath("file.html")));
  expect(await (await snippet(page, /^Frame/)).inputValue()).toContain(`src="${sites.address}#run=`);

  await page.goto(pageUrl);
  const element = await snippet(page, /^Element/);
  await expect(element).toHaveCount(0);
  await page.getByLabel("Covergram’s address").fill("https://example.org/tools");
  await expect(element).toHaveValue(/src="https:\/\/example.org\/tools\/covergram-element.js"/);
});

test("a downloaded file runs from disk with no network, and markup stays text", async ({
  page,
  context,
  sites,
}, info) => {
  const symbols = ["<b>", "&amp;", "<!--"];
  const run = {
    words: JSON.stringify({ accepted: [symbols], rejected: [] }),
    title: markup,
    note: markup,
    grammar: { start: "<i>x", rules: [{ head: "<i>x", body: symbols.map((terminal) => ({ terminal })) }] },
  };
  async function expectText() {
    await expect(rules(page)).toHaveText("<i>x → <b> &amp; <!--");
    await expect(page.locator(".caption > :is(h2, p)")).toHaveText([markup, markup]);
    await expect(page.locator("img, i, .result b")).toHaveCount(0);
    await expect(page).toHaveTitle(`${markup} · Covergram`);
  }
  await page.goto(`${sites.address}#${encodeLink(run)}`);
  await expectText();
  await button(page, "Share").click();
  const file = await downloaded(page, "Download as one HTML file", info.outputPath("first.html"));

  expectLicences(file);

  await context.setOffline(true);
  await page.goto(file);
  await expectText();
  await wordsBox(page).fill("c acb aacbb");
  await expect(promise(page)).toContainText("your 3 words");
  await settled(page);

  await button(page, "Share").click();
  await page.goto(await downloaded(page, "Download as one HTML file", info.outputPath("second.html")));
  await expect(rules(page)).toHaveText("S → c | aSb");
});
