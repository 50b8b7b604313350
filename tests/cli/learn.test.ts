import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { describe, expect, test } from "vitest";
import { Grammar } from "../../web/api/index.ts";
import { cli, covergram, file, json, scratch } from "./run.ts";

const brackets = await Grammar.from("S -> ab | aSb | SS");
const lines = (...typed) => `${typed.join("\n")}\n`;

/** Answers each question as it comes, and never closes the learner's input. */
async function teach(...args) {
  const learner = spawn(process.execPath, [cli, "learn", "--json", ...args], { cwd: scratch });
  const messages = [];
  for await (const line of createInterface({ input: learner.stdout })) {
    const { ask, word, grammar } = JSON.parse(line);
    messages.push(JSON.parse(line));
    const difference = ask === "equivalent" && (await brackets.compare(grammar, 10));
    const answer = ask === "member" ? brackets.accepts(word) : !difference;
    if (ask) learner.stdin.write(lines(JSON.stringify({ answer, word: difference?.word })));
  }
  return messages;
}

describe("over JSON lines", () => {
  test.each([
    [["--learner", "frugal"], ["equivalent"]],
    [["--learner", "paper"], ["equivalent"]],
    [["--yes-no", "--words", file("start.txt", "ab\naabb\n")], ["member"]],
  ])("%j ends with the grammar and the counts", async (args, kinds) => {
    const messages = await teach(...args);
    const { grammar, questions, ask } = messages.pop();
    expect(ask).toBeUndefined();
    expect(await brackets.compare(grammar, 10)).toBeUndefined();
    expect([...new Set(messages.map((message) => message.ask))]).toEqual(kinds);
    expect(questions.member + questions.equivalent).toBe(messages.length);
  });

  test("a line that is no answer, or no counterexample, brings the question again with a notice", () => {
    const ab = '{"answer": false, "word": ["a", "b"]}';
    const { status, stdout } = covergram(
      ["learn", "--json"],
      lines("ab", `${ab}\r`, "", ab, '{"answer": true}'),
    );
    const messages = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(status).toBe(0);
    expect(messages[1]).toEqual({ ...messages[0], notice: expect.stringContaining("An answer must be") });
    expect(messages[3]).toEqual({ ...messages[2], notice: expect.stringContaining("answer 1 says") });
    expect(messages[4].questions).toEqual({ member: 0, equivalent: 2 });
  });
});

describe("a person", () => {
  test("teaches brackets, and only the grammar goes to standard output", () => {
    const { status, stdout, stderr } = covergram(["learn"], lines("()", "(())", "n", "()()", "y"));
    expect([status, stdout]).toEqual([0, "S → () | (S) | SS\n"]);
    expect(stderr).toMatch(/It generates: {2}\(\) +\(\(\)\).*\nIt rejects:/);
    expect(stderr).toContain("Type a word that the guess gets wrong.");
    expect(stderr).toContain("4 questions");
  });

  test("undoes and flips answers, and is shown a contradiction", () => {
    const typed = lines("ab", "bb", "undo", "ba", "aabb", "no ba", "flip 2", "list", "y");
    const { stdout, stderr } = covergram(["learn"], typed);
    expect(stderr).toContain(
      "Answer 4 rejects “ba” as a counterexample, but answer 2 says that it is in the language.",
    );
    expect(stderr).toMatch(/1\. ab: yes\n +2\. ba: no\n +3\. aabb: yes/);
    expect(stdout).toBe("S → ab | aSb\n");
  });

  test("may type keywords, which the second word shows", () => {
    const { stdout } = covergram(["learn"], lines("stmt", "if cond then stmt", "y"));
    expect(stdout).toBe("S → stmt | if cond then S\n");
  });

  test("may not know", () => {
    const args = ["learn", "--yes-no", "--words", file("pairs.txt", "ab\naabb\naaabbb\n")];
    const { status, stderr } = covergram(args, "?\n".repeat(60));
    expect(status).toBe(0);
    expect(stderr).toContain("nobody has confirmed");
  });
});

test("a hidden grammar teaches, up to the stated length", () => {
  const args = ["learn", "--teacher", file("hidden.txt", "S -> c | aSb"), "--depth", "9"];
  expect(covergram(args)).toMatchObject({
    stdout: "S → c | aSb\n",
    stderr: expect.stringContaining("up to length 9"),
  });
  expect(json([...args, "--learner", "paper", "--raw"]).grammar.rules.length).toBeGreaterThan(2);
});

test.each([
  [[], "ab\n", 1, "answers ended"],
  [["--json"], "what\nwhat\n", 2, "An answer must be"],
  [["--teacher", "-", "--learner", "paper", "--strict"], "S -> ab | aS | Sb", 1, "stalled"],
  [["--yes-no"], "", 2, "a few words"],
  [["--words", "-"], "ab", 2, "needs a file"],
  [["--strict"], "", 2, "needs --learner paper"],
  [["--depth", "5"], "", 2, "--teacher"],
])("learn %j with input %j exits with %i and says why", (args, input, status, message) => {
  expect(covergram(["learn", ...args], input)).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
});
