import { decodeLink, encodeLink } from "../../web/api/links/link.ts";
import { seal } from "../../web/api/links/shared-form.ts";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { expect, open, pageUrl, test } from "./playground.ts";
import { button, endlessRun, promise, rules, settled, wordsBox } from "./workspace.ts";

async function sharedLink(page) {
  await button(page, "Share").click();
  await expect(page.locator(".share .stale")).toHaveCount(0);
  return page.getByRole("textbox", { name: "Link" }).inputValue();
}

test("a link written by hand runs", async ({ page }) => {
  await page.goto(`${pageUrl}#words=a+a,a+a+a,a&method=ants&seed=3`);
  await expect(wordsBox(page)).toHaveValue("a+a,a+a+a,a");
  await expect(promise(page)).toHaveText("Generates exactly your 3 words up to length 5.");
  await expect(page.getByText("Seed 3.")).toBeVisible();
});

test("a shared link shows the same input, marks, grammar and view in a new profile", async ({
  page,
  browser,
}) => {
  await open(page);
  await wordsBox(page).fill("// mirrors\nc\naca\naacaa ");
  await button(page, "Mark as wrong: aaaacaaaa").click();
  await page.getByRole("tab", { name: "Diagram" }).click();
  await settled(page);
  const link = await sharedLink(page);
  expect(new URL(link).hash.length).toBeLessThan(300);
  expect(decodeLink(link).grammar).toBeDefined();

  const other = await browser.newPage();
  await other.goto(link);
  await expect(wordsBox(other)).toHaveValue("// mirrors\nc\naca\naacaa ");
  await expect(rules(other)).toHaveText(await rules(page).textContent());
  await expect(button(other, "Take back: aaaacaaaa")).toBeVisible();
  await expect(other.getByRole("tab", { name: "Diagram" })).toHaveAttribute("aria-selected", "true");
  await other.close();
});

test("a lesson shared midway goes on from the same question", async ({ page, browser }) => {
  await open(page, { mode: "questions", words: "ab\naabb", task: "fit", yesNo: true });
  await button(page, "No").click();
  await expect(promise(page)).toHaveText("After 1 question.");
  const other = await browser.newPage();
  await other.goto(await sharedLink(page));
  for (const part of [".question", ".transcript", ".grammar .rules"]) {
    await expect(other.locator(part)).toHaveText(await page.locator(part).textContent());
  }
  await other.close();
});

test("a link's grammar is shown though the search knows a smaller one", async ({ page }) => {
  await open(page, { words: "ab\naabb\naaabbb", grammar: readGrammar("S -> aT | aST\nT -> b") });
  await expect(page.getByText("As it was saved.")).toBeVisible();
  await expect(rules(page)).toHaveText("S → aT | aSTT → b");
  await button(page, "Show a smaller one").click();
  await expect(rules(page)).toHaveText("S → ab | aSb");
});

test("a link's grammar that does not fit its words is shown apart, with the reason", async ({ page }) => {
  await page.addInitScript(() => {
    window.seen = "";
    const note = () => {
      window.seen += document.querySelector(".grammar .rules")?.textContent ?? "";
    };
    new MutationObserver(note).observe(document, { subtree: true, childList: true });
  });
  await open(page, { words: "ab\naabb\naaabbb", grammar: readGrammar("S -> ab | aSb | zz") });
  await expect(page.getByRole("alert")).toContainText(
    /read differently.*does not fit these words: it generates zz/,
  );
  await expect(page.locator(".problem .rules")).toHaveText("S → ab | aSb | zz");
  await expect(rules(page)).toHaveText("S → ab | aSb");
  expect(await page.evaluate(() => window.seen)).toMatch(/^[^z]+$/);
});

test("the address follows the work, and reload and Back lose nothing", async ({ page }) => {
  await open(page);
  await wordsBox(page).fill("x\nxyx");
  await expect.poll(() => decodeLink(page.url()).words).toBe("x\nxyx");
  await wordsBox(page).fill("x\nxyx\nxyxyx");
  await page.reload();
  await expect(wordsBox(page)).toHaveValue("x\nxyx\nxyxyx");

  await wordsBox(page).fill("my own");
  await button(page, "Gallery").click();
  await page.locator(".gallery").locator("a, button").first().click();
  await expect(page.locator(".caption")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".gallery")).toBeVisible();
  await page.goBack();
  await expect(wordsBox(page)).toHaveValue("my own");
  await page.goForward();
  await page.goForward();
  await expect(page.locator(".caption")).toBeVisible();
});

const whole = encodeLink({ words: "a\naa\naaa", title: "A lecture’s example" });
const damaged = {
  "cut short": whole.slice(0, -12),
  damaged: `${whole.slice(0, 12)}${whole[12] === "A" ? "B" : "A"}${whole.slice(13)}`,
  "too large for the page": encodeLink({ note: "long ".repeat(100_000) }),
  "newer version": whole.replace("=1.", "=2."),
  "larger than the limit": `run=${seal(new Uint8Array(9 * 2 ** 20).fill(32))}`,
};

test("a damaged link says what is wrong, and leaves the user's work alone", async ({ page }) => {
  await page.goto(`${pageUrl}#${damaged["cut short"]}`);
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(wordsBox(page)).toHaveValue("");
  await wordsBox(page).fill("my\nwork");
  for (const [message, fragment] of Object.entries(damaged).reverse()) {
    await page.evaluate((fragment) => location.assign(`#${fragment}`), fragment);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(wordsBox(page)).toHaveValue("my\nwork");
  }
  await page.reload();
  await expect(wordsBox(page)).toHaveValue("my\nwork");
});

test("a link that starts a heavy run leaves the page free", async ({ page }) => {
  await open(page, endlessRun);
  await expect(button(page, "Stop")).toBeVisible();
  await wordsBox(page).fill("ab\naabb\naaabbb");
  await expect(rules(page)).toHaveText("S → ab | aSb");
  await expect(page.getByText("No smaller grammar of this form exists.")).toBeVisible();
});
