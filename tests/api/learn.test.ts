import { describe, expect, test } from "vitest";
import { Grammar, learn } from "../../web/api/index.ts";
import { wordsUpTo } from "../formats/naive.ts";

const brackets = await Grammar.from("S -> ab | aSb | SS");
const member = (word) => brackets.accepts(word);
const equivalent = async (guess) => (await guess.compare(brackets, 10))?.word ?? true;

describe.each(["frugal", "paper"])("the %s learner", (learner) => {
  test("learns from a grammar, and says how far it was compared", async () => {
    const { grammar, depth, reason, notice } = await learn("S -> c | aSb", { learner, depth: 15 });
    expect([String(grammar), depth, reason]).toEqual(["S → c | aSb", 15, "confirmed"]);
    expect(notice).toContain("up to length 15");
  });

  test("learns from a regular expression", async () => {
    const { grammar } = await learn(/(ab)*c?/, { learner });
    const expected = ["", "c", "ab", "abc", "abab", "ababc"].map((word) => [...word]);
    expect(await grammar.words({ depth: 5 })).toEqual(expected);
  });

  test("learns from an object, sync or async, and counts its questions", async () => {
    const asked = { member: [], equivalent: 0 };
    const teacher = {
      member: (word) => asked.member.push(word.join("")) && member(word),
      equivalent: (guess) => ++asked.equivalent && equivalent(guess),
    };
    const { grammar, questions, transcript } = await learn(teacher, { learner });
    expect(wordsUpTo(grammar, 8)).toEqual(wordsUpTo(brackets, 8));
    expect(questions).toEqual({ member: new Set(asked.member).size, equivalent: asked.equivalent });
    expect(transcript).toHaveLength(asked.member.length + asked.equivalent);
  });

  test("goes on from a transcript that has been through JSON, without a question", async () => {
    const first = await learn({ member, equivalent }, { learner });
    const silent = { member: () => expect.unreachable(), equivalent: () => expect.unreachable() };
    const again = await learn(silent, { learner, transcript: JSON.parse(JSON.stringify(first.transcript)) });
    expect(String(again.grammar)).toBe(String(first.grammar));
  });
});

test("an object without `equivalent` is asked yes/no questions only", async () => {
  const { grammar, questions, reason } = await learn({ member }, { words: ["ab", "aabb"] });
  expect([String(grammar), questions.equivalent, reason]).toEqual(["S → ab | aSb | SS", 0, "settled"]);
});

test("symbols may be tokens", async () => {
  const { grammar } = await learn("E -> id | E + E | ( E )");
  expect(grammar.accepts("( id + id ) + id")).toBe(true);
  expect(grammar.accepts("id id")).toBe(false);
});

test("a word that is no counterexample is explained, and the same guess comes again", async () => {
  const seen = [];
  const teacher = {
    member,
    equivalent: (guess, notice) => (seen.push([String(guess), notice]) === 2 ? "ab" : equivalent(guess)),
  };
  const { grammar, transcript } = await learn(teacher);
  expect(seen[2]).toEqual([
    seen[1][0],
    expect.stringMatching(/“ab”.*answer 1 says that it is in the language/),
  ]);
  expect(transcript.filter(({ word }) => word?.join("") === "ab")).toHaveLength(1);
  expect(String(grammar)).toBe("S → ab | aSb | SS");
});

test("LA's raw rules have the words of its result", async () => {
  const { grammar, raw } = await learn("S -> ε | aSb", { learner: "paper", raw: true });
  expect(raw.rules.length).toBeGreaterThan(grammar.rules.length);
  expect(wordsUpTo(raw, 8)).toEqual(wordsUpTo(grammar, 8));
});

let turns = 0;
test.each([
  ["a teacher that insists", { member, equivalent: () => "ab" }, {}, "contradiction", "answer 1"],
  [
    "a teacher that alternates",
    { member, equivalent: () => ["ab", "ba"][turns++ % 2] },
    {},
    "contradiction",
    "answer",
  ],
  ["an unknown option", brackets, { lerner: "paper" }, "option", "“lerner” is no option"],
  ["a bare no", { member, equivalent: () => false }, {}, "syntax", "a word that the guess gets wrong"],
  ["a forgotten return", { member: () => {} }, { words: ["ab"] }, "syntax", "true, false or null"],
  ["yes/no from nothing", { member }, {}, "empty", "a few words"],
  ["LA with yes/no", brackets, { learner: "paper", yesNo: true }, "option", "needs counterexamples"],
  ["a stall", /a+b+/, { learner: "paper", strict: true }, "no-result", "stalled"],
  ["LA's limit", "S -> abcdefghijklmnopqrst", { learner: "paper" }, "no-result", "128 variables"],
  [
    "words against the teacher's",
    { member },
    { words: { accepted: ["a"], rejected: ["a"] } },
    "contradiction",
    "both",
  ],
])("%s is an error that names the cause", async (_, teacher, options, code, message) => {
  await expect(learn(teacher, options)).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test("a stopped lesson rejects, and gives the same result when it is run again", async () => {
  const options = { learner: "paper", depth: 9, seed: 9 };
  const arithmetic = "S -> a | (S) | S+S | S*S";
  const controller = new AbortController();
  const stopped = learn(arithmetic, { ...options, signal: controller.signal });
  setImmediate(() => controller.abort());
  await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
  const { transcript } = await learn(arithmetic, options);
  expect(transcript).toEqual((await learn(arithmetic, { learner: "paper", depth: 9 })).transcript);
});

test("an abort is heard while the teacher's promise is pending", async () => {
  let controller: AbortController;
  const never = () => new Promise(() => controller.abort());
  for (const teacher of [{ member: never }, { member, equivalent: never }]) {
    controller = new AbortController();
    const stopped = learn(teacher, { words: ["ab"], signal: controller.signal });
    await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
  }
});

test("an abort's timer gets through, however quickly the teacher answers", async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort());
  const { signal } = controller;
  const endless = async () => {
    for (;;) await learn({ member, equivalent: () => true }, { learner: "paper", signal });
  };
  await expect(endless()).rejects.toMatchObject({ name: "AbortError" });
});

test("`questions` is the most that are asked, and progress tells of each", async () => {
  const counts = [];
  const onProgress = ({ questions, grammar }) => grammar.accepts("ab") && counts.push(questions);
  const { transcript, reason, notice } = await learn({ member }, { words: ["ab"], questions: 3, onProgress });
  expect([transcript.length, reason, counts]).toEqual([3, "limit", [0, 1, 2]]);
  expect(notice).toContain("No more questions were allowed");
});

test("the check of c-determinism spells out its witness", async () => {
  const arithmetic = await Grammar.from("E -> id | ( E ) | E + E");
  expect(await arithmetic.checkDeterminism(6)).toEqual({ checked: 6 });
  expect((await arithmetic.checkDeterminism(9)).witness).toEqual({
    variable: "E",
    before: ["("],
    word: ["id", ")", "+", "(", "id"],
    after: [")"],
  });
});

test("a hidden teacher confirms nothing that is wrong past length 12, and one with no words is refused", async () => {
  const { grammar } = await learn(/a{3,16}/);
  expect((await grammar.words({ depth: 40 })).map(({ length }) => length)).toEqual(
    Array.from({ length: 14 }, (_, at) => 3 + at),
  );
  const single = await learn("S -> babbb", { learner: "paper" });
  expect(await single.grammar.words({ depth: 40, limit: 2 })).toEqual([[..."babbb"]]);
  const endless = { start: "S", rules: [{ head: "S", body: [{ terminal: "a" }, { variable: "S" }] }] };
  await expect(learn(endless)).rejects.toMatchObject({ code: "empty" });
});

test("a depth that is too much work is cut short, and the result says how far it got", async () => {
  const { depth } = await learn("S -> ε | aSa | bSb", { depth: 500 });
  expect(depth).toBeGreaterThan(24);
  expect(depth).toBeLessThan(500);
});

test("counterexamples that are strings are read together", async () => {
  const said = ["stmt", "if cond then stmt"];
  const { grammar } = await learn({ member: () => null, equivalent: () => said.shift() ?? true });
  expect(grammar.terminals).toEqual(["cond", "if", "stmt", "then"]);
});
