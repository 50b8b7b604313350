// Writes a grammar as text, or for another program. Every export reads back with the same words.
import { CovergramError } from "./errors.ts";
import { lark } from "./grammar/lark.ts";
import { escapedForLatex } from "./grammar/latex.ts";
import { linesOf, renamed, type Style, tableOf, withSelfLoops } from "./grammar/layout.ts";
import { isLetterName } from "./grammar/names.ts";
import { grammophone, jflap, nltk } from "./grammar/programs.ts";
import { terminalsOf } from "./grammar/size.ts";
import { doubleQuoted, firstFaithful, same, type Writer } from "./grammar/writing.ts";
import { limits } from "./limits.ts";
import { isCharacter, spellsEmptyWord } from "./symbols.ts";
import type { GrammarData } from "./values.ts";

export const grammarFormats = [
  "text",
  "bnf",
  "ebnf",
  "latex",
  "nltk",
  "grammophone",
  "jflap",
  "json",
] as const;
export type GrammarFormat = (typeof grammarFormats)[number];

const quoted = (symbol: string): string =>
  symbol.includes('"') && !/[\\'’\p{Cc}\u2028\u2029]/u.test(symbol) ? `'${symbol}'` : doubleQuoted(symbol);
const quotedIf = (risky: RegExp) => (symbol: string) =>
  risky.test(symbol) || spellsEmptyWord(symbol) ? doubleQuoted(symbol) : symbol;

const fitsAngles = (name: string): boolean =>
  /^[\p{L}\p{N}](?:[\p{L}\p{N}_ -]{0,50}[\p{L}\p{N}])?'{0,9}$/u.test(name);
const angled = (name: string): string => `<${name}>`;

const text: Writer = (original, terminals) => {
  const table = renamed(original, fitsAngles);
  const line: Style["line"] = (head, bodies) => `${head} → ${bodies.join(" | ") || "∅"}`;
  const spaced = {
    variable: same,
    terminal: quotedIf(/[\s\p{Cc}|"'`]|^\p{Lu}$/u),
    between: " ",
    empty: "ε",
    dots: "…",
    line,
  };
  // Spaces keep A1 apart from A 1 where no reading back can.
  const isCompact =
    [...table.keys()].every(isLetterName) &&
    [...terminals].every(isCharacter) &&
    [...table.values()].flat().reduce((sum, body) => sum + body.length, 0) < limits.bytes / 4;
  const styles: Style[] = [
    ...(isCompact ? [{ ...spaced, between: "" }] : []),
    spaced,
    { ...spaced, terminal: quotedIf(/[^a-z\d()+*]/) },
    { ...spaced, terminal: doubleQuoted },
    { ...spaced, terminal: doubleQuoted, variable: angled, empty: '""' },
  ];
  return firstFaithful(table, styles, (style) => linesOf(table, style).join("\n"));
};

const bnf: Writer = (table) =>
  linesOf(withSelfLoops(renamed(table, fitsAngles)), {
    variable: angled,
    terminal: quoted,
    between: " ",
    empty: '""',
    dots: "...",
    line: (head, bodies) => `${head} ::= ${bodies.join(" | ")}`,
  }).join("\n");

/** Needs amsmath. */
const latex: Writer = (original) => {
  const table = renamed(original, (name) => /^[A-Za-z][A-Za-z\d]{0,50}'{0,9}$/.test(name));
  const typewriter = (symbol: string): string => `\\texttt{${escapedForLatex(symbol)}}`;
  const boxed = (symbol: string): string =>
    isCharacter(symbol) ? typewriter(symbol) : `\\mbox{${typewriter(symbol)}}`;
  return firstFaithful(table, [typewriter, boxed], (terminal) => {
    const lines = linesOf(table, {
      variable: (name) =>
        isLetterName(name) ? name.replace(/\d+/, "_{$&}") : name.replace(/\w+/, "\\mathit{$&}"),
      terminal,
      between: "\\,",
      empty: "\\varepsilon",
      dots: "\\dots",
      line: (head, bodies) => `  ${head} &\\to ${bodies.join(" \\mid ") || "\\emptyset"}`,
    });
    return `\\begin{align*}\n${lines.join(" \\\\\n")}\n\\end{align*}`;
  });
};

const writers = { text, bnf, ebnf: lark, latex, nltk, grammophone, jflap };

/** Variables are renamed where the format cannot spell them. A terminal that it cannot spell is an error. */
export function writeGrammar(grammar: GrammarData, format: GrammarFormat = "text"): string {
  if (!grammarFormats.includes(format)) {
    throw new CovergramError(
      "option",
      `The format must be one of ${grammarFormats.join(", ")}, not “${format}”.`,
    );
  }
  if (format !== "json") return writers[format](tableOf(grammar), new Set(terminalsOf(grammar)));
  const rules = grammar.rules.map((rule) => `\n  ${JSON.stringify(rule)}`);
  return `{"start":${JSON.stringify(grammar.start)},"rules":[${rules.join(",")}\n]}`;
}
