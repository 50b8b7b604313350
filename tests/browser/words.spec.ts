import { decodeLink } from "../../web/api/links/link.ts";
import { expect, open, test } from "./playground.ts";
import {
  button,
  endlessRun,
  paste,
  promise,
  rules,
  settled,
  shownWords,
  wordsBox,
  wordsOfCorpus,
  wordsOfGrammar,
} from "./workspace.ts";

test("opens on an example, and the grammar follows the typing", async ({ page }) => {
  await open(page);
  await expect(rules(page)).toHaveText("S → ab | aSb");
  await expect(promise(page)).toHaveText("Generates exactly your 3 words up to length 6.");
  await expect(page.getByText("2 rules, size 7")).toBeVisible();
  await expect(page.getByRole("list", { name: "The next words" })).toContainText("aaaabbbb");

  await wordsBox(page).fill("c\nacb\naacbb");
  await expect(rules(page)).toHaveText("S → c | aSb");
  await expect(page.getByRole("status")).toHaveText("S gives c. S gives a S b.");

  await wordsBox(page).fill("");
  await expect(page.getByText("Type a few words")).toBeVisible();
  await expect(rules(page)).toHaveCount(0);
});

test("the 56 words of L8, pasted, get a grammar that covers them", async ({ page }) => {
  const words = wordsOfCorpus("table-L8", 12);
  await open(page);
  await paste(wordsBox(page), words.join("\n"));
  await expect(promise(page)).toHaveText("Generates exactly your 56 words up to length 12.");
  await settled(page);
  expect(await shownWords(page, 12)).toEqual(words);
});

test("a word marked wrong is no longer generated, until the mark is taken back", async ({ page }) => {
  await open(page);
  await settled(page);
  await button(page, "Mark as wrong: aaaabbbb").click();
  await expect(button(page, "Take back: aaaabbbb")).toBeVisible();
  await settled(page);
  expect(await shownWords(page, 8)).not.toContain("aaaabbbb");
  expect(await shownWords(page, 6)).toEqual(["ab", "aabb", "aaabbb"]);

  await button(page, "Take back: aaaabbbb").click();
  await expect(rules(page)).toHaveText("S → ab | aSb");
});

test("a forgotten word is named, and one click adds it", async ({ page }) => {
  const words = wordsOfGrammar("S -> ab | aS | Sb", 7).filter((word) => word !== "aabbb");
  await open(page, { words: words.join("\n") });
  await expect(page.getByRole("heading", { name: "Did you leave out aabbb?" })).toBeVisible();
  await expect(promise(page)).toContainText("your 20 words");
  await button(page, "Add it").click();
  await expect(wordsBox(page)).toHaveValue(/\naabbb\n?$/);
  await expect(promise(page)).toContainText("your 21 words");
});

const question = (page) => page.getByRole("heading", { name: "in your language?" });
const brackets = "()\n(())\n()()\n(()())\n((()))";

test("the page decides what the words are, until the user does", async ({ page }) => {
  const [all, examples] = [
    page.getByLabel("These are all my words"),
    page.getByLabel("These are just examples"),
  ];
  await open(page);
  await expect(all).toBeChecked();
  await wordsBox(page).fill(brackets);
  await settled(page);
  await expect(examples).toBeChecked();
  expect(await shownWords(page, 8)).toEqual(wordsOfGrammar("S -> () | (S) | SS", 8));
  await expect.poll(() => decodeLink(page.url()).task).toBe("fit");

  await page.reload();
  await expect(page.getByText("just examples (guessed)")).toBeVisible();
  await all.click();
  await expect(promise(page)).toHaveText("Generates exactly your 5 words up to length 6.");
  await wordsBox(page).fill(`${brackets}\n()()()`);
  await expect(promise(page)).toHaveText("Generates exactly your 6 words up to length 6.");
});

test("each answer brings the next question, and a double click answers only one", async ({ page }) => {
  await open(page, { words: brackets, decide: true });
  await settled(page);
  const word = await question(page).locator(".word").textContent();
  const generated = (await shownWords(page, word.length)).includes(word);
  await button(page, generated ? "No" : "Yes").dblclick({ delay: 150 });
  await settled(page);
  expect((await shownWords(page, word.length)).includes(word)).toBe(!generated);
  await expect(page.getByRole("button", { name: "Take back:" })).toHaveCount(1);
  await expect(question(page).getByText(word, { exact: true })).toHaveCount(0);
});

test("a word that the grammar leaves out is added by a click", async ({ page }) => {
  await open(page);
  await settled(page);
  const chip = page.getByRole("list", { name: "Words left out" }).getByRole("button").last();
  const word = await chip.textContent();
  expect(await shownWords(page, word.length)).not.toContain(word);
  await chip.click();
  await expect(button(page, `Take back: ${word}`)).toBeVisible();
  await settled(page);
  expect(await shownWords(page, word.length)).toContain(word);
});

test("a slip is asked about, and left out only on request", async ({ page }) => {
  const words = "01 0011 000111 0000111 0000011111";
  await open(page, { words, decide: true });
  const slip = page.locator(".advice", { hasText: "Is 0000111 a slip?" });
  await expect(slip.locator(".rules")).toHaveText("S → 01 | 0S1");
  await expect(promise(page)).toContainText("5");
  await button(slip, "Leave it out").click();
  await expect(rules(page)).toHaveText("S → 01 | 0S1");
  await expect(wordsBox(page)).toHaveValue(words);

  await button(page, "Take back: 0000111").click();
  await button(slip, "Keep it").click();
  await settled(page);
  await expect(slip).toHaveCount(0);
  expect(await shownWords(page, 7)).toContain("0000111");
});

test("a grammar that only lists the words is called that", async ({ page }) => {
  await open(page, { words: "1+2\n3*4\n(1+2)*3\n7\n10-(4/2)", task: "cover" });
  await expect(promise(page)).toContainText("only lists your words");
  await button(page, "take these as just examples").click();
  await expect(promise(page)).toHaveText("Generates all 5 examples.");
});

test("with a phone's keyboard up, the typing, the grammar and a forgotten word all show", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 400 });
  await open(page, { words: "a", task: "cover" });
  await wordsBox(page).fill(
    wordsOfGrammar("S -> ab | aS | Sb", 6)
      .filter((word) => word !== "aabbb")
      .join("\n"),
  );
  for (const part of [
    page.getByRole("heading", { name: "Did you leave out" }),
    rules(page),
    wordsBox(page),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("a class is drawn as people write it", async ({ page }) => {
  await open(page, { mode: "grammar", rules: `S -> D | DS\nD -> ${[..."0123456789"].join(" | ")}` });
  await expect(rules(page).locator(".production")).toHaveText(["S → D | DS", "D → 0 | … | 9"]);
});

test("just examples, with wrong words in a second box", async ({ page }) => {
  await open(page, { words: "ab\naaabbb\naaaabbbb" });
  await page.getByLabel("These are just examples").check();
  await expect(promise(page)).toHaveText("Generates all 3 examples.");
  const wrong = page.getByRole("textbox", { name: "Wrong words" });
  await wrong.fill("aabb\nba");
  await expect(promise(page)).toHaveText("Generates all 3 examples, and none of your 2 wrong words.");
  await settled(page);
  const words = await shownWords(page, 8);
  expect(words).toEqual(expect.arrayContaining(["ab", "aaabbb", "aaaabbbb"]));
  expect(words).not.toContain("aabb");

  await wrong.fill("ab");
  await expect(page.getByRole("alert")).toContainText("ab is in both boxes");
});

test("pointing at a rule marks the words that need it", async ({ page }) => {
  await open(page);
  await settled(page);
  await button(page, "aSb").focus();
  await expect(page.locator(".chip.marked")).toHaveText(["aabb", "aaabbb"]);
  await button(page, "ab").hover();
  await expect(page.locator(".chip.marked")).toHaveText(["ab", "aabb", "aaabbb"]);
  await page.mouse.move(0, 0);
  await expect(page.locator(".chip.marked")).toHaveCount(0);
});

test("options: the ants beside the search, a normal form, and a number out of range", async ({ page }) => {
  const words = wordsOfGrammar("S -> ab | aSb | SS", 6);
  await open(page, { words: words.join(" ") });
  await page.getByText("Options").click();
  await page.getByLabel("Method").selectOption("Both, side by side");
  const ants = page.locator(".grammars > :nth-child(2)");
  await expect(promise(ants)).toHaveText("Generates exactly your 8 words up to length 6.");
  expect(await shownWords(ants, 6)).toEqual(words);

  await page.getByLabel("Form of the rules").selectOption("Chomsky");
  await expect(rules(page)).toHaveText(/^([A-Z] → (([A-Z]{2}|[ab])( \| )?)+)+$/);
  await page.getByLabel("Method").selectOption("Wieczorek’s ant colony");
  await expect(button(page, "Try the next seed")).toBeVisible();

  await page.getByLabel("Random seed").fill("-3");
  await expect(page.getByRole("alert")).toContainText("whole number from 0");
  await expect(page.getByLabel("Random seed")).toHaveValue("-3");
});

test("Stop keeps the best grammar, and the page answers while the search runs", async ({ page }) => {
  await open(page, endlessRun);
  await expect(promise(page)).toContainText("Generates exactly your 25 words");
  await page.getByRole("tab", { name: "Test a word" }).click();
  await expect(page.getByRole("tabpanel", { name: "Test a word" }).getByRole("textbox")).toBeVisible();
  await expect(
    page.getByText("It generates no other word").or(page.getByText("It also generates")),
  ).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped, with the best so far.")).toBeVisible();
  await expect(promise(page)).toContainText("Generates exactly your 25 words");
  await expect(button(page, "Search again")).toBeFocused();
});

test("Search harder raises the effort for these words only", async ({ page }) => {
  await open(page, { words: "ab\naabb\naaaabbbb", decide: true });
  await button(page, "Search harder").click();
  await expect(page.getByText("The best found with 4× the effort.")).toBeVisible();
  await wordsBox(page).fill("c\nccc\nccccccc");
  await expect(page.getByText("The best found.")).toBeVisible();
});
