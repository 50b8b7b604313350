import { pathToFileURL } from "node:url";
import { learn } from "../../dist/covergram.js";
import { decodeLink, encodeLink } from "../../web/api/links/link.ts";
import { answerBox, check, checkButton, feedback } from "./exercises.ts";
import { expect, expectAccessible, open } from "./playground.ts";
import { test } from "./sites.ts";
import { button, paste, settled } from "./workspace.ts";

const phone = { width: 375, height: 667 };
/** Its variable's name would give it away wherever it showed. */
const solution = "Q -> aQb | ab";
const tag = ({ address }, attributes) =>
  `<script src="${address}covergram-element.js"></script><covergram-exercise ${attributes}></covergram-exercise>`;
const listen = `<script>
  attempts = [];
  addEventListener("covergram-attempt", ({ detail }) => attempts.push(detail));
  addEventListener("message", ({ data }) => data.subject === "covergram.attempt" && attempts.push(data));
</script>`;
const attempts = (page) => page.evaluate(() => attempts);
const practise = (page, exercise) => open(page, { mode: "exercise", exercise });
const field = (scope, name) => scope.getByRole("textbox", { name });

async function openHints(scope) {
  for (const name of ["Show me a word", "Where is the fault?", "Show me a repair"])
    await button(scope, name).click();
}

async function setExercise(page, sites) {
  await page.goto(sites.address);
  await settled(page);
  await button(page, "Share").click();
  await button(page, "Set an exercise").click();
  await expect(field(page, "Solution")).toHaveValue(/aSb/);
  await field(page, "Title").fill("Week 5");
  await field(page, "Task").fill("Some a’s, then <b>as many</b> b’s.");
  await field(page, "Solution").fill(solution);
}

test("a lecturer makes an exercise, and a student solves it in a sandboxed frame on a phone", async ({
  page,
  sites,
}) => {
  await setExercise(page, sites);
  await field(page, "Most rules allowed").fill("2");
  await expect(page.getByRole("list", { name: "first words" })).toContainText("aaabbb");
  await expectAccessible(page);
  await page.getByRole("tab", { name: "Try it" }).click();
  await check(page, solution);
  await expect(feedback(page)).toContainText("Right.");
  await page.getByRole("tab", { name: "Hand it out" }).click();
  await button(page, "Embed in a course page").click();
  const snippet = await field(page, /^Frame/).inputValue();
  await expectAccessible(page);
  expect(Object.keys(decodeLink(/#(run=[^"]*)/.exec(snippet)[1])).sort()).toEqual([
    "embed",
    "exercise",
    "mode",
    "title",
  ]);

  await page.setViewportSize(phone);
  await page.goto(sites.host(snippet.replace(/onload="[^"]*"/, 'sandbox="allow-scripts"'), listen));
  const frame = page.frameLocator("iframe");
  await expect(frame.getByText("Some a’s, then <b>as many</b> b’s.")).toBeVisible();
  await check(frame, "T -> aTb | ba");
  await expect(frame.getByText("Not yet.")).toBeInViewport();
  await expect(frame.locator(".missing, .surplus, .blame, .repair")).toHaveCount(0);
  await openHints(frame);
  await expect(frame.locator(".missing, .surplus, .blame, .repair")).toHaveText([
    "It misses ab, which is in the language.",
    "It generates ba, which is not in the language.",
    "Look again at T → ba.",
    "Change T → ba to T → ab.",
  ]);
  await expect(frame.locator(".repair")).toBeInViewport();
  await expect(feedback(frame).getByRole("img")).toHaveCount(1);
  expect(await frame.locator(".covergram").innerHTML()).not.toMatch(/>Q<|aQb/);
  expect(await frame.locator(".covergram").evaluate((all) => all.scrollWidth - all.clientWidth)).toBe(0);

  await check(frame, "T -> aTb | ab | aabb");
  await expect(feedback(frame)).toContainText(/Nearly\..*3 rules/);
  await check(frame, "T -> aTb | ab");
  await expect(feedback(frame)).toContainText(/Right\..*up to length \d+/);
  expect(await attempts(page)).toMatchObject([
    { attempts: 1, passed: false, same: false, missing: ["a", "b"], surplus: ["b", "a"] },
    { attempts: 2, passed: false, same: true },
    { attempts: 3, passed: true, text: "T -> aTb | ab" },
  ]);

  await expect(frame.getByText("Nothing is saved here")).toBeVisible();
  await button(frame, "Hand in").click();
  await page.goto(await field(frame, "Link to your work").inputValue());
  await expect(feedback(page)).toContainText(/Attempt 3.*Right\./);
  await page.getByText("2 earlier attempts").click();
  await expect(page.locator(".attempts li").first()).toContainText("as far as a repair");
});

test("only the lecturer's own link, and their reload, open on the solution", async ({
  page,
  sites,
}, info) => {
  await setExercise(page, sites);
  await expect.poll(() => decodeLink(page.url()).exercise?.solution).toBe(solution);
  await page.reload();
  await expect(field(page, "Solution")).toHaveValue(solution);
  await page.getByRole("tab", { name: "Hand it out" }).click();
  await page.getByText("Come back to this form later").click();
  const download = page.waitForEvent("download");
  await button(page, "Download as one HTML file").click();
  await (await download).saveAs(info.outputPath("exercise.html"));
  const own = await field(page, "Link for you alone").inputValue();
  const link = await field(page, "Link for students").inputValue();

  for (const address of [page.url(), link, pathToFileURL(info.outputPath("exercise.html")).href]) {
    expect(address).not.toContain("aQb");
    await page.goto("about:blank");
    await page.goto(address);
    await expect(answerBox(page)).toHaveValue("");
    await button(page, "Share").click();
    await expect(button(page, "Embed in a course page")).toBeVisible();
    await expect(button(page, "Set an exercise")).toHaveCount(0);
    expect(await page.locator(".covergram").innerHTML()).not.toMatch(/>Q<|aQb/);
  }
  await page.goto(own);
  await expect(field(page, "Solution")).toHaveValue(solution);
});

test("work survives a reload, and someone else's link does not replace it", async ({ page, sites }) => {
  const lesson = sites.host(tag(sites, `solution="${solution}"`) + tag(sites, 'solution="S -> c"'));
  await page.goto(lesson);
  const [first, second] = await page.locator("covergram-exercise").all();
  await check(first, "S -> ab");
  await button(first, "Show me a word").click();
  await answerBox(first).fill("S -> ab | a");
  await page.reload();
  await expect(answerBox(first)).toHaveValue("S -> ab | a");
  await expect(feedback(first)).toContainText(/before your latest changes.*It misses aabb/);
  await second.scrollIntoViewIfNeeded();
  await expect(answerBox(second)).toHaveValue("");

  const exercise = { solution };
  const theirs = encodeLink({ mode: "exercise", exercise, work: { draft: "S -> theirs" } });
  await page.goto(sites.host(tag(sites, `run="${theirs}"`)));
  await expect(answerBox(page)).toHaveValue("S -> theirs");
  await button(page, "Show that work").click();
  await expect(answerBox(page)).toHaveValue("S -> ab | a");
  await expect(button(page, "Show that work")).toHaveCount(0);
  await page.goto(lesson);
  await expect(answerBox(first)).toHaveValue("S -> ab | a");

  await button(first, "Start again").click();
  await button(first, "Erase my grammar and my attempts").click();
  await page.reload();
  await expect(answerBox(first)).toHaveValue("");
});

test("feedback goes no further than the lecturer allows, and a hint is never a whole solution", async ({
  page,
  sites,
}) => {
  await page.goto(
    sites.host(tag(sites, 'solution="(ab)*" solution-kind="regex" feedback="verdict"'), listen),
  );
  await check(page, "S -> ab");
  await expect(feedback(page).getByRole("button")).toHaveCount(0);
  expect(await attempts(page)).toMatchObject([{ passed: false, missing: null, surplus: null }]);

  await practise(page, { solution });
  await check(page, "S -> a");
  await openHints(page);
  await expect(page.locator(".repair")).toHaveText(/^No small change/);
  await expectAccessible(page);
});

test("a required form and a second tree are shown on the student's own rules", async ({ page }) => {
  await practise(page, { solution: "S -> aS | a", form: "chomsky", unambiguous: true });
  await expect(page.getByText("must be in Chomsky normal form and be unambiguous")).toBeVisible();
  await check(page, "S -> aS | a");
  await expect(feedback(page).locator(".rule.marked")).toHaveText("aS");
  await check(page, "S -> SS | a");
  await button(page, "Show me the two trees").click();
  await expect(feedback(page).getByRole("img")).toHaveCount(2);
  await check(page, "S -> AS | a\nA -> a");
  await expect(feedback(page)).toContainText("Right.");
});

test("an answer is read in the solution's symbols", async ({ page }) => {
  await practise(page, { solution: "E -> E + E | id" });
  await check(page, "E -> id+E | id");
  await expect(feedback(page)).toContainText("Right.");
});

test("bad answers get a message or a verdict, and an unreadable one is no attempt", async ({
  page,
  sites,
}) => {
  await page.goto(sites.host(tag(sites, `solution="${solution}"`), listen));
  const many = (count) =>
    Array.from(
      { length: count },
      (_, at) => `<v${at}> -> a <v${(at + 1) % count}> <v${(at * 7) % count}> | b | ε`,
    );
  for (const [text, message] of [
    ["ab aabb", /./],
    [`S -> ${"a".repeat(1_000_001)}`, /more than 1,000,000 symbols/],
  ]) {
    await paste(answerBox(page), text);
    await checkButton(page).click({ force: true });
    await expect(page.getByRole("alert")).toHaveText(message);
  }
  await button(page, "Clear").click();
  expect(await attempts(page)).toEqual([]);

  for (const text of ["S -> S | A\nA -> S", "S -> SSSS | SS | a | b | ε", many(300).join("\n")]) {
    await check(page, text);
    await expect(feedback(page)).toContainText("Not yet.");
    await openHints(page);
    await expect(page.locator(".repair").first()).toBeVisible();
  }
});

test("an exercise that cannot be read says so without quoting its solution", async ({ page, sites }) => {
  const tags = [
    'solution="(secret" solution-kind="regex"',
    'task="No solution"',
    'solution="S -> a" form="tidy"',
  ];
  await page.goto(sites.host(tags.map((attributes) => tag(sites, attributes)).join("")));
  await expect(page.getByRole("alert")).toHaveText([
    "This exercise’s solution cannot be read as a regular expression. Tell whoever set it.",
    /needs a “solution”/,
    /“form” must be chomsky, greibach or regular/,
  ]);
  await expect(page.getByRole("textbox")).toHaveCount(0);
});

test("a student discovers a language, and their count stands beside the learners'", async ({ page }) => {
  const hidden = "S -> aSb | c";
  await practise(page, { kind: "discover", solution: hidden });
  async function ask(word, reply) {
    await field(page, "Is this word").fill(word);
    await page.keyboard.press("Enter");
    await expect(page.locator(".word-question").getByText(reply)).toBeVisible();
  }
  await ask("c", "Yes, c is in it.");
  await ask("eps", "No, ε is not in it.");
  await ask("c", "Yes, c is in it.");
  await ask("x", "“x” is not one of this language’s symbols.");
  await check(page, "S -> c | aaaa");
  await expect(page.locator(".missing, .surplus")).toHaveText(["It misses acb, which is in the language."]);
  await expect(feedback(page).getByRole("button")).toHaveCount(0);
  await expect(page.getByRole("list", { name: "In the language" }).getByRole("listitem")).toHaveText([
    "c",
    "acb",
  ]);
  await expect(page.locator(".standings")).toHaveCount(0);

  await check(page, hidden);
  const counts = [{ member: 2, equivalent: 2 }];
  for (const learner of ["frugal", "paper"]) counts.push((await learn(hidden, { learner })).questions);
  await expect(page.locator(".standings td")).toHaveText(
    counts.flatMap(({ member, equivalent }) =>
      [member, equivalent, member + equivalent].map((count) => count.toLocaleString("en")),
    ),
  );
  await expectAccessible(page);
});

test("each exercise of the sample course page can be solved", async ({ page, sites }) => {
  const answers = [
    "S -> eps | aSbb",
    "S -> aS | bS | aB\nB -> b",
    "S -> S(S) | eps",
    "S -> AB | AT\nT -> SB\nA -> a\nB -> b",
    "P -> c | aPa | bPb",
  ];
  await page.goto(`${sites.address}course.html`);
  const exercises = await page.locator("covergram-exercise").all();
  expect(exercises).toHaveLength(answers.length);
  for (const [at, exercise] of exercises.entries()) {
    await exercise.scrollIntoViewIfNeeded();
    await check(exercise, answers[at]);
    await expect(feedback(exercise)).toContainText("Right.");
  }
  await expect(page.locator(".standings .total")).toHaveCount(3);
  await expectAccessible(page);
});
