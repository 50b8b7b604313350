// Writing a grammar, and editing a copy of a found one.
import { decodeLink } from "../../web/api/links/link.ts";
import { expect, expectAccessible, open, pageUrl, test } from "./playground.ts";
import { entry, openTab, settled, tabsOfAnyGrammar, view, written } from "./views.ts";
import { paste, rules, scrambledWords, wordsBox } from "./workspace.ts";

const pairs = { words: "ab aabb aaabbb" };
const rulesBox = (page) => page.getByRole("textbox", { name: "Rules of your grammar" });
const copyBox = (page) => page.getByRole("textbox", { name: "Your copy of the grammar" });
const status = (page) => view(page).getByRole("status").first();

test("a grammar is written with no sample, and every view and the link work on it", async ({ page }) => {
  test.slow();
  await open(page);
  await page.getByRole("tab", { name: "Write a grammar" }).click();
  await expect(rules(page)).toContainText("E → E+T | T");
  await rulesBox(page).fill("S -> aSb | eps");
  await expect(rules(page)).toHaveText("S → aSb | ε");
  await page.getByRole("button", { name: "Show its tree: aabb", exact: true }).click();
  await expect(status(page)).toHaveText("Yes: the grammar generates aabb, in exactly one way.");
  await expectAccessible(page);

  await expect(page.getByRole("tablist", { name: "A closer look" }).getByRole("tab")).toHaveText(
    tabsOfAnyGrammar,
  );
  for (const tab of tabsOfAnyGrammar) {
    await openTab(page, tab);
    await expect(page.getByRole("alert"), tab).toHaveCount(0);
  }
  await expect.poll(() => decodeLink(page.url())).toMatchObject({ mode: "grammar", view: "export" });
  await page.reload();
  await expect(view(page).getByRole("textbox")).toHaveValue("S → aSb | ε");
});

test("a grammar written into a link by hand is shown once if it is locked", async ({ page }) => {
  await page.goto(`${pageUrl}#rules=S->aSb|ab&embed&locked&view=diagram`);
  await expect(rules(page)).toHaveText("S → aSb | ab");
  await expect(view(page).getByRole("img", { name: "S is a S b, or ab" })).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveCount(0);
});

test("a text that cannot be read gets its place, and leaves the last grammar in grey", async ({ page }) => {
  await open(page, written("S -> aSb | ab"));
  await expect(rules(page)).toBeVisible();
  await rulesBox(page).fill("S -> ab | aTb");
  await expect(page.getByRole("alert")).toContainText("Line 1, column 12");
  await expect(page.locator(".grammar-body.stale .rules")).toHaveText("S → aSb | ab");
  await expectAccessible(page);
  await paste(rulesBox(page), `S -> ${"ab | ".repeat(1_100_000)}a`);
  await expect(page.getByRole("alert")).toContainText("limit");

  await open(page, { ...written("a b c"), embed: true, locked: true });
  await expect(page.getByRole("alert")).toContainText("Line 1");
});

test("an edited copy is checked against the sample, and outlives a reload", async ({ page }) => {
  await open(page, { ...pairs, view: "edit" });
  const box = copyBox(page);
  await expect(box).toHaveValue("S → ab | aSb");
  await box.fill("S -> aSb | ε");
  await expect(status(page)).toHaveText(
    "It does not fit: the copy generates ε, which your sample rules out.",
  );
  await box.fill("S -> ab | aabb");
  await expect(status(page)).toHaveText("It does not fit: the copy does not generate your word aaabbb.");
  await box.fill("S -> ab | aTb");
  await expect(view(page).getByRole("alert")).toContainText("Line 1, column 12");
  await box.fill("S -> ab | aabb | aaabbb");
  await expect(view(page)).toContainText("It first differs from the grammar found on aaaabbbb");

  await openTab(page, "Diagram");
  await page.getByLabel("Look at the edited copy").check();
  await expect(view(page).getByRole("img", { name: "S is ab, or aabb, or aaabbb" })).toBeVisible();
  await expect(page.getByRole("region", { name: "The edited copy" })).toHaveText("S → ab | aabb | aaabbb");
  await page.getByRole("tab", { name: "Edit a copy" }).click();
  await expect.poll(() => decodeLink(page.url())).toMatchObject({ view: "edit", inspectCopy: true });
  await page.reload();
  await expect(box).toHaveValue("S -> ab | aabb | aaabbb");
});

test("a copy is checked against all of a hidden teacher's answers, the first too", async ({ page }) => {
  await open(page, { ...entry("LA learns"), view: "edit", copy: "S -> a" });
  await expect(status(page)).toContainText("It does not fit");
  await copyBox(page).fill("S -> aSb | c");
  await expect(status(page)).toContainText("It fits");
  expect(Number(/your (\d+) words/.exec(await status(page).textContent())[1])).toBeGreaterThan(40);
});

test("the copy of a huge cover comes to an end", async ({ page }) => {
  test.slow();
  await open(page, { words: "a", view: "edit" });
  await paste(wordsBox(page), scrambledWords(20_000).join("\n"));
  await expect(page.locator(".workspace .measures")).toHaveText(/^[\d,]{5,} rules/, { timeout: 100_000 });
  await settled(page);
  await expect(status(page)).toContainText(/It fits|the editor takes/);
  await expect(view(page).getByRole("alert")).toHaveCount(0);
});
