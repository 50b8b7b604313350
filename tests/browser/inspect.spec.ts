// Looking at a grammar.
import { readFile } from "node:fs/promises";
import { decodeLink } from "../../web/api/links/link.ts";
import { expect, expectAccessible, open, test } from "./playground.ts";
import { entry, openTab, settled, tabs, view } from "./views.ts";

const pairs = { words: "ab aabb aaabbb" };
const status = (page) => view(page).getByRole("status").first();

test("a word is tested, and shows its tree or where it goes wrong", async ({ page }) => {
  await open(page, { ...pairs, view: "test" });
  await expect(status(page)).toContainText("Yes");
  const field = page.getByLabel("Word to test");
  await field.fill("aabb");
  await expect(status(page)).toHaveText("Yes: the grammar generates aabb, in exactly one way.");
  await expect(view(page).getByRole("img").locator("text")).toHaveText(["S", "a", "S", "b", "a", "b"]);
  await expect(view(page).locator(".forms")).toHaveText("S ⇒ aSb ⇒ aabb");

  await field.fill("aabab");
  await expect(status(page)).toContainText("It goes wrong at symbol 4, where only b can come.");
  await expectAccessible(page);
  await field.fill("aa");
  await expect(status(page)).toContainText("It stops too soon: a or b must come next.");
  await field.fill("abx");
  await expect(status(page)).toContainText("at symbol 3, where only the end of the word can come.");
  await field.fill("a".repeat(1001));
  await expect(view(page).getByRole("alert")).toContainText("1,000");
});

test("an ambiguous word has other trees", async ({ page }) => {
  await open(page, { ...pairs, copy: "E -> E+E | E*E | a", inspectCopy: true, view: "test", probe: "a+a*a" });
  await expect(status(page)).toContainText("in 2 ways, so the grammar is ambiguous");
  const second = view(page).locator(".forms > span").nth(1);
  await expect(second).toHaveText("⇒ E+E");
  await page.getByRole("button", { name: "Tree 2" }).press("Enter");
  await expect(second).toHaveText("⇒ E*E");
});

test("words are listed and counted by length, and open in the tester", async ({ page }) => {
  await open(page, { ...entry("L2"), beside: undefined, view: "words" });
  await expect(view(page).getByRole("term").last()).toHaveText("Length 16 1,430 words");
  await page.getByRole("button", { name: "Show more of length 10" }).click();
  await expect(page.getByRole("list", { name: "Words of length 10" }).getByRole("button")).toHaveCount(42);
  await page.getByRole("button", { name: "Longer words" }).click();
  await expect(view(page).getByRole("term").first()).toHaveText("Length 18 4,862 words");
  await page.getByLabel("From length").fill("3");
  await page.getByRole("button", { name: "Show its tree: abab", exact: true }).click();
  await expect(page.getByLabel("Word to test")).toHaveValue("abab");
});

test("an edited copy is checked against the sample, and outlives a reload", async ({ page }) => {
  await open(page, { ...pairs, view: "edit" });
  const box = page.getByRole("textbox", { name: "Your copy of the grammar" });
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
  const diagram = view(page).getByRole("img", { name: "S is ab, or aabb, or aaabbb" });
  await expect(diagram).toBeVisible();
  await page.getByRole("tab", { name: "Edit a copy" }).click();
  await expect.poll(() => decodeLink(page.url())).toMatchObject({ view: "edit", inspectCopy: true });
  await page.reload();
  await expect(box).toHaveValue("S -> ab | aabb | aaabbb");
});

test("the check of contexts names its witness, or the length that it reached", async ({ page }) => {
  await open(page, { ...pairs, copy: "S -> aA | aB\nA -> a\nB -> b", inspectCopy: true, view: "contexts" });
  await expect(status(page)).toContainText("Not c-deterministic");
  await expect(view(page).getByRole("definition")).toHaveText([/^a[AB]$/, /^a[ab]$/, /^[ab]$/]);
  await page.getByLabel("Look at the grammar found").check();
  await page.getByLabel("Check words up to length").fill("20");
  await expect(status(page)).toContainText("No exception up to length 20");
});

test("awkward symbols stay text in the pictures and in the SVG file", async ({ page }) => {
  const symbols = ["<script>", "&amp;", "\\", "$", "|", '"', "]]>"];
  const copy = `S -> ${symbols.map((symbol) => JSON.stringify(symbol)).join(" ")}`;
  await open(page, { ...pairs, copy, inspectCopy: true, view: "diagram", theme: "dark" });
  await expect(view(page).locator("svg text")).toHaveText(["S", ...symbols]);
  await openTab(page, "Export");
  await page.getByLabel("JFLAP", { exact: true }).check();
  await expect(view(page).getByRole("alert")).toContainText("JFLAP cannot hold this grammar");
  await page.getByLabel("SVG").check();
  const text = await view(page).getByRole("textbox").inputValue();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download grammar.svg" }).click(),
  ]);
  const file = test.info().outputPath("grammar.svg");
  await download.saveAs(file);
  expect(await readFile(file, "utf8")).toBe(text);

  // On its own, the file has no style sheet to lean on.
  await page.goto(`file://${file}`);
  await expect(page.locator("text")).toHaveText(["S", ...symbols]);
  await expect(page.locator("path")).toHaveCSS("fill", "none");
  await expect(page.locator("path")).toHaveCSS("stroke", "rgb(0, 0, 0)");
  await expect(page.locator("text").first()).toHaveCSS("font-style", "italic");
});

test("each text format is there to select", async ({ page }) => {
  await open(page, { ...pairs, view: "export" });
  const expected = {
    Text: /^S → ab/,
    BNF: /^<S> ::=/,
    LaTeX: /align\*/,
    NLTK: /^S -> 'a'/,
    Grammophone: /^S -> a b \./,
    JFLAP: /<structure>/,
    JSON: /^\{"start"/,
  };
  for (const [format, text] of Object.entries(expected)) {
    await page.getByLabel(format, { exact: true }).check();
    await expect(view(page).getByRole("textbox")).toHaveValue(text);
  }
});

test("every tab is accessible in both themes, and fits a phone", async ({ page }) => {
  test.slow();
  await open(page, { ...entry("Toy English"), copy: "S -> the dog sleeps" });
  await settled(page);
  for (const tab of tabs) {
    await openTab(page, tab);
    await expectAccessible(page);
  }
});
