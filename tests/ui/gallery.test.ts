// The gallery's notes make claims about runs that the engine computes. These tests hold them to it.
import { describe, expect, test } from "vitest";
import { Grammar } from "../../web/api/index.ts";
import { decodeLink, encodeLink } from "../../web/api/links/link.ts";
import { readRegex } from "../../web/formats/read-regex.ts";
import { shelves } from "../../web/ui/gallery/shelves.ts";
import { turnOf } from "../../web/worker/lesson-of.ts";
import { sampleOf } from "../../web/worker/sample-of.ts";
import { synthesisOf } from "../../web/worker/synthesis.ts";
import { corpus } from "../corpus.mjs";

const entries = shelves.flatMap((shelf) => shelf.entries);
const entry = (title) => entries.find((candidate) => candidate.title.includes(title));
const runs = new Map();
const resultOf = (run) => runs.get(run) ?? runs.set(run, synthesisOf(run, {})).get(run);
const grammarOf = async (title) => (await resultOf(entry(title))).grammar;
const language = (id) => corpus.find((candidate) => candidate.id === id);

test.each(entries)("the link to “$title” is short, and holds the whole entry", async (run) => {
  const saved = run.words ? { ...run, grammar: (await resultOf(run)).grammar.toJSON() } : run;
  const link = `https://lecturer.example/formal-languages/covergram/index.html#${encodeLink(saved)}`;
  expect(link.length).toBeLessThan(1000);
  expect(decodeLink(link)).toMatchObject(run);
});

test.each([
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((number) => [`L${number}:`, `table-L${number}`]),
  ["5.4: more a than b", "more-a-than-b"],
  ["three words are enough", "sparse-nesting"],
])("“%s” has the paper's sample, and finds its language", async (title, id) => {
  const { grammar, depth, check } = language(id);
  const { accepted } = sampleOf(entry(title));
  expect(await (await Grammar.from(grammar)).check(accepted, depth)).toBeUndefined();
  expect(await (await grammarOf(title)).compare(grammar, check)).toBeUndefined();
});

test.each([
  ["Verb endings", "S -> A B\nA -> w a l k | j u m p | p l a y | c o o k\nB -> ε | s | e d | i n g"],
  ["Toy English", "S -> N sleeps | N sees N\nN -> the A\nA -> dog | cat | old A"],
  ["Nested lists", "S -> x | [L]\nL -> S | S,L"],
  ["Arithmetic from a few", "S -> a | (S) | S+S | S*S"],
])("“%s” finds the language that its note describes", async (title, meant) => {
  expect(await (await grammarOf(title)).compare(meant, 11)).toBeUndefined();
});

test.each([
  ["Brackets, from five", ["()()()", "(())(())"], [")(", "(()"]],
  ["Dates", ["3071-13-48"], ["196-07-20", "1969-7-20", "1969-07-20-20"]],
  ["Sums and products", [entry("Sums and").probe, "1-2-3"], ["1+", "(2", "*3", "(1)(2)"]],
  ["A few sentences", ["a child sleeps", "the bird hears a child"], ["bird the sings", "the bird sees"]],
  ["palindromes", ["bb", "babab", "aabbaa"], ["ab", "aab", "abab"]],
])("“%s” generalises as its note says", async (title, right, wrong) => {
  expect(await (await grammarOf(title)).check({ accepted: right, rejected: wrong })).toBeUndefined();
});

test("the slip is named", async () => {
  expect((await resultOf(entry("is a slip"))).doubtful).toEqual([[..."0000111"]]);
});

test.each(entries.filter(({ words, copy }) => words && copy))(
  "“$title” finds the words of the paper's grammar",
  async (run) => {
    expect(await (await resultOf(run)).grammar.compare(run.copy, 13)).toBeUndefined();
  },
);

test.each(["Arithmetic from a few", "L8:"])("the word in the tester of “%s” has two trees", async (title) => {
  expect((await (await grammarOf(title)).parse(entry(title).probe)).trees).toHaveLength(2);
});

test("the ants end with the rules that section 5.4 prints", async () => {
  const { rules } = await Grammar.from(entry("5.4: more a than b").copy);
  expect(new Set((await grammarOf("5.4: more a than b")).rules)).toEqual(new Set(rules));
});

test("the word that section 5.4 misprints is named", async () => {
  expect((await resultOf(entry("goes missing"))).missing).toEqual([[..."aaaab"]]);
});

describe("lessons", () => {
  const taught = entries.filter(({ played, title }) => played && !title.includes("stalls"));

  test.each(taught)("“$title” ends with the hidden language", async (run) => {
    const { next, guess } = await turnOf(run);
    const hidden = run.teacherKind === "regex" ? readRegex(run.teacher) : run.teacher;
    expect(next).toMatchObject({ kind: "end", reason: "confirmed" });
    expect(await (await Grammar.from(guess)).compare(hidden, 13)).toBeUndefined();
  });

  test("strict LA stalls on ab, and succeeds with terminals in its rules", async () => {
    expect((await turnOf(entry("stalls"))).next).toEqual({ kind: "end", reason: "stalled", word: [..."ab"] });
    expect((await turnOf({ ...entry("stalls"), strict: false })).next.reason).toBe("confirmed");
  });

  test.each([
    ["if, then, else", true],
    ["Section 3", true],
    ["Example 1", false],
    ["Lemma 15", false],
    ["Lemma 16", true],
  ])("whether the contexts of “%s” have an exception: %s", async (title, fails) => {
    const { witness, checked } = await (
      await Grammar.from(entry(title).rules ?? entry(title).copy)
    ).checkDeterminism(12);
    expect(witness !== undefined).toBe(fails);
    if (!fails) expect(checked).toBe(12);
  });
});
