// Takes LaTeX and Markdown off a text before any reader sees it.
//
// Each piece of wrapping gives way to text of the same length, so positions still point into what was typed.
import { latexSymbols, unescapedFromLatex } from "./grammar/latex.ts";
import type { Span } from "./source.ts";

/** Stands where wrapping was. It is one of the invisible characters that every reader drops. */
export const filler = "\u2060";

/** A command that sets its argument in a font; the argument is the one group. */
export const latexFont = String.raw`\\(?:(?:text|math)(?:tt|it|rm|bf|sf|sc)|text|emph|mbox|underline)\{((?:[^\\{}\n]|\\[a-z]+\{(?:[^\\{}\n]|\\symbol\{\d+\}|\\[a-z]+\{\}|\\.){0,4000}\}|\\.){1,4000})\}`;
const fonts = new RegExp(latexFont, "g");

/** What only LaTeX has. Where one of these occurs, `$`, `&`, `~` and `%` have LaTeX's meaning too. */
const surelyLatex =
  /\\(?:begin|item|verb|q?quad|left|tag|mid|to|(?:[lL]ong)?[rR]ightarrow|text\w*|math\w+|emph)\b|\\\{[^\n]{0,4000}\\\}|(?<!\S)\\[([] ?[\w\\][^\n]{0,4000}\\[)\]]|\$[^$\n]{0,99}\\[^$\n]{1,99}\$|[ \t]\\\\(?!\S)/m;

const lineBreak = String.raw`\\\\\*?(?:\[[\d.]+[a-z]{2}\])?|\\(?:cr|newline)\b|\\item\b(?:\[[^\]\n]{0,20}\])?`;
const layout = String.raw`\\(?:begin|end|label|tag|[hv]space)\*?\{[^}\n]{0,50}\}(?:\{[lcr|@{} ]{1,20}\})?|\\(?:left|right|[bB]ig[lr]?|nonumber|notag|hline|(?:top|mid|bottom)rule|centering|noindent)\b|\\[![\]()]|\$|(?<=[a-z])\{\}|(?<!\S)%.*`;
const space = String.raw`\\[ ,;:]|\\q?quad\b|~`;
const latexPiece = new RegExp(
  String.raw`${latexFont}|\\verb(\W)(.{0,1000}?)\2|(${lineBreak})|(${layout})|(${space})|&|\\[a-zA-Z]+|\\[{}#$%&_|]`,
  "g",
);

/** As in Pandoc, the dollars of `$5, $12` open and close nothing. */
const dollars =
  /(?<![^\s,;({])\$\$?([^\s$](?:[^$\n]{0,4000}[^\s$])?|[^$\n]{0,200}\\[^$\n]{1,4000})\$\$?(?![^\s,;.:)}])/g;
const fence = /^[ \t\ufeff]*```\w*[ \t]*$/gm;
const emphasis = /(?<![^\s,;|])\*\*([^\s*](?:[^*\n]{0,1000}[^\s*])?)\*\*(?![^\s,;.:|])/g;
const codeLine = /(?=`)(?<=^(?:\S{1,3} +)?)`([^`\n]+)`(?=[ \t]*$)/gm;

const instead = (piece: string, text = ""): string => text.padStart(piece.length, filler);
const inside = (piece: string, text: string): string =>
  (filler.repeat(piece.indexOf(text)) + text).padEnd(piece.length, filler);

function withoutFonts(text: string): string {
  const plain = text.replace(fonts, "$1");
  return plain === text ? unescapedFromLatex(text) : withoutFonts(plain);
}

interface Options {
  /** In a grammar, a font tells terminals from variables. */
  readonly keepFonts?: boolean;
  /** Matches what is to stay as it is, such as a quoted terminal. */
  readonly verbatim?: RegExp;
}

export interface Unwrapped extends Span {
  readonly isLatex: boolean;
}

export function unwrapped(whole: Span, { keepFonts, verbatim = /$^/g }: Options = {}): Unwrapped {
  if (!/[\\$`*]/.test(whole.text)) return { ...whole, isLatex: false };
  const unfenced = whole.text.replace(fence, (line) => instead(line)).replace(codeLine, inside);
  const outside = unfenced.replace(fonts, "\\text ").replace(verbatim, " ");
  if (surelyLatex.test(outside)) {
    const text = unfenced.replace(latexPiece, (piece, font, _, verb, breaks, vanishes, spaces) => {
      if (font) return keepFonts ? piece : instead(piece, withoutFonts(piece));
      if (breaks || spaces || piece === "&") return instead(piece, breaks ? "\n" : spaces ? " " : "\t");
      return instead(piece, vanishes ? "" : (verb ?? unescapedFromLatex(piece)));
    });
    return { ...whole, text, isLatex: true };
  }
  const replaced = (text: string, pattern: RegExp, by: (piece: string, group: string) => string): string =>
    text.search(pattern) < 0
      ? text
      : text.replace(new RegExp(`(?:${pattern.source})|${verbatim.source}`, "gu"), (piece, group) =>
          group ? by(piece, group) : piece,
        );
  const bare = replaced(replaced(unfenced, emphasis, inside), dollars, inside);
  const text = replaced(bare, /\\([a-zA-Z]+)/g, (piece, name) =>
    instead(piece, latexSymbols.get(name) ?? piece),
  );
  return { ...whole, text, isLatex: false };
}

/** What slides and word processors put before an item: a dot, square or arrow, or a character of a symbol font. */
export const bullet = String.raw`(?:[•‣⁃·∙■-◿✖✙-❋❖➔-➿\uf000-\uf0ff]\ufe0f?|o(?=\s))`;

const count = String.raw`(?:\d{1,6}|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})`;

/** The number or letter of an item: `1.`, `b)`, `(iv)` or `[2]`. */
export const counter = String.raw`(?:(?:\(${count}\)|\[\d{1,6}\]|${count}(?:\.?\)|\.))(?=\s)|(?:\d{1,6}[.)]|[a-z]\))(?=\p{L})|[①-⑳])`;
