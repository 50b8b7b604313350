// Cuts a word list into lines, and drops what is only spacing or comment.
import { checkLimit, limits } from "../limits.ts";
import { lineEnd, part, type Span } from "../source.ts";
import { isEllipsis } from "../symbols.ts";

/**
 * Refuses a list that is far past the limit before any more is done with it. The exact count needs the words
 * themselves: headings are no words, and two spellings may be one word.
 */
export function refuseFarTooMany(spans: readonly Span[]): void {
  const slack = 2;
  if (spans.length <= slack * limits.words) return;
  const distinct = new Set<string>();
  for (const { text } of spans) checkLimit("words", distinct.add(text).size / slack);
}

/** The `//` of `http://` and of `a//b` starts no comment. */
const comment = /(?<!\S)\/\/|(?<![:/])\/\/\s/;

function withoutComments(lines: Span[]): Span[] {
  const bare = lines.map((line) => {
    const at = line.text.includes("//") ? line.text.search(comment) : -1;
    return at < 0 ? line : part(line, 0, at);
  });
  // Where the slash is a symbol, as in /\ and //\\, only a line with a space in it is a comment.
  const slashIsSymbol = bare.some(({ text }) => text.startsWith("/"));
  return bare
    .map((line, at) => (slashIsSymbol && !/\s/.test(lines[at]?.text ?? "") ? (lines[at] ?? line) : line))
    .filter(({ text }) => text !== "");
}

export function contentLines(whole: Span): Span[] {
  const lines: Span[] = [];
  let from = 0;
  for (const text of whole.text.split(lineEnd)) {
    const line = part(whole, from, from + text.length);
    if (line.text !== "" && !(line.text.startsWith("```") && /^```\w*$/.test(line.text))) lines.push(line);
    from += text.length + (whole.text.startsWith("\r\n", from + text.length) ? 2 : 1);
  }
  refuseFarTooMany(lines);
  return whole.text.includes("//") ? withoutComments(lines) : lines;
}

/** A spreadsheet pads every row with separators for its empty columns. The heading shows that they are no symbols. */
export function withoutPadding(lines: readonly Span[], headings: readonly Span[]): readonly Span[] {
  const padding = /[,;]+$/.exec(headings[0]?.text.slice(-200) ?? "")?.[0];
  if (!padding || !lines.every(({ text }) => text.endsWith(padding))) return lines;
  return lines
    .map((line) => part(line, 0, line.text.length - padding.length))
    .filter(({ text }) => text !== "");
}

/** Drops a final “and so on”, alone or on the last word, unless the words are made of dots, as in Morse code. */
export function withoutEllipsis(spans: readonly Span[]): readonly Span[] {
  const last = spans.at(-1);
  const others = spans.slice(0, -1);
  if (!last || !(isEllipsis(last.text) || /(?:\.\.\.|…)$/.test(last.text))) return spans;
  if (last.text.endsWith("...") && others.some(({ text }) => /^[-. ]+$/.test(text) && !isEllipsis(text))) {
    return spans;
  }
  if (isEllipsis(last.text)) return others;
  const dots = last.text.endsWith("…") ? "…" : "...";
  if (others.some(({ text }) => text.endsWith(dots.charAt(0)))) return spans;
  return [...others, part(last, 0, last.text.length - dots.length)];
}
