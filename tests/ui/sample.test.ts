// The sample that a run stands for, and what the page makes of it.
import { describe, expect, test } from "vitest";
import { encodeLink } from "../../web/api/links/link.ts";
import { readLink } from "../../web/worker/links.ts";
import { sampleOf } from "../../web/worker/sample-of.ts";
import { isGrammar, withWords } from "../../web/worker/samples.ts";
import { synthesize } from "../../web/worker/synthesis.ts";

const found = (source) => synthesize(source, { signal: new AbortController().signal, report() {} });
const said = (word, accepted) => ({ kind: "member", word: [...word], accepted });
const brackets = "() (()) ()() (()()) ((()))";

describe("a complete list, or examples", () => {
  test.each([
    [{ words: "ab aabb aaabbb", decide: true }, 6],
    [{ words: brackets, decide: true }, undefined],
    [{ words: "ab aabb aaabbb", wrong: "ba", decide: true }, undefined],
    [{ words: "+ ab\n+ aabb\n- ba", decide: true }, undefined],
    [{ words: brackets }, 6],
    [{ words: "ab aabb aaabbb", task: "fit" }, undefined],
  ])("%j has the depth %j", async (source, depth) => expect((await found(source)).depth).toBe(depth));

  test("a lesson inherits no guess of the page's", () => {
    expect(sampleOf({ words: "ab aabb aaabbb", decide: true, task: "cover" }).depth).toBeUndefined();
  });

  test("a task written after a link overrules the page's guess", () => {
    const link = encodeLink({ words: brackets, decide: true, task: "fit" });
    expect(sampleOf(readLink({ link: `${link}&task=cover` })).depth).toBe(6);
    expect(sampleOf(readLink({ link, parameters: [["method", "ants"]] })).depth).toBe(6);
  });
});

describe("one alphabet for a run", () => {
  test.each([
    ["x\n[x]\n[x,x]", "[x,]", [..."[x,]"]],
    ["the dog barks\nthe cat barks", "dog the barks", ["dog", "the", "barks"]],
    ["id\nid + id", "id+", ["id", "+"]],
  ])("beside %j, %j is one wrong word", (words, wrong, word) =>
    expect(sampleOf({ words, wrong }).rejected).toEqual([word]),
  );

  test("a mark is read again when the split changes", () => {
    const words = "id\nid + id";
    const [inLetters, inTokens] = [[..."id+"], ["id", "+"]];
    expect(sampleOf({ words, answers: [said(inLetters, false)] }).rejected).toEqual([inTokens]);
    expect(sampleOf({ words, split: "characters", answers: [said(inTokens, false)] }).rejected).toEqual([
      inLetters,
    ]);
  });
});

test("a word that is left out counts neither as right nor for the length", () => {
  const sample = sampleOf({ words: "01 0011 0000111", omitted: [[..."0000111"]] });
  expect(sample).toMatchObject({ accepted: [[..."01"], [..."0011"]], rejected: [], depth: 4 });
});

test("a question that was skipped is not asked again, and changes no grammar", async () => {
  const first = await found({ words: brackets, decide: true });
  const next = await found({ words: brackets, decide: true, answers: [said(first.rival.word, null)] });
  expect(next.rival?.word).not.toEqual(first.rival.word);
  expect(next.grammar).toEqual(first.grammar);
});

test("an added word follows the list's own style", () => {
  expect(withWords({ words: "• ab\n• aaabbb", more: [[..."aabb"]] })).toBe("• ab\n• aaabbb\n• aabb");
});

test("a grammar is told from words that have an arrow or a bar", () => {
  expect(["S -> aSb | ab", "a|b\na|b|c", "(p->q)\n(p->(q->p))"].map((text) => isGrammar({ text }))).toEqual([
    true,
    false,
    false,
  ]);
});

test("a played lesson keeps the reading of + that its link was made with, and says so", () => {
  const link = "teacher=(a+b)+&teacherKind=regex";
  expect(readLink({ link: `${link}&played=3` })).toMatchObject({
    teacher: "/(a+b)+/",
    note: expect.stringContaining("one or more"),
  });
  expect(readLink({ link }).teacher).toBe("(a+b)+");
});
