import { expect, open, test } from "./playground.ts";
import { button, openFile, paste, promise, rules, scrambledWords, settled, wordsBox } from "./workspace.ts";

test("an error gives its position, leaves the text alone and marks the grammar stale", async ({ page }) => {
  await open(page);
  await settled(page);
  await wordsBox(page).fill("+ ab\n+ aabb\n- ab");
  await expect(page.getByRole("alert")).toContainText("Line 3");
  await expect(wordsBox(page)).toHaveValue("+ ab\n+ aabb\n- ab");
  await expect(promise(page)).toHaveText("For your earlier input.");

  await page.getByRole("button", { name: "Line 3" }).click();
  await expect(wordsBox(page)).toBeFocused();
  expect(await wordsBox(page).evaluate((box) => box.selectionStart)).toBeGreaterThanOrEqual(12);
});

test("the reading is shown, and one click overrules it", async ({ page }) => {
  await open(page, { words: "id\nid + id\nid + id + id" });
  const second = page.getByRole("list", { name: "Your words" }).getByRole("listitem").nth(1).locator(".word");
  await expect(second).toHaveText(["id", "+", "id"]);
  await expect(promise(page)).toContainText("up to length 5");

  await button(page, "Split into characters").click();
  await expect(second.first()).toHaveText("i");
  await button(page, "Detect again").click();
  await expect(second).toHaveText(["id", "+", "id"]);
});

test("a spreadsheet's file is read with its labels, and Back brings the earlier words back", async ({
  page,
}) => {
  await open(page);
  await settled(page);
  await openFile(page, Buffer.from("\ufeffword,label\r\nc,Yes\r\nacb,YES\r\naacbb,yes\r\nab,no\r\n"));
  await expect(promise(page)).toHaveText("Generates all 3 examples, and not your wrong word.");
  await expect(page.getByLabel("These are just examples")).toBeChecked();
  await page.goBack();
  await expect(wordsBox(page)).toHaveValue("ab\naabb\naaabbb");
});

test("a dropped file is read", async ({ page }) => {
  await open(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["x\nxx\nxxx\nxxxx"], "words.txt"));
    return transfer;
  });
  await wordsBox(page).dispatchEvent("drop", { dataTransfer });
  await expect(rules(page)).toHaveText(/^S → x \| (xS|Sx|SS)$/);
});

test("a file in another encoding, or past the limit, is refused and changes nothing", async ({ page }) => {
  await open(page);
  await openFile(page, Buffer.from("\ufeffab\naabb", "utf16le"));
  await expect(page.getByRole("alert")).toContainText("not UTF-8");
  await openFile(page, Buffer.alloc(5 * 2 ** 20 + 1, "a\n"));
  await expect(page.getByRole("alert")).toContainText("limit of 5 MB");
  await expect(wordsBox(page)).toHaveValue("ab\naabb\naaabbb");
});

test("3,000 pasted words are folded away, get a grammar, and survive a reload", async ({ page }) => {
  const words = scrambledWords(3000).join("\n");
  await open(page);
  await paste(wordsBox(page), words);
  await expect(promise(page)).toContainText(/3,000|only lists/);
  await expect(page.getByText(/^and 2,9\d\d more$/)).toBeVisible();
  await page.reload();
  await button(page, "Edit it all").click();
  await expect(wordsBox(page)).toHaveValue(words);
});

test("among sentences, a single wrong one is one word and not a list", async ({ page }) => {
  await open(page, { words: "the dog barks\nthe cat barks", wrong: "dog the barks" });
  await expect(page.getByRole("list", { name: "Wrong words" }).getByRole("listitem")).toHaveCount(1);
  await expect(promise(page)).toContainText("this grammar only lists your words");
});
