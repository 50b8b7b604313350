// Hard grammars and large samples. A view stays responsive if it gets its answer from a worker and
// draws only so much of it; so these tests count elements, and leave the clock to the benchmark.
import { expect, open, test } from "./playground.ts";
import { openTab, settled, tabs, tabsOfAnyGrammar, view, written } from "./views.ts";

const MOST_ELEMENTS = 2500;

const manyRules = Array.from({ length: 100 }, (_, at) => {
  const [one, two] = [`X${(at + 1) % 100}`, `X${(7 * at + 3) % 100}`];
  return `X${at} -> a ${one} | b ${two} | ${one} ${two} | c ${two} d ${one} | ${"abcd"[at % 4]}`;
}).join("\n");
const manyWords = Array.from({ length: 3000 }, (_, at) => ((at * 7919 + 13) % 100_003).toString(6)).join(
  "\n",
);

const ofCopy = (copy, probe) => ({ words: "a aa aaa", copy, inspectCopy: true, probe });
const cases = {
  "a cyclic grammar": [ofCopy("S -> S | A | SS | ε\nA -> S | a", "aaaaaaaa"), /ambiguous/],
  "a highly ambiguous grammar": [ofCopy("S -> SS | SSS | a", "a".repeat(150)), /more than 10 ways/],
  "a grammar of 500 rules": [ofCopy(manyRules, "abcdabcdabcd"), /^Yes/],
  "a sample of 3,000 words": [{ words: manyWords }, /^Yes/],
};

for (const [name, [run, verdict]] of Object.entries(cases)) {
  test(`${name} leaves every view responsive`, async ({ page }) => {
    test.slow();
    await open(page, { ...run, view: "test" });
    await settled(page);
    await expect(view(page).getByRole("status")).toHaveText(verdict);
    await page.setViewportSize({ width: 320, height: 640 });
    for (const tab of tabs) {
      await openTab(page, tab);
      await expect(view(page).getByRole("alert"), tab).toHaveCount(0);
      expect(await view(page).locator("*").count(), tab).toBeLessThan(MOST_ELEMENTS);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBeLessThanOrEqual(320);
    }
  });
}

const doubling = Array.from({ length: 40 }, (_, at) => `X${at} -> X${at + 1} X${at + 1}`).join("\n");
const hardGrammars = {
  cyclic: "S -> S | A | SS | ε\nA -> S | a",
  "of 500 rules": manyRules,
  "whose one word has 2⁴⁰ symbols": `${doubling}\nX40 -> a`,
  "whose one tree has 2⁴⁰ leaves": `${doubling}\nX40 -> ε`,
};

for (const [name, text] of Object.entries(hardGrammars)) {
  test(`a written grammar ${name} gets an answer or a reason everywhere`, async ({ page }) => {
    test.slow();
    async function expectAnswered(what) {
      await expect(page.locator(".stale, [aria-busy=true]"), what).toHaveCount(0);
      await expect(page.getByText("broke off"), what).toHaveCount(0);
      expect(await page.locator(".sheet *").count(), what).toBeLessThan(2 * MOST_ELEMENTS);
    }
    await open(page, { ...written(text), view: "test", settings: { cyk: true } });
    for (const name of ["Chomsky form", "Greibach form", "A smaller grammar"]) {
      await page.getByRole("button", { name }).click();
      await expectAnswered(name);
    }
    for (const name of tabsOfAnyGrammar) {
      await page.getByRole("tab", { name }).click();
      await expectAnswered(name);
    }
  });
}

test("a slow parse says so, and gives way to the next word", async ({ page }) => {
  await page.clock.install();
  await open(page, { ...written(manyRules), view: "test", probe: "abcd".repeat(250) });
  await expect(view(page).getByText("Parsing…")).toBeVisible();
  await page.clock.fastForward(5000);
  await expect(view(page)).toContainText("This is taking long");
  await page.getByLabel("Word to test").fill("a");
  await expect(view(page).getByRole("status")).toContainText("Yes: the grammar generates a,");
  await expect(view(page)).not.toContainText("This is taking long");
});

test("a large run of the ants is summarised at every step", async ({ page }) => {
  const words = manyWords.split("\n").slice(0, 300).join("\n");
  await open(page, { words, method: "ants", view: "steps" });
  const slider = page.getByRole("slider", { name: "Step" });
  const last = Number(await slider.getAttribute("max"));
  const seen = [];
  for (let tenth = 0; tenth <= 10; tenth++) {
    await slider.fill(String(tenth === 0 ? 1 : Math.round((last * tenth) / 10)));
    expect(await view(page).locator("*").count()).toBeLessThan(MOST_ELEMENTS);
    seen.push(await view(page).textContent());
  }
  expect(seen.join()).toMatch(/too many to draw/);
});
