import { expect, test } from "vitest";
import { readSample } from "../../web/formats/read-sample.ts";
import { readWord, writeWord } from "../../web/formats/word.ts";
import { addWords } from "../../web/formats/write-sample.ts";
import { word } from "./samples.ts";

test.each([
  [" aab ", undefined, "aab"],
  ["", undefined, "ε"],
  ["\\epsilon", ["a"], "ε"],
  ["id + id", undefined, "id·+·id"],
  ["a a b", ["a", "b"], "aab"],
  ["a ab", ["a", "b"], "aab"],
  ['"ab"', ["a", "b"], "ab"],
  ["id+(id)", ["id", "+", "(", ")"], "id·+·(·id·)"],
  ["abc", ["ab", "a", "bc"], "a·bc"],
  ["the fox", ["the", "dog"], "the·fox"],
])("%j over %j is read as %s", (text, alphabet, expected) =>
  expect(readWord(text, alphabet)).toEqual(word(expected)),
);

test.each([
  [[], undefined, "ε"],
  [["a", "b"], undefined, "ab"],
  [["(", ")"], ["(", ")", "id"], "( )"],
  [["e", "p", "s"], undefined, "e p s"],
  [["ε"], undefined, '"ε"'],
  [["a", " "], undefined, 'a " "'],
])("%j over %j is written %s", (symbols, alphabet, text) => expect(writeWord(symbols, alphabet)).toBe(text));

test.each([
  ["", "ba", "ba"],
  ["Words:\nab\naabb\n", "ba", "Words:\nab\naabb\nba"],
  ["ab\naabb\n...", "ε", "ab\naabb\nε\n..."],
  ["ab aabb", "ba", "ab aabb ba"],
  ["L = {ab, aabb, …}", "ba", "L = {ab, aabb, ba, …}"],
  ['"ab", "aabb"', "ba", '"ab", "aabb", "ba"'],
  ["{}\n{{}}", "{}{}", "{}\n{{}}\n{}{}"],
  ["id\nid + id", "(·id·)", "id\nid + id\n( id )"],
  ["+ ab\n- b", "ba", "+ ab\n- b\n+ ba"],
  ["word;label\nab;Yes\nb;No", "ba", "word;label\nab;Yes\nb;No\nba;Yes"],
  ["1 2 a b\n0 1 b", "ba", "1 2 a b\n0 1 b\n1 2 b a"],
])("%j gains %s in its own layout", (text, added, expected) =>
  expect(addWords(text, [word(added)])).toBe(expected),
);

test("a word that the layout cannot hold makes the list JSON, and nothing is lost", () => {
  expect(readSample(addWords("ab\naabb", [["a", " "]])).accepted).toEqual([
    word("ab"),
    word("aabb"),
    ["a", " "],
  ]);
});
