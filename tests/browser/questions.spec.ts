import { expect, open, test } from "./playground.ts";
import { button, promise, rules, settled, shownWords, wordsBox, wordsOfGrammar } from "./workspace.ts";

const card = (page) => page.locator(".question");
const answers = (page) => page.getByRole("list", { name: "Answers" }).getByRole("listitem");
const brackets = wordsOfGrammar("S -> () | (S) | SS", 10);
const yes = (word) => ({ kind: "counterexample", word: [...word], accepted: true });

async function nextQuestion(page, answered) {
  await expect(promise(page)).toContainText(new RegExp(`fter ${answered} question`));
  await settled(page);
}

/** Answers truthfully, with the keyboard alone, until the lesson ends. Returns the number of prompts. */
async function teach(page, language, answered) {
  for (; answered < 30; answered++) {
    await nextQuestion(page, answered);
    const heading = await card(page).getByRole("heading").textContent();
    if (heading === "Learned.") return answered;
    await page.keyboard.press("Escape");
    if (heading.includes("this word")) {
      await page.keyboard.press(language.includes(await page.locator(".asked").textContent()) ? "y" : "n");
      continue;
    }
    const guessed = await shownWords(page, 10);
    const [word] = [...language, ...guessed]
      .filter((word) => language.includes(word) !== guessed.includes(word))
      .sort((one, other) => one.length - other.length);
    await page.keyboard.press(word === undefined ? "y" : "n");
    if (word === undefined) continue;
    await page.keyboard.type(word);
    await page.keyboard.press(language.includes(word) ? "Enter" : "Shift+Enter");
  }
  throw new Error("The lesson did not end.");
}

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("The Tab key does not reach it.");
}

test("balanced brackets are taught from an empty page, by keyboard alone, in at most 8 prompts", async ({
  page,
}) => {
  await open(page, { words: "" });
  await tabTo(page, page.getByRole("tab", { name: "Type words" }));
  await page.keyboard.press("ArrowRight");
  await tabTo(page, card(page).getByRole("textbox"));
  await page.keyboard.type("()");
  await page.keyboard.press("Enter");
  expect(await teach(page, brackets, 1)).toBeLessThanOrEqual(8);
  expect(await shownWords(page, 10)).toEqual(brackets);
  await expect(promise(page)).toContainText("You confirmed it");
});

test("a wrong answer is corrected in the transcript, and the right grammar follows", async ({ page }) => {
  await open(page, { mode: "questions", answers: [yes("()"), yes("(())")] });
  await nextQuestion(page, 2);
  const chip = card(page)
    .getByRole("button", { name: /^Belongs: .*[()]/ })
    .first();
  const slip = await chip.textContent();
  await chip.click();
  await nextQuestion(page, 3);
  await expect(answers(page).first()).toContainText(`${slip} belongs`);
  await expect(page.locator(".rule.marked").first()).toBeVisible();

  await button(page, "Flip answer 3").click();
  await expect(answers(page).first()).toContainText(`${slip} does not belong`);
  await teach(page, brackets, 3);
  expect(await shownWords(page, 10)).toEqual(brackets);
});

test("a word that is no counterexample is explained, and a contradiction shows both answers", async ({
  page,
}) => {
  await open(page, { mode: "questions", answers: [yes("ab"), yes("aabb"), yes("aaabbb")] });
  await nextQuestion(page, 3);
  const field = card(page).getByRole("textbox");
  await field.fill("aaaabbbb");
  await button(page, "It belongs").click();
  await expect(card(page).locator(".notice")).toContainText("aaaabbbb");
  await expect(card(page).getByRole("heading")).toHaveText("Is this your language?");

  await field.fill("aabb");
  await button(page, "It is wrong").click();
  await expect(card(page).getByRole("listitem")).toContainText(["aabb belongs", "aabb does not belong"]);
  await button(page, "Take back answer 5").click();
  await expect(card(page).getByRole("heading")).toHaveText("Is this your language?");
  await expect(card(page)).toBeFocused();
});

test("Don't know, Yes and Undo work by key, and the answers follow the user to the words", async ({
  page,
}) => {
  await open(page, { mode: "questions", words: "ab\naabb", task: "fit" });
  await settled(page);
  await page.keyboard.press("d");
  await nextQuestion(page, 1);
  const word = await page.locator(".asked").textContent();
  await page.keyboard.press("n");
  await nextQuestion(page, 2);
  await page.keyboard.press("u");
  await nextQuestion(page, 1);
  await expect(page.locator(".asked")).toHaveText(word);
  await page.keyboard.press("y");
  await nextQuestion(page, 2);

  await page.getByRole("tab", { name: "Type words" }).click();
  await expect(wordsBox(page)).toHaveValue("ab\naabb");
  await expect(button(page, `Take back: ${word}`)).toBeVisible();
  await expect(promise(page)).toHaveText("Generates all 3 examples.");
});

test("both learners are watched against a hidden grammar", async ({ page }) => {
  await open(page);
  await page.getByRole("tab", { name: "Answer questions" }).click();
  await page.getByLabel("Who answers?").selectOption("A hidden grammar");
  await button(page, "Step").click();
  await expect(answers(page)).toHaveText([/c belongs/]);
  await button(page, "Play").click();
  await expect(promise(page)).toContainText("Same words as the hidden language up to length");
  await expect(rules(page)).toHaveText("S → c | aSb");

  await button(page, "Compare both learners").click();
  const totals = page.locator(".contest .total");
  await expect(totals).toHaveCount(2);
  const [frugal, paper] = (await totals.allTextContents()).map(Number);
  expect(paper).toBeGreaterThan(10 * frugal);

  await button(page, "LA, from the paper").click();
  await button(page, "Play").click();
  await expect(answers(page).nth(1)).toBeVisible();
  await button(page, "Pause").click();
  await button(page, "Finish").click();
  await expect(promise(page)).toContainText(`after ${paper} questions`);
  expect(await shownWords(page, 9)).toEqual(wordsOfGrammar("S -> aSb | c", 9));
  await button(page, "Show the raw rules").click();
  await expect(page.locator(".raw-rules .production").nth(2)).toBeVisible();
  for (let clicks = 0; clicks < 2; clicks++) await button(page, "Show more").click();
  await expect(answers(page)).toHaveCount(paper);
  await button(page, "Back").click();
  await expect(promise(page)).toHaveText(`After ${paper - 1} questions.`);
});

test("a regular expression teaches too, and a slip in it is located", async ({ page }) => {
  await open(page, { mode: "questions", teacher: "(ab*c", teacherKind: "regex" });
  await expect(page.getByRole("alert")).toContainText("Line 1, column");
  await page.getByRole("textbox", { name: "The regular expression" }).fill("(ab)*c");
  await button(page, "Finish").click();
  await expect(promise(page)).toContainText("Same words as the hidden language");
  expect(await shownWords(page, 7)).toEqual(["c", "abc", "ababc", "abababc"]);
});

test("yes/no questions alone teach a language, from a few words", async ({ page }) => {
  const language = wordsOfGrammar("S -> ab | aSb", 100);
  await open(page, { mode: "questions" });
  await page.getByLabel("Yes/no questions only").check();
  await expect(page.locator(".question:not(.stale)")).toContainText("What is a word of it?");
  await page.getByRole("textbox", { name: "Words to start from" }).fill("ab\naabb");
  for (let answered = 0; ; answered++) {
    await settled(page);
    if (await card(page).getByText("No more questions.").isVisible()) break;
    await button(page, language.includes(await page.locator(".asked").textContent()) ? "Yes" : "No").click();
    await nextQuestion(page, answered + 1);
  }
  await expect(rules(page)).toHaveText("S → ab | aSb");
  await expect(promise(page)).toContainText("Nobody has confirmed it");

  await card(page).getByRole("textbox").fill("c");
  await button(page, "It belongs").click();
  await expect(rules(page)).toContainText("c");
});

test("the second half of a double click does not answer the next question", async ({ page }) => {
  await open(page, { mode: "questions", words: "ab\naabb\naaabbb", task: "fit", yesNo: true });
  await settled(page);
  // With its clock stopped, the page cannot tell how long the next question took.
  await page.evaluate(() => {
    performance.now = () => 0;
  });
  await button(page, "Don’t know").click();
  await nextQuestion(page, 1);
  await button(page, "Don’t know").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, "No").click();
  await nextQuestion(page, 2);
  await expect(answers(page)).toContainText(["does not belong", "may or may not belong"]);
});

test("keywords are found in the second word, and No says what to do", async ({ page }) => {
  await open(page, { mode: "questions" });
  for (const [answered, text] of ["stmt", "if cond then stmt"].entries()) {
    await expect(page.locator(".question:not(.stale)")).toBeVisible();
    await card(page).getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
    await nextQuestion(page, answered + 1);
  }
  await expect(rules(page)).toHaveText("S → stmt | if cond then S");
  await expect(button(page, "Is wrong: if cond then if cond then stmt")).toBeVisible();

  await button(page, "No").click();
  await expect(card(page).getByRole("heading")).toHaveText("Which word does it get wrong?");
  await button(page, "Ask me about words instead").click();
  await expect(card(page).getByRole("heading")).toHaveText("Is this word in your language?");
});

test("LA takes over a confirmed lesson, and a hidden grammar takes over from the person", async ({
  page,
}) => {
  await open(page, { mode: "questions", answers: [yes("a"), yes("a+a"), yes("(a)")], view: "steps" });
  await nextQuestion(page, 3);
  await button(page, "Yes, it is").click();
  await expect(card(page).getByRole("heading")).toHaveText("Learned.");
  await button(page, "Let LA take over from these answers").click();
  await expect(promise(page)).toHaveText("After 3 questions.");
  await button(page, "Don’t know").click();
  await expect(card(page).getByRole("heading")).toHaveText("Is this word in your language?");

  await button(page, "Let a hidden grammar answer the rest").click();
  await page.getByRole("textbox", { name: "The grammar" }).fill("S -> a | (S) | S+S | S*S");
  await expect(answers(page)).toHaveCount(4);
  await button(page, "Finish").click();
  await expect(promise(page).first()).toContainText("Same words as the hidden language");
  await expect(page.locator(".small-grammar")).toContainText("4 rules");
});

test("the browser's JSON.parse teaches JSON, and the grammar changes as it goes", async ({ page }) => {
  await open(page, { mode: "questions" });
  await page.getByLabel("Who answers?").selectOption("The browser’s JSON.parse");
  await expect(promise(page)).toHaveText("Before any question.");
  const listed = await rules(page).textContent();
  await button(page, "Play").click();
  await expect(rules(page)).not.toHaveText(listed);
  await button(page, "Finish").click();
  await expect(card(page).getByRole("heading")).toHaveText("No more questions.");
  await expect(rules(page)).not.toContainText("tags");
  await expect(rules(page)).toContainText("null");

  await page.getByRole("textbox", { name: "Examples, one to a line" }).fill("[1]\n[1,]");
  await expect(page.getByRole("alert")).toContainText("Line 2");
});
