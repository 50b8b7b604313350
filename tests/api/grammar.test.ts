import fc from "fast-check";
import { expect, test } from "vitest";
import { Grammar } from "../../web/api/index.ts";
import { wordsUpTo } from "../formats/naive.ts";

const joined = (words) => words.map((word) => word.join(""));
const leaves = (tree) => ("terminal" in tree ? [tree.terminal] : tree.children.flatMap(leaves));
const sums = await Grammar.from("E -> id | E + E | ( E )");

// The terminal S has a variable's name, and the start has rules anywhere or nowhere.
const variable = fc.constantFrom("T", "S", "long name");
const symbol = fc.oneof(fc.record({ terminal: fc.constantFrom("S", "b", "😀") }), fc.record({ variable }));
const grammars = fc.record({
  start: variable,
  rules: fc.array(fc.record({ head: variable, body: fc.array(symbol, { maxLength: 3 }) }), { maxLength: 8 }),
});

test("words, counts, membership, trees and the check agree with brute force", async () => {
  const property = fc.asyncProperty(grammars, async (data) => {
    const grammar = await Grammar.from(data);
    const expected = wordsUpTo(data, 4);
    expect(await grammar.words({ depth: 4 })).toEqual(expected);
    expect((await grammar.counts(4))[3]).toBe(expected.filter((word) => word.length === 3).length);
    expect(await grammar.check(expected.toReversed(), 4)).toBeUndefined();
    for (const word of expected.slice(-3)) {
      expect(grammar.accepts(word)).toBe(true);
      expect(leaves((await grammar.parse(word)).trees[0])).toEqual(word);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a string is split by the grammar's own terminals", async () => {
  const other = await Grammar.from("S -> id");
  expect([sums.accepts("(id+id)"), other.accepts("id+id"), sums.accepts("id + id")]).toEqual([
    true,
    false,
    true,
  ]);
  expect(sums.accepts("id*id")).toBe(false);
  expect(sums.accepts(["i", "d"])).toBe(false);
});

test("an ambiguous word has its trees up to the limit, and a wrong one its place", async () => {
  expect(await sums.parse("id+id+id")).toMatchObject({ accepted: true, trees: { length: 2 }, more: false });
  expect(await sums.parse("id+id+id", { limit: 1 })).toMatchObject({ trees: { length: 1 }, more: true });
  expect((await sums.parse("(id+)")).failure).toEqual({ at: 3, expected: ["(", "id"], complete: false });
  expect((await sums.parse(["id", "?"])).failure).toEqual({ at: 1, expected: ["+"], complete: true });
});

test("the next words beyond a length, and a refusal of too many", async () => {
  const everything = await Grammar.from("S -> aS | bS | ε");
  expect(joined(await everything.words({ from: 3, limit: 2 }))).toEqual(["aaa", "aab"]);
  expect(await everything.words({ from: 1001, limit: 1 })).toEqual([Array(1001).fill("a")]);
  await expect(everything.words({ from: 50, depth: 50 })).rejects.toMatchObject({ code: "limit" });
});

test("comparison and check give the shortest differing word, over both alphabets", async () => {
  const nested = await Grammar.from("S -> bc | bSc");
  expect(await nested.compare("S -> bT\nT -> c | Sc", 30)).toBeUndefined();
  expect(await nested.compare("S -> bc | bSc | aSa", 30)).toEqual({ word: [..."abca"], generated: false });
  expect(await nested.check(["bc"], 4)).toEqual({ word: [..."bbcc"], generated: true });
  expect(await nested.check({ accepted: ["bc", "aa"], rejected: ["c"] })).toEqual({
    word: ["a", "a"],
    generated: false,
  });
});

test("each rule lists the words that need it", async () => {
  expect(await sums.needs(["id", "(id)", "id+", "id+id+id"])).toEqual([[0, 1, 3], [3], [1]]);
});

test("a grammar survives JSON and structured cloning as plain data", async () => {
  expect(structuredClone(sums)).toEqual(JSON.parse(JSON.stringify(sums)));
  expect(String(await Grammar.from(structuredClone(sums)))).toBe(String(sums));
  expect(sums.size).toBe(10);
});

test("long work can be stopped", async () => {
  const palindromes = await Grammar.from("S -> aSa | bSb | cSc | ε");
  const signal = AbortSignal.timeout(1);
  await expect(palindromes.compare(palindromes, 1000, { signal })).rejects.toMatchObject({
    name: "TimeoutError",
  });
});

test.each([
  ["syntax", () => Grammar.from({ start: "S", rules: [{ head: "S", body: ["a"] }] })],
  ["syntax", () => Grammar.from(undefined)],
  ["syntax", () => sums.parse([1])],
  ["option", () => sums.compare(sums)],
  ["option", () => sums.words({ depth: -1 })],
  ["limit", () => sums.parse(Array(1001).fill("id"))],
])("bad input is a %s error (%#)", async (code, call) => {
  await expect(call()).rejects.toMatchObject({ name: "CovergramError", code });
});
