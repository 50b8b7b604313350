// What must be known of a whole text before it is cut into tokens: its arrow, its quotes, and what is no part of any rule.
import { errorAt, part, type Span } from "../source.ts";
import { closingQuotes } from "../symbols.ts";
import { unwrapped } from "../wrapping.ts";

export interface Dialect extends Span {
  /** The source of a pattern for its arrows. */
  readonly arrow: string;
  readonly isLatex: boolean;
  readonly hasEscapes: boolean;
  readonly hasQuotes: boolean;
  /** The names that a declaration such as `%token` makes terminals. */
  readonly declared: ReadonlySet<string>;
  /** Comments, declarations, actions and probabilities. In the text, spaces have taken their place. */
  readonly asides: Span[];
}

/** As the first line of a grammar, this says that `"if"` is two terminals. */
export const ofCharacters = "// Each character is a symbol.";

const arrows = "::=|:=|[-–—−]{1,2}>|==?>|[→⟶⇒⟹➔➝➞↦⩴\uf0ae\uf0e0]";

/** A prime follows a name, and a quote does not: E' against 'a'. In 'a'S'b' the quotes still pair up. */
const quoteStart = String.raw`(?:(?<![\p{L}\p{N}'’′}])|(?<=['’]\p{Lu})(?=.[^\s|]['’]))`;

export const verbatimQuote = Object.entries(closingQuotes)
  .map(
    ([open, close]) => `${"'’".includes(open) ? quoteStart : ""}${open}([^${open}${close}\\n\\r]*)[${close}]`,
  )
  .join("|");

/** Single quotes take escapes only where they then close before a space or an operator, so that '\' is a backslash. */
export const escapedQuote = String.raw`"((?:[^"\\\n\r]|\\.){0,4000})"|${quoteStart}'((?:[^'\\\n\r]|\\['\\nrtu]){1,4000})'(?![^\s|.;,*+?)\]}])`;

const lineComment = String.raw`(?=#|//)(?<=^[ \t\ufeff]*).*`;

/** `=` and `:` are arrows only in a text that has no better one. In Lark and ANTLR, `->` gives a name to an alternative. */
function arrowOf(bare: string): string {
  if (/^%%\s*$/m.test(bare)) return ":";
  const count = (arrow: string): number =>
    bare.match(new RegExp(`^[ \\t]*[^\\s:=|{]{1,99}\\s{0,99}${arrow}\\s*\\S`, "gm"))?.length ?? 0;
  const rest =
    bare.includes('"') && count(":") > 0 ? bare.replace(/ -> *\w+(?:\(\w+\))? *(?:;|$)/gm, "") : bare;
  if (new RegExp(arrows, "u").test(rest.replace(/\$[$\d]\w*->/g, ""))) return arrows;
  return count("=") >= count(":") && bare.includes("=") ? "=" : ":";
}

const braces = (depth: number): string =>
  String.raw`\{(?:"(?:[^"\\\n]|\\.){0,999}"|'\\?.'|[^{}"']|'(?!\\?.')${depth > 0 ? `|${braces(depth - 1)}` : ""}){0,9999}\}`;

/** Each pattern finds one kind of aside. */
function asidePatterns(bare: string, arrow: string): string[] {
  const hasQuotes = bare.includes('"');
  const isTool = arrow === ":" && (hasQuotes || /^%%|\$\$|[)+\d];\s*\}/m.test(bare));
  const anywhere = [
    lineComment,
    String.raw`(?=[%@])(?<=^[ \t\ufeff]*).(?! ?start |%\s*$|[{]|empty|prec).*`,
    String.raw`(?<!\S)/\*(?=\s|\w{3}|\*)[^]*?(?:\*/|(?![^]))|^%\{[^]*?^%\}|@?\{%[^]{0,9999}?%\}`,
    String.raw`(?<=\s)[[(](?:[01]?\.\d+|1(?=\]))[\])](?=[ \t]*(?:\||$))|\\text\{ ?\([^{}]{3,99}\)\}`,
  ];
  const yacc = String.raw`^%%(?![^]*^%%)(?<=:[^]*)[^]*|^%%|%prec\s+\S+|(?=\{[^}]{0,999}[$;=(])${braces(4)}`;
  const antlr = String.raw`^(?:\w+ )?grammar \w+;|^fragment(?= +\w)|<assoc=\w+>|\b\w+\+?=(?=\S)|\bEOF\b`;
  const lark = String.raw`^[?!](?=\w)|(?=\.\d)(?<=^\w+)\.\d+(?= *:)|(?<= )-> *\w+(?:\(\w+\))?|(?<=\s)//.*`;
  return [
    ...anywhere,
    ...(hasQuotes ? [String.raw`\(\*\s[^]{0,9999}?\*\)`] : []),
    ...(isTool ? [yacc, antlr, lark] : []),
  ];
}

const refused: readonly (readonly [name: string, arrow: string, sign: RegExp, advice: string])[] = [
  ["ABNF", "=", /(?<=\s)\d*\*\d*[\w(["]|%[xdb][\da-f]|" *\/|\/ *"|=\//i, "| for “or”, and x* for repetition"],
  ["a parsing expression grammar (PEG)", ":", /(?:<-|←)(?<=^\s{0,9}\w{1,99} *(?:<-|←))/m, "S → aSb | ε"],
];

export function dialectOf(whole: Span): Dialect {
  // NLTK's strings have no escapes, and only NLTK has this directive before an arrow like this.
  const hasEscapes = !(/^%start /m.test(whole.text) && whole.text.includes(" ->"));
  const quote = new RegExp(hasEscapes ? `${escapedQuote}|${verbatimQuote}` : verbatimQuote, "gu");
  const { text: typed, isLatex } = unwrapped(whole, { keepFonts: true, verbatim: quote });
  // Each quotation becomes as many double quotes, so that positions hold and nothing inside it counts.
  const bare = typed.replace(new RegExp(`(${lineComment})|${quote.source}`, "gmu"), (piece, comment) =>
    (comment || isLatex ? " " : '"').repeat(piece.length),
  );
  const arrow = arrowOf(bare.replace(/\/\*.{0,9999}?\*\//gs, ""));
  for (const [name, ownArrow, sign, advice] of refused) {
    const at = arrow === ownArrow ? bare.search(sign) : -1;
    if (at >= 0)
      throw errorAt(
        part(whole, at),
        "syntax",
        `This looks like ${name}, which is not read. Write ${advice}.`,
      );
  }

  const asides: Span[] = [];
  const patterns = asidePatterns(bare, arrow).join("|");
  const text = typed.replace(
    new RegExp(`(${patterns})|${isLatex ? "$^" : quote.source}`, "gmu"),
    (piece, aside, ...rest) => {
      if (!aside) return piece;
      const at = rest.at(-2) as number;
      asides.push(part(whole, at, at + piece.length));
      return piece.replace(/./g, " ");
    },
  );
  const declarations = asides.filter((aside) =>
    /^%(?:token|left|right|nonassoc|import|declare)/.test(aside.text),
  );
  return {
    ...whole,
    text,
    arrow,
    isLatex,
    hasEscapes,
    hasQuotes: bare.includes('"'),
    declared: new Set(declarations.flatMap((aside) => aside.text.match(/\w+/g) ?? [])),
    asides,
  };
}
