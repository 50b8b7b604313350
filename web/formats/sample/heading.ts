// Tells titles from words. Nothing marks a title, so a line is judged against the lines after it:
// "Palindromes" is a title above aa and abba, and a word above "Anagrams". When in doubt it is a word.
import type { Span } from "../source.ts";
import { spellsEmptyWord } from "../symbols.ts";
import { type Job, spread, textsOf } from "./job.ts";
import { wordNoun } from "./labels.ts";

export const mostHeadings = 8;

const noun = `\\b(?:${wordNoun}|language|exercise|homework|alphabet)`;
export const singular = new RegExp(`${noun}s?\\b`, "i");
const plural = new RegExp(`${noun}(?:s\\b| \\d)`, "i");
const formula = /\^\{?[a-z]|[ⁿᵐᵏ]|^[LΣ](?:[\w₀-₉]{0,3} *=|[\d₀-₉]$)|^(?:-{3,}|={3,})$/;
export const capitalized = /^\P{L}*\p{Lu}\p{Ll}/u;

/** The runs of letters and digits in the start of a text. */
export const namesIn = (text: string): string[] => text.slice(0, 200).match(/[\p{L}\p{N}]+/gu) ?? [];

const lettersOf = (texts: readonly string[]): Set<string> =>
  new Set(texts.flatMap(namesIn).join("").toLowerCase().replace(/\p{N}/gu, ""));

/** How many different letters of the text the words lack. */
export const foreignLetters = (text: string, words: readonly string[]): number =>
  lettersOf([text, ...words]).size - lettersOf(words).size;

/** Words that no one takes for prose: never three letters in a row, or a few letters over and over. */
export function areFormal(words: readonly string[]): boolean {
  const [{ size }, names] = [
    lettersOf(words),
    words.flatMap(namesIn).filter((name) => /\p{L}{3}/u.test(name)),
  ];
  const repeats = names.some((name) => name.length - new Set(name).size > 1);
  return names.length === 0 || size <= 2 || (size <= 5 && repeats);
}

/** Above labelled or numbered words, any lines will do for titles that have some prose which they lack. */
export function areTitles(lines: readonly Span[], below: readonly Span[]): boolean {
  const isProse = (text: string): boolean =>
    /\p{L}{3}/u.test(text) && (/\s/.test(text) || foreignLetters(text, textsOf(spread(below))) > 0);
  const isTitle = ({ text }: Span): boolean =>
    formula.test(text) || /\p{L}[:：]$/u.test(text) || isProse(text);
  return lines.length <= mostHeadings && lines.every(isTitle);
}

/** Where the lines that match begin, if only titles stand above them. */
export function startOf(lines: readonly Span[], pattern: RegExp): number {
  const start = lines.slice(0, mostHeadings + 1).findIndex(({ text }) => pattern.test(text));
  return start > 0 && areTitles(lines.slice(0, start), lines.slice(start)) ? start : 0;
}

function isHeading({ text, source, offset }: Span, below: readonly Span[], next?: string): boolean {
  if (text.length > 200 || spellsEmptyWord(text) || text.endsWith("{")) return false;
  const words = textsOf(below).filter((word) => !spellsEmptyWord(word));
  const isAlone = (pattern: RegExp): boolean =>
    pattern.test(text) && !words.some((word) => pattern.test(word));
  const known = new Set(words.flatMap(namesIn));
  const isUnrelated = !namesIn(text).some((name) => known.has(name));
  const [foreign, isFormal] = [foreignLetters(text, words), areFormal(words)];
  const standsOut = isAlone(capitalized);
  const namesWords = isAlone(singular) && (plural.test(text) ? /[\sA-Z]/.test(text) : standsOut);
  // `while c:` above `x = 1` is code.
  const isCode = !/^\p{Lu}/u.test(text) && (!isUnrelated || /:$|\w ?[=(]/m.test([next, ...words].join("\n")));
  if (/\p{L}.*[:：]$/u.test(text)) return namesWords || (isAlone(/[:：]$/) && !isCode);
  if (formula.test(text)) return isAlone(/[=^ⁿᵐᵏ]|\p{Lu}[\d₀-₉]|^-/u) && (foreign > 0 || /^[-=]/.test(text));
  if (namesWords || (isAlone(singular) && isFormal && isUnrelated)) return true;
  if (words.length < 2 && !/[\s,;]/.test(words.join())) return false;
  const isPhrase = /\S\S\s|\s\S\S/.test(text) && isUnrelated;
  if (isFormal) return foreign >= 3 && (standsOut || isPhrase);
  return standsOut && isPhrase && (isAlone(/\s/) || /\n\s*\n/.test(source.slice(offset, below[0]?.offset)));
}

/** How many of the first lines are headings. */
export function countHeadings(lines: readonly Span[]): number {
  const some = [...lines.slice(0, mostHeadings), ...spread(lines.slice(mostHeadings))];
  let count = Math.max(0, Math.min(mostHeadings, lines.length - 1));
  while (!some.slice(0, count).every((line, at) => isHeading(line, some.slice(count), some[at + 1]?.text)))
    count--;
  return count;
}

export function afterHeadings(
  lines: readonly Span[],
  job: Job,
  count = countHeadings(lines),
): readonly Span[] {
  job.skip(lines.slice(0, count), "a heading");
  return lines.slice(count);
}
