// Tells titles and remarks from words.
//
// Nothing marks a title, so a line is judged against the lines after it: "Palindromes" is a title above
// aa and abba, and a word above "Anagrams". Every line that is skipped is named in a notice.
import type { Span } from "../source.ts";
import { cited, spellsEmptyWord } from "../symbols.ts";
import { isFormal, lettersOf, skipped, spread } from "./entry.ts";
import { namesWords } from "./labels.ts";
import { insideSet } from "./sets.ts";

export const mostHeadings = 8;

const keyword =
  /^(?:(?:word|string|example|sample|sentence|expression|language|exercise)s?|wordlist|list|homework|alphabet)$/i;
const formula = /\^\{?[a-z]|[ⁿᵐᵏ]|^[LΣ][\w₀-₉]{0,3}(?: *=|$)/;
const underline = /^(?:-{3,}|={3,})$/;

const tokensOf = (text: string): string[] => text.slice(0, 200).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether a line above labelled words may be a title: it has some prose that they lack. */
export function mayBeHeading({ text }: Span, below: readonly Span[]): boolean {
  if (underline.test(text)) return true;
  const letters = lettersOf(spread(below).map((line) => line.text));
  const foreign = [...lettersOf([text])].some((letter) => !letters.has(letter));
  return formula.test(text) || ((foreign || /\s/.test(text)) && /\p{L}{3}/u.test(text));
}

/** Undefined where a capital letter is the only sign: phones put one on the first word of anything. */
function isHeading(line: Span, below: readonly Span[]): boolean | undefined {
  const { text } = line;
  const words = spread(below)
    .map((other) => other.text)
    .filter((other) => !spellsEmptyWord(other));
  const none = (pattern: RegExp): boolean => !words.some((word) => pattern.test(word));
  if (text.length > 200 || spellsEmptyWord(text)) return false;
  if (underline.test(text)) return none(new RegExp(text.charAt(0)));
  if (/\p{L}.*[:：]$/u.test(text) && none(/\p{L}{3}/u.test(text) ? /[:：]$/ : /[:：]/)) return true;
  if (!mayBeHeading(line, below)) return /^(?:word|string)s?$/i.test(text) && !startsAny(text, words);

  const tokens = tokensOf(text);
  const known = new Set(words.flatMap(tokensOf));
  const letters = lettersOf(words);
  const foreign = [...lettersOf([text])].filter((letter) => !letters.has(letter)).length;
  const spaced = /\s/.test(text);
  const unrelated = !tokens.some((token) => known.has(token));
  const capitalized = /^\P{L}*\p{Lu}\p{Ll}/u.test(text) && none(/^\P{L}*\p{Lu}/u);
  const formal = isFormal(letters) || [...known].every((token) => token.length < 3);

  if (formula.test(text)) return foreign > 0 && none(formula);
  if (!spaced && namesWords(text.replace(/["']/g, ""))) return !startsAny(text, words);
  const hasKeyword = tokens.some((token) => keyword.test(token) && !known.has(token));
  if (hasKeyword && (formal || capitalized || (spaced && unrelated))) return true;
  if (words.length < 2 && none(/[\s,;]/)) return false;
  if (formal && capitalized) return foreign >= 3;
  if (formal) return spaced ? unrelated && foreign >= 2 : foreign >= 6 && none(/\s/);
  if (!capitalized || !unrelated) return false;
  return (spaced && (none(/\s/) || standsApart(line, below[0]))) || undefined;
}

/** “word” above “words” and “worded” is one of them. */
const startsAny = (text: string, others: readonly string[]): boolean =>
  others.some((other) => other.startsWith(text.slice(0, 4)));

const standsApart = (line: Span, next: Span | undefined): boolean =>
  /\n\s*\n|\r\s*\r/.test(line.source.slice(line.offset, next?.offset));

export const headingNotices = (headings: readonly Span[]): string[] =>
  headings.filter(({ text }) => !underline.test(text)).map((line) => skipped(line, "a heading"));

/** How many of the first lines are headings. */
export function countHeadings(lines: readonly Span[]): number {
  const set = lines
    .slice(0, mostHeadings + 1)
    .findLastIndex(({ text }) => /^(?:\p{Lu}.{0,9}= *)?\{/u.test(text));
  const isTitle = (line: Span): boolean => !line.text.startsWith("{") && mayBeHeading(line, lines.slice(set));
  if (set > 0 && lines.slice(0, set).every(isTitle) && insideSet(lines.slice(set))) return set;
  const some = [...lines.slice(0, mostHeadings), ...spread(lines.slice(mostHeadings))];
  for (let count = Math.min(mostHeadings, lines.length - 1); count > 0; count--) {
    const below = some.slice(count);
    if (some.slice(0, count).every((line) => isHeading(line, below))) return count;
  }
  return 0;
}

/** The notice for a first line that was kept in doubt. */
export function doubtNotices([first, ...below]: readonly Span[]): string[] {
  if (!first || isHeading(first, below) !== undefined) return [];
  return [`${cited(first.text)} was read as a word. If it is a heading, end it with a colon.`];
}

/** Drops lines such as `# longer ones`, unless # is a symbol elsewhere. */
export function withoutRemarks(lines: readonly Span[]): { lines: readonly Span[]; notices: string[] } {
  const isRemark = ({ text }: Span): boolean => /^(?:#+|%) .*(?:\p{L}{3}|\^)/u.test(text);
  const remarks = lines.filter(isRemark);
  const [first] = remarks;
  if (!first || remarks.length === lines.length) return { lines, notices: [] };
  const kept = lines.filter((line) => !isRemark(line));
  if (kept.some(({ text }) => text.includes(first.text.charAt(0)))) return { lines, notices: [] };
  const reason = remarks.length > 1 ? `a comment, like ${remarks.length - 1} more` : "a comment";
  return { lines: kept, notices: [skipped(first, reason)] };
}
