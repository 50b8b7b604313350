// Writing a grammar, and editing a copy of a found one.
import { decodeLink } from "../../web/api/links/link.ts";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { expect, expectAccessible, open, pageUrl, test } from "./playground.ts";
import { entry, openTab, settled, tabsOfAnyGrammar, view, written } from "./views.ts";
import { button, paste, rules, scrambledWords, shownWords, wordsBox, wordsOfGrammar } from "./workspace.ts";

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

test("useless variables and an empty language are reported", async ({ page }) => {
  const remarks = page.locator(".remarks > p");
  await open(page, written("S -> a | A\nA -> aA\nB -> b\nC -> B"));
  await expect(remarks).toHaveText([
    "A derives no word, so a rule with it is never used.",
    "B and C cannot be reached from the start variable S.",
  ]);
  await expectAccessible(page);
  await rulesBox(page).fill("S -> aSb");
  await expect(remarks).toHaveText([/^The language is empty: S derives no word/]);
  for (const tab of tabsOfAnyGrammar) {
    await openTab(page, tab);
    await expect(page.getByRole("alert"), tab).toHaveCount(0);
  }
  await rulesBox(page).fill("S -> aSb | ε");
  await expect(remarks).toHaveCount(0);
});

const shapeOf = ({ body }) => body.map((symbol) => ("terminal" in symbol ? "t" : "V")).join("");
const rewritings = {
  "Chomsky form": (rules) => rules.every((rule) => /^(t|VV)$/.test(shapeOf(rule))),
  "Greibach form": (rules) => rules.every((rule) => /^tV*$/.test(shapeOf(rule))),
  "A smaller grammar": (rules) => rules.length === 4,
};

for (const [name, holds] of Object.entries(rewritings)) {
  test(`“${name}” has the same words, can replace the text, and can be undone`, async ({ page }) => {
    const text = "E -> E+T | T\nT -> T*F | F\nF -> (E) | a";
    await open(page, written(text));
    await button(page, name).click();
    await expect(button(page, "Use this grammar")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Use this grammar").click();
    await expect(rules(page)).not.toContainText("E → E+T | T");
    const replaced = await rulesBox(page).inputValue();
    expect(holds(readGrammar(replaced).rules), replaced).toBe(true);
    expect(await shownWords(page, 5)).toEqual(wordsOfGrammar(text, 5));
    await button(page, "Back to what you wrote").click();
    await expect(rulesBox(page)).toHaveValue(text);
  });
}

test("a copy can be rewritten too, and may have nothing smaller", async ({ page }) => {
  await open(page, { ...pairs, view: "edit" });
  await button(page, "A smaller grammar").click();
  await expect(view(page)).toContainText("No smaller grammar with the same words was found.");
  await button(page, "Chomsky form").click();
  await button(page, "Use this grammar").click();
  await expect(view(page)).toContainText("Read as 5 rules");
  await expect(status(page)).toContainText("It fits");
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
  await expect(view(page)).toContainText("It differs from the grammar found on aaaabbbb");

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

const retypings = {
  "spaces between variables": [entry("Verb endings"), (text) => text.replace("AB", "A B")],
  "quoted letters": [pairs, () => "S -> 'ab' | 'a' S 'b'"],
  "a keyword with no spaces": [
    { words: "id\nid + id\nid * id\nid + id * id", task: "fit" },
    () => "S → id | S*S | S+S",
  ],
};

for (const [name, [run, retype]] of Object.entries(retypings)) {
  test(`a copy with ${name} is read in the run's alphabet`, async ({ page }) => {
    await open(page, { ...run, view: "edit" });
    await settled(page);
    const text = await copyBox(page).inputValue();
    expect(retype(text)).not.toBe(text);
    await copyBox(page).fill(retype(text));
    await settled(page);
    await expect(status(page)).toContainText("It fits");
  });
}

test("a copy that is about other words keeps its own symbols", async ({ page }) => {
  await open(page, { ...pairs, copy: "S -> if c then S | skip", inspectCopy: true, view: "diagram" });
  await expect(view(page).locator("svg text")).toHaveText(["S", "if", "c", "then", "S", "skip"]);
});

test("an e that the sample lacks gets the hint that ε may be meant", async ({ page }) => {
  await open(page, { words: "ε ab aabb", view: "edit", copy: "T -> aTb | e" });
  await expect(view(page).locator(".remarks")).toContainText("ε");
});

test("a copy starts with its classes written short", async ({ page }) => {
  await open(page, { words: [..."0123456789"].join("\n"), view: "edit" });
  await expect(copyBox(page)).toHaveValue(/→ 0 \| … \| 9$/);
  await expect(status(page)).toContainText("It fits");
});

test("the copy of a huge cover comes to an end", async ({ page }) => {
  test.slow();
  await open(page, { words: "a", view: "edit" });
  await paste(wordsBox(page), scrambledWords(20_000).join("\n"));
  await expect(page.locator(".workspace .measures")).toHaveText(/^[\d,]{5,} rules/, { timeout: 100_000 });
  await settled(page);
  await expect(status(page)).toContainText("It fits");
  await expect(view(page).getByRole("alert")).toHaveCount(0);
});
