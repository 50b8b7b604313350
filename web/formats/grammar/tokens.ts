// Cuts the text of a grammar into lines of tokens, in any of the notations at once.
//
// Tokens are as small as they can be, because what belongs together (`aSb`, `if-then`, `E'`) depends on
// the heads of the rules, which are not known yet.
import { errorAt, lineEnd, type Span } from "../source.ts";
import { invisible, normalized } from "../symbols.ts";
import { filler } from "../wrapping.ts";
import { type Dialect, escapedQuote, verbatimQuote } from "./dialect.ts";
import { unescapedFromLatex } from "./latex.ts";

/**
 * angled: <name>. quoted: exactly one symbol. typewriter and styled: LaTeX's \texttt, which marks terminals,
 * and its other fonts, which mark nothing. pattern: a class or a regular expression.
 */
export type Kind = "text" | "angled" | "quoted" | "typewriter" | "styled" | "pattern" | "arrow" | "bar";

export interface Token extends Span {
  readonly kind: Kind;
  /** Whether a space, or the start of a line, comes before it. */
  readonly spaced: boolean;
}

export const isMark = (token: Token | undefined, marks: string): boolean =>
  token?.kind === "text" && token.text.length === 1 && marks.includes(token.text);

/** The tokens with touching text joined. */
export function joined(tokens: readonly Token[]): Token[] {
  const runs: Token[] = [];
  for (const token of tokens) {
    const last = runs.at(-1);
    // The prime of \mathit{Expr}' belongs to the name.
    const touches = last?.kind === "text" || (last?.kind === "styled" && token.text === "'");
    if (last && touches && token.kind === "text" && !token.spaced) {
      runs[runs.length - 1] = { ...last, text: last.text + token.text };
    } else runs.push(token);
  }
  return runs;
}

/** A pattern declines a match by giving no value. */
type Pattern = readonly [
  kind: Kind | "space" | "break" | "nothing",
  pattern: RegExp,
  value?: (match: string[]) => string | undefined,
];

const sticky = (source: string): RegExp => new RegExp(source, "uy");
const inner = (match: string[]): string => match.slice(1).find((group) => group !== undefined) ?? "";

const angledName = String.raw`(?:[<〈]([^\s<>|"](?:[^<>|"\n\r]{0,100}[^\s<>|"])?)[>〉]|⟨([^⟨⟩|"\n\r]{1,100})⟩)`;
const braced = String.raw`\{((?:[^\\{}\n]|\\symbol\{\d+\}|\\[a-z]+\{\}|\\.){1,4000})\}`;
const withoutFont = (text: string): string => text.replace(/\\[a-z]+\{(.*)\}/, "$1");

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
  ["quoted", sticky(String.raw`\\mbox\{\\texttt${braced}\}`), (match) => unescapedFromLatex(inner(match))],
  ["typewriter", sticky(String.raw`\\(?:text|math)tt${braced}`), (match) => unescapedFromLatex(inner(match))],
  [
    "styled",
    sticky(String.raw`\\(?:(?:text|math)(?:it|rm|bf|sf|sc)|text|emph|mbox|underline)${braced}`),
    (match) => unescapedFromLatex(inner(match)).trim(),
  ],
  ["text", sticky(String.raw`_\{(\w{1,20})\}|_(\w)`), inner],
  ["text", sticky(String.raw`\^\{?${filler}*'\}?`), () => "'"],
];

/**
 * `[a-z]` is a class in any grammar. Beside quoted terminals so is `[+-]`, but `[sign]` and `["-"]` are options,
 * and `[0]` is a class only if it is no more than that.
 */
function classIn({ text, arrow, hasQuotes }: Dialect): (match: string[]) => string | undefined {
  const heads = new Set(
    Array.from(text.matchAll(new RegExp(`([\\w-]{1,99})>?\\s{0,99}(?:${arrow})`, "gu")), inner),
  );
  return ([whole = "", inside = ""]) => {
    const names = inside.match(/[\w-]+/g) ?? [];
    const areNames =
      /\w/.test(inside) && names.every((name) => heads.has(name) || /^[A-Z][A-Z_]+$|^-$/.test(name));
    const hasRange = Array.from(inside.matchAll(/(\w)-(\w)/g)).some(
      ([, from = "", to = ""]) => from < to && !(heads.has(from) && heads.has(to)),
    );
    const isOption = areNames || /^ (?:.* )?$|(["']).+\1|\w{2} | \w{2}/.test(inside);
    return !isOption && (hasQuotes || inside.startsWith("#x") || (hasRange && !/\s/.test(inside)))
      ? whole
      : undefined;
  };
}

function patternsFor(dialect: Dialect): Pattern[] {
  const { text, arrow, isLatex, hasEscapes } = dialect;
  const hasAngles = new RegExp(`${angledName}[\\s${filler}]{0,100}(?:${arrow})`, "u").test(text);
  const only = (condition: boolean, ...patterns: Pattern[]): Pattern[] => (condition ? patterns : []);
  return [
    ["text", /[a-zA-Z\d]+(?![^ -~\n])/y],
    ["break", sticky(lineEnd.source)],
    ["space", /[^\S\n\r\v\f\u2028\u2029]+/y],
    ["nothing", sticky(`[${invisible}]+`)],
    ["arrow", sticky(arrow)],
    ["bar", /[|∣│｜]/y],
    ...only(hasAngles, [
      "angled",
      sticky(angledName),
      (match) => withoutFont(normalized(inner(match))).trim() || undefined,
    ]),
    ...only(isLatex, ...latexPatterns),
    ...only(!isLatex && hasEscapes, ["quoted", sticky(escapedQuote), unescaped]),
    ...only(!isLatex, ["quoted", sticky(verbatimQuote), inner]),
    ...only(text.includes("["), ["pattern", /\[((?:[^\]\\\n\r]|\\.){1,200})\]/y, classIn(dialect)]),
    ["pattern", /#x(?:[\dA-Fa-f]{2,4}|[9AD])\b/y],
    ...only(arrow === ":", ["pattern", /(?<=[\s(:])\/(?![\s*])(?:[^/\\\n\r]|\\.){1,4000}\/i?(?!\w)/y]),
    [
      "text",
      /\\[a-zA-Z]+|[\p{L}\p{N}\p{M}]+|./suy,
      ([whole = ""]) => whole.replace(/[’′]/, "'").replace("″", "''"),
    ],
  ];
}

/** Lines without tokens are left out. */
export function tokenLines(dialect: Dialect): Token[][] {
  const { text: all, source } = dialect;
  const patterns = patternsFor(dialect);
  const lines: Token[][] = [[]];
  let spaced = true;
  for (let offset = 0; offset < all.length; ) {
    for (const [kind, pattern, value] of patterns) {
      pattern.lastIndex = offset;
      const match = pattern.exec(all);
      const text = match && (value ? value(match) : match[0]);
      if (!match || typeof text !== "string") continue;
      if (kind === "break") {
        if (lines.at(-1)?.length) lines.push([]);
      } else if (kind !== "space" && kind !== "nothing") {
        const token = { kind, text: normalized(text), source, offset, spaced };
        if (kind === "text" && /^\\[a-zA-Z]{2}/.test(text)) {
          throw errorAt(token, "syntax", `The command ${text} is not known. Type the symbol itself.`);
        }
        lines.at(-1)?.push(token);
      }
      if (kind !== "nothing") spaced = kind === "break" || kind === "space";
      offset += match[0].length;
      break;
    }
  }
  return lines.filter((line) => line.length > 0);
}
