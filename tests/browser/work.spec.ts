// Nothing unseen affects the result, and nothing typed is lost.
import { expect, open, test } from "./playground.ts";
import { button, openFile, promise, rules, settled, wordsBox } from "./workspace.ts";

const brackets = "()\n(())\n()()\n(()())\n((()))";
const wayBack = (page) => page.getByRole("button", { name: "Back to your work" });
const wrongBox = (page) => page.getByRole("textbox", { name: "Wrong words" });

test("an answer ends with its words, and one click brings both back", async ({ page }) => {
  await open(page);
  await wordsBox(page).fill(brackets);
  await settled(page);
  await button(page, "Yes").click();
  await expect(promise(page)).toContainText("6");
  await wordsBox(page).fill("");
  await wordsBox(page).pressSequentially("c\naca\nbcb\nabcba");
  await settled(page);
  await expect(rules(page)).not.toContainText("(");

  await wayBack(page).click();
  await expect(wordsBox(page)).toHaveValue(brackets);
  await expect(page.getByRole("list", { name: "Marked right" })).toBeVisible();
});

test("a copy and an overruled reading end with their words", async ({ page }) => {
  await open(page, {
    words: "x y z",
    layout: "lines",
    copy: "S -> x y z",
    inspectCopy: true,
    view: "export",
  });
  await wordsBox(page).fill("ab aabb aaabbb");
  await expect(rules(page)).toHaveText("S → ab | aSb");
  await expect(page.locator(".view textarea")).toHaveValue(/aSb/);
});

test("an option shows while its panel is closed, and Start again clears it with the rest", async ({
  page,
}) => {
  await open(page, { words: "ab aabb", wrong: "ba", form: "chomsky", seed: 5 });
  await button(page, "Remove: Seed: 5").click();
  await expect(page.getByRole("button", { name: "Remove:" })).toHaveText(["Form: Chomsky ×"]);
  await button(page, "Start again").click();
  await expect(wordsBox(page)).toBeFocused();
  await page.keyboard.type("ab aabb aaabbb");
  await expect(rules(page)).toHaveText("S → ab | aSb");
  await expect(promise(page)).toHaveText("Generates exactly your 3 words up to length 6.");
  await wayBack(page).click();
  await expect(wrongBox(page)).toHaveValue("ba");
});

test("the way back outlasts gallery entries and a reload", async ({ page }) => {
  await open(page);
  await wordsBox(page).fill("my\nown");
  for (const position of [0, 1, 2]) {
    await button(page, "Gallery").click();
    await page.locator(".gallery button").nth(position).click();
  }
  await page.reload();
  await expect(wayBack(page)).toBeInViewport();
  await wayBack(page).click();
  await expect(wordsBox(page)).toHaveValue("my\nown");
  await expect(wayBack(page)).toHaveCount(0);
});

test("a file of right words leaves the wrong words alone", async ({ page }) => {
  await open(page, { words: "x\nxx\nxxx", wrong: "ba" });
  await openFile(page, Buffer.from("ab\naabb"));
  await expect(promise(page)).toHaveText("Generates all 2 examples, and not your wrong word.");
  await expect(wrongBox(page)).toHaveValue("ba");
  await expect(wayBack(page)).toHaveText("x xx xxx");
});

test("a grammar pasted among the words can move to its own way in", async ({ page }) => {
  await open(page);
  await wordsBox(page).fill("S -> aSb | c");
  await page.getByRole("button", { name: "Move it" }).click();
  await expect(page.getByRole("tab", { name: "Write a grammar" })).toHaveAttribute("aria-selected", "true");
  await expect(rules(page)).toHaveText("S → aSb | c");
  await expect(wayBack(page)).toHaveCount(0);
});
