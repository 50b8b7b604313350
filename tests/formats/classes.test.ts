import { expect, test } from "vitest";
import { shortened } from "../../web/formats/classes.ts";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { grammarFormats, writeGrammar } from "../../web/formats/write-grammar.ts";

const singles = (head, symbols) => Array.from(symbols, (terminal) => ({ head, body: [{ terminal }] }));

test("a run is gathered whatever the order of its rules, and a short one is not", () => {
  const choices = shortened([...singles("D", "4x3210"), ...singles("L", "abcd")]);
  expect(choices.map(({ positions }) => positions)).toEqual([[1], [5, 4, 3, 2, 0], [6], [7], [8], [9]]);
  expect(choices[1].run).toEqual({ from: "0", to: "4" });
});

test.each([
  "S → D | DS\nD → 0 | … | 9",
  'Initial → _ | a | … | z | "A" | … | "Z"',
  "S → Number | S + S | ( S )\nNumber → Digit | Digit Number\nDigit → 0 | … | 9",
  "S → Word @ Word . Word\nWord → Letter | Letter Word\nLetter → a | … | z",
])("%j is written as it is typed, and every export reads back", (text) => {
  const grammar = readGrammar(text);
  expect(writeGrammar(grammar)).toBe(text);
  expect(readGrammar(text.replaceAll("…", "..."))).toEqual(grammar);
  for (const format of grammarFormats.filter((name) => name !== "jflap" && name !== "ebnf")) {
    expect(readGrammar(writeGrammar(grammar, format)).rules, format).toEqual(grammar.rules);
  }
});

test.each([
  ["bnf", '<D> ::= "0" | ... | "9"'],
  ["latex", "\\texttt{0} \\mid \\dots \\mid \\texttt{9}"],
  ["nltk", "'4' | '5'"],
])("digits as %s", (format, text) => {
  expect(writeGrammar({ start: "D", rules: singles("D", "0123456789") }, format)).toContain(text);
});
