import fc from "fast-check";
import { expect, test } from "vitest";
import { cover, fit, Grammar } from "../../web/api/index.ts";
import { corpus } from "../corpus.mjs";
import { wordsUpTo } from "../formats/naive.ts";

const keys = (words) => [...new Set(words.map((word) => word.join(" ")))].sort();
const brackets = await (await Grammar.from("S -> ab | aSb | SS")).words({ depth: 8 });

test("three words give the textbook grammar", async () => {
  const { grammar, depth, missing, ms } = await cover(["ab", "aabb", "aaabbb"]);
  expect(String(grammar)).toBe("S → ab | aSb");
  expect(grammar.accepts("aaaabbbb")).toBe(true);
  expect({ depth, missing }).toEqual({ depth: 6, missing: [] });
  expect(ms.found).toBeGreaterThan(0);
  expect(ms.total).toBeGreaterThan(ms.found);
});

test.each([
  ["ants", 100],
  ["search", 8],
])("%s covers any words over any symbols", async (method, numRuns) => {
  const word = fc.array(fc.constantFrom("S", "A", "two words", "😀"), { maxLength: 3 });
  const property = fc.asyncProperty(fc.array(word, { minLength: 1, maxLength: 6 }), async (words) => {
    const { grammar, depth } = await cover(words, { method });
    expect(keys(wordsUpTo(grammar, depth))).toEqual(keys(words));
    for (const { head } of grammar.rules) expect(grammar.terminals).not.toContain(head);
  });
  await fc.assert(property, { seed: 1, numRuns });
});

test("the ants generalise on L1 to L7 about as often as in the paper, which has 148 of 210", async () => {
  let exact = 0;
  for (const { grammar, depth, check } of corpus.filter(({ id }) => /^table-L[1-7]$/.test(id))) {
    const words = await (await Grammar.from(grammar)).words({ depth });
    for (let seed = 1; seed <= 30; seed++) {
      const result = await cover(words, { method: "ants", depth, seed });
      if (!(await result.grammar.compare(grammar, check))) exact++;
    }
  }
  expect(exact).toBeGreaterThanOrEqual(140);
});

test("strings are read as people type them, and the sample comes back without repeats", async () => {
  const read = async (input) => (await cover(input, { method: "ants" })).sample;
  expect((await read(["e\u0301👍🏽", "é👍🏽", "", "ε"])).accepted).toEqual([["é", "👍🏽"], []]);
  expect(await read({ accepted: ["id", "id + id"], rejected: ["id+", ["+"], ["+"]] })).toEqual({
    accepted: [["id"], ["id", "+", "id"]],
    rejected: [["id", "+"], ["+"]],
  });
});

test.each(["search", "ants"])("%s honours labelled words beyond the depth", async (method) => {
  const sample = { accepted: ["ab", "aabb", "aaabbb", "bbbbbbb"], rejected: ["aaaabbbb"] };
  const { grammar } = await cover(sample, { method, depth: 6 });
  expect(keys(wordsUpTo(grammar, 6))).toEqual(["a a a b b b", "a a b b", "a b"]);
  expect([grammar.accepts("bbbbbbb"), grammar.accepts("aaaabbbb")]).toEqual([true, false]);
});

test("fit has no depth, and respects every label", async () => {
  const sample = { accepted: ["ab", "aaabbb", "aaaabbbb"], rejected: ["", "a", "abb", "aab", "abab"] };
  const { grammar, depth } = await fit(sample);
  expect(depth).toBeUndefined();
  expect(sample.accepted.filter((word) => grammar.accepts(word))).toEqual(sample.accepted);
  expect(sample.rejected.filter((word) => grammar.accepts(word))).toEqual([]);
});

test("progress and the trace hold checked grammars, and end with the result", async () => {
  const heard = [];
  const onProgress = ({ grammar }) => grammar && heard.push(grammar);
  const { grammar, trace, ms } = await cover(brackets, { trace: true, onProgress });
  for (const improvement of heard) expect(wordsUpTo(improvement, 8)).toEqual(brackets);
  expect(trace.improvements.map((improvement) => improvement.grammar)).toEqual(
    heard.map((one) => one.toJSON()),
  );
  expect(trace.improvements.at(-1)).toMatchObject({ grammar: grammar.toJSON(), ms: ms.found });
});

test("the ants' trace opens with Figure 1, and is plain data", async () => {
  const { trace } = await cover(["ab", "acc", "bb", "bcc", "ccc"], { method: "ants", trace: true });
  expect(trace.events[0]).toMatchObject({
    kind: "graph",
    variable: undefined,
    vertexCount: 8,
    edgeCount: 11,
  });
  expect(trace.events[0].vertices).toContainEqual({ left: ["a"], right: ["c", "c"] });
  expect(trace.events.find(({ kind }) => kind === "variable").variable).toBe("V0");
  expect(new Set(trace.events.map(({ kind }) => kind)).size).toBe(6);
  expect(JSON.parse(JSON.stringify(trace))).toEqual(trace);
});

test("a signal stops a run, before it starts or midway, and a listener's error comes through", async () => {
  await expect(cover(brackets, { signal: AbortSignal.abort("early") })).rejects.toBe("early");
  const stop = new AbortController();
  await expect(cover(brackets, { signal: stop.signal, onProgress: () => stop.abort("late") })).rejects.toBe(
    "late",
  );
  await expect(cover(brackets, { onProgress: () => JSON.parse("{") })).rejects.toThrow(SyntaxError);
});

test("runs at the same time do not disturb each other", async () => {
  const run = async (seed) => String((await cover(brackets, { method: "ants", seed })).grammar);
  expect(await Promise.all([run(1), run(2)])).toEqual([await run(1), await run(2)]);
});

const repeated = (count, word) => Array.from({ length: count }, (_, at) => word(at));

test.each([
  ["empty", /no accepted word/, () => cover([])],
  ["empty", /no accepted word/, () => fit({ accepted: [], rejected: ["a"] })],
  ["syntax", /array of words/, () => cover("ab aabb")],
  ["syntax", /A word must/, () => cover([["a", ""]])],
  ["contradiction", /“ab”/, () => fit({ accepted: ["ab"], rejected: [["a", "b"]] })],
  ["option", /method/, () => cover(["a"], { method: "bees" })],
  ["option", /cover/, () => fit(["a"], { method: "ants" })],
  ["option", /default method/, () => cover(["a"], { method: "ants", form: "chomsky" })],
  ["limit", /1,000 symbols/, () => cover(["a".repeat(1001)])],
  ["limit", /distinct/, () => cover(repeated(1001, (at) => [`t${at}`]))],
  ["limit", /100,000/, () => cover(repeated(100_001, String))],
  ["limit", /20,000.*default method/, () => cover(repeated(6000, String), { method: "ants" })],
  [
    "limit",
    /dense.*default method/,
    () =>
      cover(
        repeated(150, (at) => "a".repeat(at)),
        { method: "ants" },
      ),
  ],
])("a refusal with code %s says %s", async (code, message, call) => {
  await expect(call()).rejects.toMatchObject({
    name: "CovergramError",
    code,
    message: expect.stringMatching(message),
  });
});
