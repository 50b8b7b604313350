import { describe, expect, test } from "vitest";
import { readGrammar } from "../../../web/api/formats/read-grammar.ts";
import { errorOf } from "./samples.ts";

/** One rule after another, symbols spaced, variables in angle brackets. */
function rulesOf(text) {
  const spell = (symbol) => symbol.terminal ?? `<${symbol.variable}>`;
  return readGrammar(text)
    .rules.map(({ head, body }) => [`${head}:`, ...body.map(spell)].join(" "))
    .join(" / ");
}

describe("reads as S → aSb | ε", () => {
  const arrows = [
    "->",
    "→",
    "⟶",
    "::=",
    ":=",
    "\\to",
    "\\rightarrow",
    "\\longrightarrow",
    "-->",
    "–>",
    "=>",
    "⇒",
    "=",
    ":",
  ];
  const empties = [
    "ε",
    "ϵ",
    "λ",
    "Λ",
    "eps",
    "epsilon",
    "Epsilon",
    "lambda",
    "\\epsilon",
    "\\lambda",
    '""',
    "''",
    "%empty",
    "",
  ];
  test.each([
    ...arrows.flatMap((arrow) => [`S ${arrow} aSb | ε`, `S ${arrow} a S b\nS ${arrow} ε`]),
    ...empties.flatMap((empty) => [
      `S -> aSb | ${empty}`,
      `S -> a S b\nS -> ${empty}`,
      `S \\to aSb \\mid ${empty}`,
    ]),
    "S→aSb|ε",
    "\ufeff\r\n  S\u00a0->\taSb\r\n\r\n  S -> ε  \r\n",
    "S -> aSb\rS -> ε",
    "S -> aS b | ε",
    "S -> aSb\n   | ε",
    "S -> aSb |\nε",
    "S ->\n  aSb\n  | ε",
    "S -> aSb\n  -> ε",
    "S -> aSb ∣ ε",
    "S -> aSb; S -> ε",
    "S->aSb;S->ε;",
    "S -> a S b ;\nS -> ;",
    "S -> aSb;\nS -> ε",
    "S -> aSb | ε;",
    "S -> aSb | ε.",
    "S -> a S b | .",
    "S -> a S b . S -> .",
    "S -> a S b.\nS ->.",
    "S -> a S b\n   |\n   .",
    "S → aSb, S → ε",
    "S → aSb,\nS → ε.",
    "S -> aSb \\\\ S -> ε \\\\",
    "P = { S → aSb, S → ε }",
    "{S → aSb | ε}",
    "G: S → aSb | ε",
    "G = ({S}, {a, b}, P, S)\nP = {\n  S → aSb,\n  S → ε\n}",
    "Grammar:\nS → aSb | ε",
    "My first grammar\n\nS → aSb | ε",
    "1. S → aSb\n2. S → ε",
    "(1) S → aSb\n(2) S → ε",
    "1) S → aSb\n2) S → ε",
    "- S → aSb\n- S → ε",
    "// a^n b^n -> easy\nS -> aSb // one more pair\n# or nothing\nS -> ε # the base case",
    "/* pairs\n   of letters */\nS -> aSb | ε",
    "```\nS -> aSb | ε\n```",
    "$S \\to aSb \\mid \\varepsilon$",
    "$S \\rightarrow aSb$\n\n$S \\rightarrow \\epsilon$",
    "S $\\rightarrow$ aSb $|$ $\\epsilon$",
    "\\[ S \\to a\\,S\\,b \\;|\\; \\varepsilon \\]",
    "\\begin{align*}\n  S &\\to aSb \\\\ % pairs\n    &\\mid \\varepsilon\n\\end{align*}",
    "\\begin{array}{rcl} S & \\rightarrow & aSb \\\\[2pt] S & \\rightarrow & \\lambda \\end{array}",
    "S \\to \\texttt{a}S\\mathtt{b} \\mid \\varepsilon",
    "S &→ aSb \\mid \\varepsilon \\\\",
    "\\langle S \\rangle ::= a \\langle S \\rangle b \\mid \\epsilon",
    '<S> ::= "a" <S> "b" | ""',
    "<S> ::= a<S>b | <empty>",
    "<S> ::= a <S> b | ε",
    "⟨S⟩ ::= “a” ⟨S⟩ “b” | ε",
    "S -> 'a' S 'b' |",
    "S -> 'a'S'b' | ''",
    "S -> ‘a’ S ‘b’ | ε",
    "% start S\nS -> 'a' S \\\n 'b' |",
    'S = "a", S, "b" | "";',
    "S : a S b | ;",
    "S\n  : 'a' S 'b'\n  | /* nothing */\n  ;",
    '"S" -> "a" "S" "b" | .',
    "<structure><type>grammar</type><production><left>S</left><right>a&#83;b</right></production>\n<production><left>S</left><right>λ</right></production></structure>",
    '{"grammar": {"start": "S", "rules": [{"head": "S", "body": [{"terminal": "a"}, {"variable": "S"}, {"terminal": "b"}]}, {"head": "S", "body": []}]}}',
  ])("%j", (text) => expect(rulesOf(text)).toBe("S: a <S> b / S:"));
});

test.each([
  ["S → ab | SS | 0S1", "S: a b / S: <S> <S> / S: 0 <S> 1"],
  ["S → (S)S | ()", "S: ( <S> ) <S> / S: ( )"],
  ["S → ( S ) S | ()", "S: ( <S> ) <S> / S: ( )"],
  ["S → a S b | ab", "S: a <S> b / S: a b"],
  ["S → aSb | S S | cd", "S: a <S> b / S: <S> <S> / S: c d"],
  ["S → Sab | a b", "S: <S> a b / S: a b"],
  ["S → abc | de", "S: a b c / S: d e"],
  ["s → asb | ab", "s: a <s> b / s: a b"],
  ["E → E+E | (E) | id", "E: <E> + <E> / E: ( <E> ) / E: id"],
  ["S → iSd | id", "S: i <S> d / S: i d"],
  ["E → E + E | (E) | foo", "E: <E> + <E> / E: ( <E> ) / E: foo"],
  ["E → E == E | E <= E | x", "E: <E> == <E> / E: <E> <= <E> / E: x"],
  ["e → if e then e else e | x", "e: if <e> then <e> else <e> / e: x"],
  ["expr → expr+term | term\nterm → num", "expr: <expr> + <term> / expr: <term> / term: num"],
  ["E → TE'\nE' → +TE' | ε\nT → a", "E: <T> <E'> / E': + <T> <E'> / E': / T: a"],
  ["E → a E’\nE′ → b E'' \nE″ → c", "E: a <E'> / E': b <E''> / E'': c"],
  ["S → A1A2 | A0\nA1 → a\nA2 → b\nA → c", "S: <A1> <A2> / S: <A> 0 / A1: a / A2: b / A: c"],
  ["S₀ → aS₁\nS₁ → b", "S₀: a <S₁> / S₁: b"],
  ["S_0 → aS_1\nS_1 → b", "S_0: a <S_1> / S_1: b"],
  [
    "S \\to A_1 A_{12} E^\\prime \\\\ A_1 \\to \\{ \\\\ A_{12} \\to \\# \\\\ E' \\to \\times",
    "S: <A1> <A12> <E'> / A1: { / A12: # / E': ×",
  ],
  ["\\text{Expr} \\to \\text{Expr} + \\textbf{id} \\mid \\mathit{id}", "Expr: <Expr> + id / Expr: id"],
  [
    "S → NP VP\nNP → Sam | the N\nVP → sleeps\nN → cat",
    "S: <NP> <VP> / NP: Sam / NP: the <N> / VP: sleeps / N: cat",
  ],
  ["Noun → cat | dog", "Noun: cat / Noun: dog"],
  ["S -> 'I' V\nV -> \"don't\" | 'New York'", "S: I <V> / V: don't / V: New York"],
  ["S → we don't S | ε", "S: we don't <S> / S:"],
  ["if-stmt → if x if-stmt | y", "if-stmt: if x <if-stmt> / if-stmt: y"],
  ["expr : expr '+' NUM | NUM ;", "expr: <expr> + NUM / expr: NUM"],
  ["<a list> ::= <a list> , a | true", "a list: <a list> , a / a list: true"],
  ["<e> ::= <e> < <e> | <<e>>", "e: <e> < <e> / e: < <e> >"],
  ["S → <S> | ε", "S: < <S> > / S:"],
  ["item → <item> item </item> | x", "item: <item> <item> </item> / item: x"],
  ["S → 0S0 | #", "S: 0 <S> 0 / S: #"],
  ["S → A # A\nA → a", "S: <A> # <A> / A: a"],
  ["E → E // E | x", "E: <E> // <E> / E: x"],
  ["L → L ; x | x", "L: <L> ; x / L: x"],
  ["stmt → id = expr ;\nexpr → id", "stmt: id = <expr> ; / expr: id"],
  ["P → S P | S\nS → x ;", "P: <S> <P> / P: <S> / S: x ;"],
  ["N → D.D\nD → 1", "N: <D> . <D> / D: 1"],
  ["S → id := E\nE → E -> E | x", "S: id := <E> / E: <E> -> <E> / E: x"],
  ["S = id = S | x", "S: id = <S> / S: x"],
  ["E → λ x . E | x", "E: λ x . <E> / E: x"],
  ['S → "|" | \'"\' | "ε" | "S" | "\\n" | \'\\\'', 'S: | / S: " / S: ε / S: S / S: \n / S: \\'],
  ["S → /S\\ | ε", "S: / <S> \\ / S:"],
  ["D → 1 | … | 4", "D: 1 / D: 2 / D: 3 / D: 4"],
  ["S → e\u0301S | 👍🏽", "S: é <S> / S: 👍🏽"],
  ["S → aA | b\nA → ∅", "S: a <A> / S: b"],
])("%j", (text, rules) => expect(rulesOf(text)).toBe(rules));

test.each(["A → a\nS → AA\n%start S", "Start symbol: S\nA → a\nS → AA", "S → AA\nA → a"])(
  "%j starts at S",
  (text) => {
    expect(readGrammar(text).start).toBe("S");
  },
);

test.each([
  ["S → a\nS → a T b", 2, 7, "“T” is used but never defined"],
  ["S → AB | a S\nA → a", 1, 6, "“B” is used"],
  ["E → aE' | a", 1, 6, "“E'” is used"],
  ["S → NP VP\nNP → we", 1, 8, "“VP” is used"],
  ["Expr → Expr + Term | x", 1, 15, "“Term” is used"],
  ["S -> 'the' Noun", 1, 12, "“Noun” is used"],
  ['<s> ::= "a" <t>', 1, 13, "“t” is used"],
  ["S → aSb\nS - ab", 2, 1, "no arrow"],
  ["S > aSb | ab", 1, 1, "no arrow"],
  ["ab\naabb", 1, 1, "no arrow"],
  ["→ aSb", 1, 1, "no variable before"],
  ["S → aB\na B → b", 2, 1, "“a B” is not one variable"],
  ["S → aSB | ab\nbB → bb\nB → b", 2, 1, "“bB” is not one variable"],
  ["S → aA A → b", 1, 10, "second arrow"],
  ['<n> ::= "1" { "0" }', 1, 13, "EBNF"],
  ['S -> "a"+ "b"', 1, 9, "EBNF"],
  ['S -> ("a" | "b") S', 1, 6, "EBNF"],
  ['S -> "a S "b"', 1, 13, "quotation mark"],
  ["S \\to \\heartsuit S", 1, 7, "\\heartsuit is not known"],
  ['<?xml version="1.0"?>\n<structure><type>fa</type></structure>', 2, 12, "convert it to a grammar"],
  ['<?xml version="1.0"?>\n<structure><type>', 2, 18, "not valid XML"],
  ['{"start": "S",\n "rules": [{"head": "S"}]}', 2, 12, 'an array "body"'],
])("%j is refused at %i:%i", (text, line, column, message) => {
  expect(errorOf(() => readGrammar(text))).toMatchObject({
    line,
    column,
    message: expect.stringContaining(message),
  });
});

test.each(["", " \n", "# nothing yet"])("%j has no rules", (text) => {
  expect(errorOf(() => readGrammar(text)).code).toBe("empty");
});
