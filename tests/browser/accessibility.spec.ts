// axe in both themes, and no sideways scroll at 320 pixels, for each state of the workspace.
import { expect, expectAccessible, open, test } from "./playground.ts";
import { button, scrambledWords, wordsOfCorpus } from "./workspace.ts";

const said = (word, accepted) => ({ kind: "member", word: [...word], accepted });
const forgetful = wordsOfCorpus("more-a-than-b", 5).filter((word) => word !== "aaaab");

/** Each run, and some text that shows it has arrived. */
const states = {
  "words with advice": [
    { words: forgetful.join(" "), title: "A title", note: "A note." },
    "Did you leave out",
  ],
  "examples with a question": [{ words: "ab aabb abab", decide: true, form: "any" }, "in your language?"],
  "both methods": [{ words: "ab aabb aaabbb", beside: true, answers: [said("aaaabbbb", false)] }, "Seed 1."],
  "examples and an error": [{ words: "ab aabb", wrong: "ab", task: "fit" }, "in both boxes"],
  "a large sample with a long word": [
    { words: [...scrambledWords(1200), "ab".repeat(200)].join("\n") },
    "more rules",
  ],
  "a question about the guess": [
    { mode: "questions", answers: [said("ab", true), said("aabb", true)] },
    "Is this your",
  ],
  "a question about a word": [{ mode: "questions", words: "ab aabb", yesNo: true }, "Is this word"],
  "a contradiction": [
    { mode: "questions", answers: [said("a", true), said("a", false)] },
    "Two answers disagree",
  ],
  "a hidden teacher": [
    { mode: "questions", teacher: "S -> aSb | c", learner: "paper", played: 20, beside: true },
    "learned",
  ],
  "an embedded demo": [{ words: "ab aabb aaabbb", embed: true, locked: true }, "It also generates"],
};

for (const [name, [run, text]] of Object.entries(states)) {
  test(name, async ({ page }) => {
    await open(page, run);
    await expect(page.getByText(text).first()).toBeVisible();
    if (!run.locked) await page.getByText("Options", { exact: true }).click();
    await expectAccessible(page);
  });
}

test("Share", async ({ page }) => {
  await open(page);
  await button(page, "Share").click();
  await button(page, "Embed in a course page").click();
  await expect(page.frameLocator("iframe").getByText("It also generates")).toBeVisible();
  await expectAccessible(page);
});
