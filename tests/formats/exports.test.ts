import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { grammarFormats, writeGrammar } from "../../web/formats/write-grammar.ts";
import { fuzz } from "../api/fuzzing.ts";
import { awkwardNames, grammars, plainNames, shapeOf, terminal } from "./arbitraries.ts";
import { wordsUpTo } from "./naive.ts";

test.each([
  ["text", "S → ab | aSb"],
  ["bnf", '<S> ::= "a" "b" | "a" <S> "b"'],
  [
    "latex",
    "\\begin{align*}\n  S &\\to \\texttt{a}\\,\\texttt{b} \\mid \\texttt{a}\\,S\\,\\texttt{b}\n\\end{align*}",
  ],
  ["nltk", "S -> 'a' 'b' | 'a' S 'b'"],
  ["grammophone", "S -> a b .\nS -> a S b ."],
  ["jflap", expect.stringContaining("<production><left>S</left><right>aSb</right></production>")],
])("aⁿbⁿ as %s", (format, text) => expect(writeGrammar(readGrammar("S->ab|aSb"), format)).toEqual(text));

test.each([
  "S → ε | (S)S",
  "S → a | S+S | S*S\nA → [A,A] | <A>",
  "E → id | E + E | ( E )",
  "S → the N sleeps | John sleeps\nN → cat",
  'S → "|"S | "A"',
  "S → ∅",
])("%j is written as it is typed", (text) => expect(writeGrammar(readGrammar(text))).toBe(text));

const spellable = {
  nltk: terminal.filter((symbol) => !/[\t\n]/.test(symbol) && !(/['’]/.test(symbol) && symbol.includes('"'))),
  jflap: terminal.filter((symbol) => /^[^\t\nSAΛελ]$/.test(symbol)),
};

describe.each(grammarFormats)("%s", (format) => {
  fuzz("reads back as the same grammar", grammars(awkwardNames, spellable[format]), (grammar) => {
    const text = writeGrammar(grammar, format);
    expect(shapeOf(readGrammar(text)), text).toEqual(shapeOf(grammar));
  });

  const names = format === "jflap" ? ["S"] : plainNames;
  fuzz(
    "keeps ordinary names",
    grammars(names, fc.constantFrom(..."ab01+(")),
    (grammar) => {
      expect(readGrammar(writeGrammar(grammar, format))).toEqual(grammar);
    },
    200,
  );

  test("keeps the language when variables have no rules, or the start is not first", () => {
    const [a, b, dead] = [{ terminal: "a" }, { terminal: "b" }, { variable: "D" }];
    const rules = [
      { head: "S", body: [b] },
      { head: "T", body: [a, { variable: "S" }] },
      { head: "T", body: [dead] },
    ];
    expect(wordsUpTo(readGrammar(writeGrammar({ start: "T", rules }, format)), 3)).toEqual([["a", "b"]]);
    expect(wordsUpTo(readGrammar(writeGrammar({ start: "S", rules: [] }, format)), 3)).toEqual([]);
  });
});

test("JFLAP gets S as its start variable", () => {
  expect(writeGrammar(readGrammar("T → aS\nS → b"), "jflap")).toMatch(/<left>S<\/left><right>aA<.*<left>A</s);
});

test("a format that cannot spell a grammar says so", () => {
  expect(() => writeGrammar(readGrammar("E → E + id | id"), "jflap")).toThrow("unlike “id”");
  expect(() => writeGrammar(readGrammar('S → "\'\\""'), "nltk")).toThrow("no way to quote");
  const many = Array.from({ length: 27 }, (_, at) => `A${at} → a`).join("\n");
  expect(() => writeGrammar(readGrammar(many), "jflap")).toThrow("26 variables");
  expect(() => writeGrammar(readGrammar("S → a"), "yaml")).toThrow("must be one of");
});
