// Cuts the text of a grammar into lines of tokens, in any of the notations at once.
//
// Tokens are as small as they can be, because what belongs together (`aSb`, `if-then`, `E'`) depends on
// the heads of the rules, which are not known yet.

import { errorAt, lineEnd, type Span } from "../source.ts";
import { closingQuotes, invisible, normalized } from "../symbols.ts";
import { latexSymbols, unescapedFromLatex } from "./latex.ts";

/**
 * angled: <name>. quoted: exactly one symbol. typewriter and styled: LaTeX's \texttt, which marks terminals,
 * and its other fonts, which mark nothing.
 */
export type Kind = "text" | "angled" | "quoted" | "typewriter" | "styled" | "arrow" | "bar";

export interface Token extends Span {
  readonly kind: Kind;
  /** Whether a space, or the start of a line, comes before it. */
  readonly spaced: boolean;
}

type Pattern = readonly [
  kind: Kind | "space" | "break",
  pattern: RegExp,
  value?: (match: string[]) => string,
];

const sticky = (source: string): RegExp => new RegExp(source, "uy");
const inner = (match: string[]): string => match.slice(1).find((group) => group !== undefined) ?? "";

const latexArrow = String.raw`\\(?:to|(?:long)?rightarrow|Rightarrow|Longrightarrow|mapsto|[cC]oloneqq)(?![a-zA-Z])`;
const arrow = `::=|:=|[-–—−]{1,2}>|==?>|[→⟶⇒⟹➔➝➞↦⩴\uf0ae\uf0e0]|${latexArrow}`;
const angledName = String.raw`[<⟨〈]([^\s<>⟨⟩|"](?:[^<>⟨⟩|"\n\r]{0,100}[^\s<>⟨⟩|"])?)[>⟩〉]`;
const braced = String.raw`\{((?:[^\\{}\n]|\\symbol\{\d+\}|\\[a-z]+\{\}|\\.){1,4000})\}`;

const escapes: Readonly<Record<string, string>> = {
  n: "\n",
  r: "\r",
  t: "\t",
  b: "\b",
  f: "\f",
  v: "\v",
  0: "\0",
};
const unescaped = (match: string[]): string =>
  inner(match).replace(/\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))/gu, (_, wide, narrow, character) =>
    character ? (escapes[character] ?? character) : String.fromCharCode(Number.parseInt(wide ?? narrow, 16)),
  );

const latexPatterns: readonly Pattern[] = [
  ["break", sticky(String.raw`\\\\\*?(?:\[[\d.]+[a-z]{2}\])?|\\(?:cr|newline|item)\b`)],
  ["space", sticky(String.raw`[&$~]|%.*|\\[ ,;:![\]()]|\\(?:q?quad|left|right|big|nonumber|notag)\b`)],
  ["space", sticky(String.raw`\\(?:begin|end|label|hspace)\{[^}\n]{0,50}\}(?:\{[lcr@{} ]{1,20}\})?`)],
  ["bar", sticky(String.raw`\\(?:mid|vert)(?![a-zA-Z])|\\\|`)],
  ["quoted", sticky(String.raw`\\mbox\{\\texttt${braced}\}`), (match) => unescapedFromLatex(inner(match))],
  ["typewriter", sticky(String.raw`\\(?:text|math)tt${braced}`), (match) => unescapedFromLatex(inner(match))],
  ["angled", sticky(String.raw`\\langle *(?:\\[a-z]+${braced}|([\p{L}\p{N}-]{1,100})) *\\rangle`), inner],
  [
    "styled",
    sticky(String.raw`\\(?:(?:text|math)(?:it|rm|bf|sf|sc)|text|emph|mbox)${braced}`),
    (match) => unescapedFromLatex(inner(match)).trim(),
  ],
  ["text", sticky(String.raw`_\{(\w{1,20})\}|_(\w)|\\([{}#$%&_])`), inner],
  ["text", sticky(String.raw`\^\{?\\prime\}?`), () => "'"],
  ["space", /\{\}/y],
];

/** A prime follows a name, and a quote does not: E' against 'a'. In 'a'S'b' the quotes still pair up. */
const quoteStart = String.raw`(?:(?<![\p{L}\p{N}'’′}])|(?<=['’]\p{Lu})(?=.[^\s|]['’]))`;

function quotePatterns(text: string): Pattern[] {
  // NLTK's strings have no escapes, and only NLTK has this directive before an arrow like this.
  const hasEscapes = !(/^%start /m.test(text) && text.includes("->"));
  const verbatim = Object.entries(closingQuotes).map(([open, close]) => {
    const start = "'’".includes(open) ? quoteStart : "";
    return `${start}${open}([^${open}${close}\\n\\r]*)[${close}]`;
  });
  const escaped: Pattern = ["quoted", /"((?:[^"\\\n\r]|\\.){0,4000})"|'(\\')'(?![^\s|.;])/y, unescaped];
  return [...(hasEscapes ? [escaped] : []), ["quoted", sticky(verbatim.join("|")), inner]];
}

/** `=` and `:` are arrows only in a text that has no better one. */
function arrowOf(unquoted: string): string {
  if (new RegExp(arrow, "u").test(unquoted)) return arrow;
  return /^[^:\n\r]{0,100}=/m.test(unquoted) ? "=" : ":";
}

function patternsFor(text: string): Pattern[] {
  const quotes = quotePatterns(text);
  const anyQuotation = new RegExp(quotes.map(([, { source }]) => source).join("|"), "gu");
  const unquoted = text.replace(/^[ \t]*(?:#|\/\/).*/gm, "").replace(anyQuotation, " ");
  const ownArrow = arrowOf(unquoted);
  const isLatex = new RegExp(`${latexArrow}|\\\\mid\\b|&(?:${arrow})`, "u").test(unquoted);
  const hasAngles = new RegExp(`${angledName}[\\s&]{0,100}(?:${ownArrow})`, "u").test(text);
  return [
    ["break", sticky(lineEnd.source)],
    ["space", sticky(`[^\\S\\n\\r\\v\\f\\u2028\\u2029]+|[${invisible}]`)],
    [
      "space",
      sticky(
        String.raw`(?=[#/%\x60])(?<=(?:^|[\n\r])[ \t\ufeff]*)(?:(?:#|//|%(?!start)|\x60{3}).*|/\*[^]*?(?:\*/|$))`,
      ),
    ],
    ["arrow", sticky(ownArrow)],
    ...(hasAngles ? [["angled", sticky(angledName), inner] as const] : []),
    ...(isLatex ? latexPatterns : quotes),
    ["bar", /[|∣│｜]/y],
    ["break", /\\\\(?=[ \t]*(?:[\n\r]|$)|[ \t]+\S{1,30}[ \t]*(?:->|→))/y],
    ["text", /\\([a-zA-Z]+)/y, ([whole = "", name = ""]) => latexSymbols.get(name) ?? whole],
    ["text", /[\p{L}\p{N}\p{M}]+|./suy, ([whole = ""]) => whole.replace(/[’′]/, "'").replace("″", "''")],
  ];
}

/** Lines without tokens are left out. `onToken` lets the caller refuse a huge text before it is all read. */
export function tokenLines(source: string, onToken?: (token: Token) => void): Token[][] {
  const patterns = patternsFor(source);
  const lines: Token[][] = [[]];
  let spaced = true;
  for (let offset = 0; offset < source.length; ) {
    for (const [kind, pattern, value] of patterns) {
      pattern.lastIndex = offset;
      const match = pattern.exec(source);
      if (!match) continue;
      if (kind === "break") {
        if (lines.at(-1)?.length) lines.push([]);
      } else if (kind !== "space") {
        const token = { kind, text: normalized(value?.(match) ?? match[0]), source, offset, spaced };
        if (kind === "text" && /^\\[a-zA-Z]{2}/.test(token.text)) {
          throw errorAt(token, "syntax", `The command ${token.text} is not known. Type the symbol itself.`);
        }
        onToken?.(token);
        lines.at(-1)?.push(token);
      }
      spaced = kind === "break" || kind === "space";
      offset += match[0].length;
      break;
    }
  }
  return lines.filter((line) => line.length > 0);
}
