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

describe.each(grammarFormats.filter((format) => format !== "ebnf"))("%s", (format) => {
  fuzz("reads back as the same grammar", grammars(awkwardNames, spellable[format]), (grammar) => {
    const text = writeGrammar(grammar, format);
    expect(shapeOf(readGrammar(text)), text).toEqual(shapeOf(grammar));
  });

  const names = format === "jflap" ? ["S"] : plainNames;
  fuzz(
    "keeps ordinary names",
    grammars(names, fc.constantFrom(..."ab01+(")),
    (grammar) => {
      expect(readGrammar(writeGrammar(grammar, format))).toMatchObject(grammar);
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

test.each([
  ["S → ab | aSb", 'start: "a" start? "b"'],
  ["S → ε | (S) | SS", 'start: ("(" start ")")*'],
  ["S → x | S+S | (S)", 'start: "x" | start "+" start | "(" start ")"'],
  ["S → N | - N\nN → D | D N\nD → 0 | … | 9 | _", 'start: "-"? n\nn: d+\nd: "0".."9" | "_"'],
  ["S → true | [] | [L]\nL → S | S,L", 'start: "true" | "[" l? "]"\nl: start ("," start)*'],
  ['S → a | S" "a | S"\\n"', 'start: "a" (" a" | "\\n")*'],
])("%j as EBNF", (text, rules) => {
  const grammar = readGrammar(text, { alphabet: [..."true"] });
  expect(writeGrammar(grammar, "ebnf")).toBe(`// Each character is a symbol.\n${rules}`);
});

test("EBNF ignores the spaces between tokens, unless they are symbols", () => {
  expect(writeGrammar(readGrammar("S → id | S + id"), "ebnf")).toBe('start: "id" ("+" "id")*\n%ignore " "');
  expect(writeGrammar(readGrammar('S → "id" " " "id"'), "ebnf")).toBe('start: "id" " " "id"');
});

fuzz(
  "EBNF reads back with the same words",
  fc.oneof(grammars(awkwardNames), grammars(plainNames.slice(0, 2), fc.constantFrom(...'ab, \n"\\'))),
  (grammar) => {
    const text = writeGrammar(grammar, "ebnf");
    expect(wordsUpTo(readGrammar(text), 4), text).toEqual(wordsUpTo(grammar, 4));
  },
  500,
);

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
