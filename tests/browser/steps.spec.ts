// How it works: the steppers.
import { decodeLink } from "../../web/api/links/link.ts";
import { expect, expectAccessible, open, test } from "./playground.ts";
import { entry, view } from "./views.ts";
import { rules } from "./workspace.ts";

const sentence = (page) => page.locator(".stepper-sentence");
const next = (page) => page.getByRole("button", { name: "Next", exact: true });
const slider = (page) => page.getByRole("slider", { name: "Step" });

/** Presses Next until the sentence matches. */
async function stepTo(page, pattern) {
  while (!pattern.test(await sentence(page).textContent())) {
    expect(await next(page).getAttribute("aria-disabled"), `no step matches ${pattern}`).toBe("false");
    await next(page).press("Enter");
  }
}

test("Figure 1 is stepped through to the paper's products", async ({ page }) => {
  await open(page, entry("Figure 1"));
  await expect(slider(page)).toBeVisible();
  await page.getByRole("button", { name: "Go to “How it works”" }).click();
  await expect(sentence(page)).toBeInViewport();
  const graph = page.getByRole("figure", { name: "Graph of cuts" });
  await expect(graph.locator(".vertex")).toHaveCount(8);
  await expect(graph.locator("path")).toHaveCount(11);

  await stepTo(page, /pheromone/);
  await expect(graph.locator(".pheromone")).toHaveCount(5);
  await page.getByText("The graph in words").click();
  await expect(view(page)).toContainText(/\(c, cc\), pheromone \d+: joined to \(a, cc\) \(b, cc\)/);
  await expectAccessible(page);

  await stepTo(page, /none is left/);
  const products = page.getByRole("list", { name: "Products so far" }).getByRole("listitem");
  await expect(products).toHaveText(["{a, b} · {b, cc}", "{ac, bc, cc} · {c}"]);
  await expect(graph.locator(".vertex.chosen")).toHaveCount(3);
  await expectAccessible(page);
});

test("merges are kept, or refused with the word that they would let in", async ({ page }) => {
  await open(page, entry("5.4: more a than b"));
  await page.getByRole("button", { name: "Merging variables" }).click();
  await expect(sentence(page)).toContainText("generates the sample and nothing else");
  await stepTo(page, /is kept/);
  await expectAccessible(page);
  await stepTo(page, /refused/);
  const [, word] = /let in ([ab]+),/.exec(await sentence(page).textContent());
  expect(entry("5.4: more a than b").words.split(" ")).not.toContain(word);
  await slider(page).press("End");
  await expect(sentence(page)).toContainText("Every pair of variables has been tried");
});

test("diag asks the paper's questions, and strikes out X → SA", async ({ page }) => {
  await open(page, entry("diag finds"));
  await expect(sentence(page)).toContainText("The guess derives aacab");
  await stepTo(page, /struck out/);
  await expect(page.getByRole("list", { name: "Questions of diag" }).getByRole("listitem")).toHaveText([
    /^aacbb yes/,
    /^aaacabb no/,
    /^aca no/,
    /^aacbb yes/,
    /^aacab no/,
    /^c yes/,
    /^aacbb yes/,
  ]);
  await expect(view(page).getByRole("deletion")).toHaveText("X → SA");
  await expectAccessible(page);
});

test("a whole run of LA shows contexts and strikes, and a link keeps the step", async ({ page }) => {
  await open(page, entry("LA learns"));
  await page.getByRole("button", { name: "After acb" }).click();
  await expect(sentence(page)).toContainText("The guess misses acb");
  await expect(
    page.getByRole("list", { name: "Variables and their contexts" }).getByRole("listitem"),
  ).toHaveCount(6);
  await expectAccessible(page);
  await stepTo(page, /struck out/);
  const step = await slider(page).inputValue();
  await expect.poll(() => decodeLink(page.url()).step).toBe(Number(step));
  await page.reload();
  await expect(slider(page)).toHaveValue(step);
  await expect(sentence(page)).toContainText("struck out");
});

test("LA's last step is its result, or says why it has none", async ({ page }) => {
  await open(page, entry("LA learns"));
  await slider(page).press("End");
  await expect(sentence(page)).toContainText("The teacher finds no counterexample up to length");
  await expect(view(page).locator(".rules")).toHaveText(await rules(page).textContent());
  await expectAccessible(page);

  await open(page, entry("stalls"));
  await expect(page.getByRole("button", { name: "The result" })).toHaveAttribute("aria-current", "step");
  await expect(sentence(page)).toContainText("ab");
  await expect(sentence(page)).not.toContainText("no counterexample up to");
});

for (const title of ["5.4: more a than b", "L2:", "Section 6", "diag finds"]) {
  test(`every step of “${title}” fits a screen of 1280 by 720, under its tabs`, async ({ page }) => {
    await open(page, { ...entry(title), beside: undefined, method: "ants", view: "steps" });
    const heights = await slider(page).evaluate(async (input) => {
      const all = [];
      for (let step = 0; step <= Number(input.max); step++) {
        input.value = step;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resolve) => setTimeout(resolve));
        all.push(input.closest(".views").getBoundingClientRect().height);
      }
      return all;
    });
    expect(heights.length).toBeGreaterThan(8);
    expect(Math.max(...heights)).toBeLessThanOrEqual(720);
  });
}

test("the search's steps shrink to the grammar that is shown", async ({ page }) => {
  await open(page, { words: entry("L2").words, view: "steps" });
  const size = async () => Number(/size (\d+)/.exec(await sentence(page).textContent())[1]);
  const first = await size();
  await slider(page).press("End");
  await expect(sentence(page)).toContainText("finds nothing better");
  expect(await size()).toBeLessThan(first);
  await expect(view(page).locator(".rules")).toHaveText("S → ab | aSb | SS");

  await page.getByLabel("The paper’s ant colony").check();
  await expect(slider(page)).toHaveValue("0");
  await expect(page.getByRole("button", { name: "Merging variables" })).toBeVisible();
});

test("the ants' steps say that they leave the empty word out, even if that leaves none", async ({ page }) => {
  await open(page, { words: "ε", method: "ants", view: "steps" });
  await expect(view(page)).toContainText("The paper has no empty word");
  await expect(slider(page)).toHaveCount(0);
});

test("in a person's lesson the stepper follows the answers, down to the open question", async ({ page }) => {
  const answers = [
    { kind: "counterexample", word: [..."ab"], accepted: true },
    { kind: "counterexample", word: [..."bbb"], accepted: false },
  ];
  await open(page, { mode: "questions", answers, view: "steps" });
  await page.getByRole("button", { name: "Let LA take over" }).click();
  await expect(sentence(page)).toContainText("is that in your language?");
  await expect(view(page)).toContainText("waiting for you");
});
