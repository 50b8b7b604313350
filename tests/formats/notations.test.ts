// EBNF, the files of parser generators, and grammars that are read in a run's alphabet.
import { describe, expect, test } from "vitest";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { wordsUpTo } from "./naive.ts";
import { errorOf, word, words } from "./samples.ts";

const yacc = `%{
int x = 1;
%}
%token <v> NUM id
%start list
%%
term : NUM | id { if (x) { y = "}"; } } | '-' NUM %prec MINUS { $$ = -$2; } ;
list : /* empty */ | list term '\\t' ;
%%
int main() { return a->b; }`;

const antlr = `grammar Sums;
sum : left=INT (op=('+'|'-') INT)? EOF # Add
    ;
fragment D : '0'..'1' ;
INT : D ;
WS : [ \\t]+ -> skip ;`;

const lark = `?start: NAME ["!"] -> shout
    | NUMBER
NAME: /a{1,2}/
%import common.NUMBER`;

describe("the words up to a length", () => {
  test.each([
    ["yacc", yacc, 3, "ε NUM·\t id·\t -·NUM·\t", "%token"],
    ["ANTLR", antlr, 3, "0 1 0+0 0+1 0-0 0-1 1+0 1+1 1-0 1-1", "grammar Sums;"],
    ["Lark", lark, 3, "NUMBER· a a! aa aa!", "-> shout"],
    ["nearley", 'main -> "a":+ tail:? {% d => d[0] %}\ntail -> null | [01]', 2, "a a0 a1 aa", "“null”"],
    ["W3C", "[1] doc ::= sign? [a-b]\n[2] sign ::= #x2B | [#x2D]", 2, "a b +a +b -a -b"],
    ["ISO", '(* bits *)\nn = [ "-" ], bit, { bit } ;\nbit = "1" ;', 2, "1 -1 11", "(* bits *)"],
    ["BNF", '<l> ::= "[" [ <items> ] "]"\n<items> ::= "x" ("," "x")*', 5, "[] [x] [x,x]"],
    ["named tokens alone", "list: ID (COMMA ID)* ;", 3, "ID· ID·COMMA·ID"],
    ["a last rule without its semicolon", "s: t ',' | ;\nt: 'x'", 2, "ε x,"],
    ["a bare range", "D -> 0..2 | x", 1, "0 1 2 x"],
    ["a group", 'S -> "a" ("b" "c") "d"', 4, "abcd"],
    ["a class without quotes", "N -> [1-2][0-1]? | [N]", 2, "1 2 10 11 20 21"],
    ["brackets as terminals", 'E -> ( E ) | "x"', 3, "x (x)", "“(” was read as a terminal"],
    ["a star as a terminal", "S -> a* b", 3, "a*b", "“*” was read as a terminal"],
    ["brackets as alternatives", "B → ( | )", 1, "( )"],
    ["a tuple", "G = ({S, A}, {a, b}, P, A)\nS -> a\nA -> bS", 2, "ba"],
    ["titles", "Terminals: a, b\nStart symbol:\nA\nRules:\nS -> a\nA -> bS", 2, "ba", "Terminals"],
    ["items", "\\begin{itemize}\n\\item $S \\to aS$\n\\item $S \\to b$\n\\end{itemize}", 2, "b ab"],
    ["a name of two capitals", "S -> NP\nNP -> x", 1, "x"],
    ["letters", "a) S → xy S\nb) S → z", 3, "z xyz"],
    ["an indented line", "S -> a\n   b", 2, "ab", "start it with |"],
    ["e", "T -> aTb | e", 1, "e", "write ε"],
  ])("%s", (_, text, depth, expected, notice = undefined) => {
    const grammar = readGrammar(text);
    expect(wordsUpTo(grammar, depth)).toEqual(words(expected));
    expect(grammar.notices?.join()).toEqual(notice && expect.stringContaining(notice));
  });
});

test.each([
  ['rule = "a" / "b"', "ABNF"],
  ["rule = *DIGIT", "ABNF"],
  ["S <- 'a' S / 'b'", "PEG"],
  ["S -> 'a' / 'b'", "separated by |"],
  ["S -> 'a'{2,3}", "no operator"],
  ['S -> "a"* - "b"', "“-” is no operator"],
  ['S -> [^a] "b"', "too many symbols"],
  ['S -> ("a" | "b"*', "never closed"],
  [`S -> ${"(".repeat(9000)}"a"*`, "nested too deeply"],
  ["S -> (a | b) S | ε", "could group"],
  ["S -> aSBC | aBC\nCB -> BC\nB -> b\nC -> c", "“CB” is not one variable"],
  ["S -> AB\nAB -> c\nA -> a\nB -> b", "“AB” is not one variable"],
  ["S -> 0A1\n0A -> 00A1\nA -> ε", "“0A” is not one variable"],
  ['<structure type="editor_panel"><structure type="grammar"/></structure>', "JFLAP 8"],
  [
    "<structure><type>grammar</type><production><left>S</left><right>aQ</right></production><production><left>aQ</left><right>b</right></production></structure>",
    "unrestricted",
  ],
])("refusal %#", (text, message) => expect(errorOf(() => readGrammar(text)).message).toContain(message));

describe("in an alphabet", () => {
  test.each([
    ["S → A B\nA → cook\nB → s | ed", "cooksed", 6, "cooks cooked"],
    ["S -> 'ab' | 'a' S 'b'", "ab", 4, "ab aabb"],
    ["S → foo|S*S", "foo·*", 3, "foo· foo·*·foo"],
    ["S → id | S + S", "id+", 2, "id"],
    ["S → H2O | (S | S)", "H2O()", 3, "H2O"],
    ["S → empty | full", "empty·full", 1, "empty· full·"],
  ])("%j over %s", (text, alphabet, depth, expected) => {
    const grammar = readGrammar(text, { alphabet: word(alphabet) });
    expect([wordsUpTo(grammar, depth), grammar.notices]).toEqual([words(expected), undefined]);
  });

  test("an e that the sample lacks may be meant as ε", () => {
    const noticesOver = (symbols) => readGrammar("T -> aTb | e", { alphabet: [...symbols] }).notices;
    expect([noticesOver("ab"), noticesOver("abe")]).toEqual([
      [expect.stringMatching(/no “e”.*ε/)],
      undefined,
    ]);
  });
});
