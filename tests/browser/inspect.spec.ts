// Looking at a grammar.
import { readFile } from "node:fs/promises";
import { decodeLink } from "../../web/api/links/link.ts";
import { expect, expectAccessible, open, test } from "./playground.ts";
import { entry, openTab, settled, tabs, view, written } from "./views.ts";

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

test("a tree has its rightmost derivation beside its leftmost, and a form for LaTeX", async ({ page }) => {
  await open(page, { ...written('S -> A1 "," B\nA1 -> "%" | ε\nB -> "]"'), view: "test", probe: ",]" });
  await expect(view(page).locator(".forms")).toHaveText(["S ⇒ A1,B ⇒ ,B ⇒ ,]", "S ⇒ A1,B ⇒ A1,] ⇒ ,]"]);
  await expect(view(page).locator(".forms").last().locator("u")).toHaveText(["S", "B", "A1"]);
  await page.getByRole("button", { name: "The tree for LaTeX" }).click();
  const latex = await page.getByRole("textbox", { name: "LaTeX" }).inputValue();
  expect(latex.replace(/\s+/g, " ")).toBe(
    String.raw`\begin{forest} [{\textit{S}} [{\textit{A}$_{1}$} [$\varepsilon$]] [{\texttt{,}}] [{\textit{B}} [{\texttt{]}}]]] \end{forest}`,
  );
  await expectAccessible(page);
});

test("a shortest ambiguous word has its two trees side by side, on a phone too", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await open(page, { ...written("E -> E+E | a"), view: "ambiguity" });
  await expect(status(page)).toContainText("Ambiguous: a+a+a has two parse trees");
  const [left, right] = await Promise.all(
    (await view(page).getByRole("img").all()).map((tree) => tree.boundingBox()),
  );
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThan(left.x + left.width);
  expect((await view(page).locator(".forms").allTextContents()).sort()).toEqual([
    "E ⇒ E+E ⇒ E+E+E ⇒ a+E+E ⇒ a+a+E ⇒ a+a+a",
    "E ⇒ E+E ⇒ a+E ⇒ a+E+E ⇒ a+a+E ⇒ a+a+a",
  ]);
  await expect(view(page).locator(".parting")).toHaveCount(4);
  await expectAccessible(page);

  await page.getByRole("textbox", { name: "Rules of your grammar" }).fill("E -> E+a | a");
  await expect(status(page)).toContainText(/No ambiguous word up to length \d/);
});

test("the CYK table holds the variables of each stretch, and says how a cell is filled", async ({ page }) => {
  await open(page, { ...written("S -> AB | SS | AC\nC -> SB\nA -> a\nB -> b"), view: "test", probe: "aabb" });
  await page.getByRole("button", { name: "CYK table" }).click();
  const cells = view(page).locator("tbody td");
  await expect(cells).toHaveText([..."S∅C∅S∅AABB"]);
  await expect(view(page).getByRole("listitem")).toHaveText(["S → AC, from a and abb"]);
  await cells.nth(2).getByRole("button").click();
  await expect(view(page).getByRole("listitem")).toHaveText(["C → SB, from ab and b"]);
  await expect(view(page).locator(".joined")).toHaveText(["S", "B"]);
  await expect(view(page)).not.toContainText("Chomsky");
  await expectAccessible(page);

  await page.getByRole("textbox", { name: "Rules of your grammar" }).fill("S -> aSb | ε");
  await expect(view(page)).toContainText("CYK needs Chomsky form");
  const field = page.getByLabel("Word to test");
  await field.fill("aab");
  await expect(view(page)).toContainText("The top cell lacks the start variable");
  await field.fill("");
  await expect(view(page)).toContainText("The empty word has no table");
  await field.fill("ab".repeat(16));
  await expect(view(page).getByRole("alert")).toContainText("up to 30 symbols");
});

test("many words are tested at once, and held to their labels", async ({ page }) => {
  await open(page, { ...written("S -> aSb | ε"), view: "test" });
  await page.getByRole("button", { name: "Test many words" }).click();
  const box = page.getByRole("textbox", { name: "Words to test" });
  const listed = (name) => page.getByRole("list", { name, exact: true }).getByRole("button");
  await box.fill("ab, ba, ε, abc, aabb");
  await expect(listed("Generated")).toHaveText(["ab", "ε", "aabb"]);
  await expect(listed("Not generated")).toHaveText(["ba", "abc"]);

  await box.fill("+ ab\n+ abab\n- ba\n- aabb");
  await expect(view(page)).toContainText("generates 2 of the 4 words. It disagrees with 2 labels");
  await expect(view(page).locator(".chip.marked")).toHaveText(["aabb", "abab"]);
  await listed("Not generated").first().click();
  await expect(status(page)).toContainText("No: the grammar does not generate abab");
  await expectAccessible(page);
});

test("a word is read in the run's symbols, even if the grammar lacks some", async ({ page }) => {
  const run = { words: "x\nif x\nif if x", copy: "S -> x", inspectCopy: true, view: "test", probe: "if x" };
  await open(page, run);
  await expect(status(page)).toContainText("does not generate if x. It goes wrong at symbol 1");
  await expect(view(page).locator("mark")).toHaveText("if");
});

test("a class is one track, and does not crowd out the other words", async ({ page }) => {
  const digits = [..."0123456789"].join(" | ");
  await open(page, { ...written(`E -> N | N+E | (E)\nN -> D | DN\nD -> ${digits}`), view: "diagram" });
  await expect(view(page).getByRole("img", { name: "D is" }).locator("text")).toHaveText(["D", "0 … 9"]);
  await openTab(page, "Words by length");
  await expect(view(page).getByRole("term").nth(2)).toHaveText("Length 3 1,110 words");
  const words = await page
    .getByRole("list", { name: "Words of length 3" })
    .getByRole("button")
    .allTextContents();
  expect(new Set(words).size).toBe(8);
  expect(new Set(words.map((word) => word.replace(/\d/g, "0")))).toEqual(new Set(["000", "0+0", "(0)"]));
});

test("a link keeps what was chosen inside each tab", async ({ page }) => {
  await open(page, { ...written("E -> E+E | E*E | a"), view: "test", probe: "a+a*a" });
  await page.getByRole("button", { name: "Tree 2" }).click();
  await openTab(page, "Words by length");
  await page.getByLabel("From length").fill("9");
  await page.getByRole("button", { name: "Show more of length 9" }).click();
  await openTab(page, "Contexts");
  await page.getByLabel("Check words up to length").pressSequentially("12");
  await expect(page.getByLabel("Check words up to length")).toHaveValue("12");
  await page.getByLabel("Check words up to length").fill("2");
  await openTab(page, "Export");
  await page.getByLabel("NLTK").check();
  await expect.poll(() => decodeLink(page.url()).settings?.format).toBe("nltk");

  await page.reload();
  await expect(view(page).getByRole("textbox")).toHaveValue(/'a'/);
  await openTab(page, "Contexts");
  await expect(status(page)).toContainText("No exception up to length 2");
  await openTab(page, "Words by length");
  await expect(view(page).getByRole("list").first().getByRole("button")).toHaveCount(16);
  await openTab(page, "Test a word");
  await expect(page.getByRole("button", { name: "Tree 2" })).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Word to test").fill("a*a+a");
  await expect(page.getByRole("button", { name: "Tree 1" })).toHaveAttribute("aria-pressed", "true");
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
  const rules = `S -> ${symbols.map((symbol) => JSON.stringify(symbol)).join(" ")}`;
  await open(page, { ...written(rules), view: "diagram", theme: "dark" });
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
    EBNF: /^start:/m,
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
