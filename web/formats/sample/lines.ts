// Cuts a word list into lines, and drops what stands around the words: comments, bullets, numbers and dots.
import { checkLimit, limits } from "../limits.ts";
import { lineEnd, part, type Span } from "../source.ts";
import { cited, citedAll, isEllipsis } from "../symbols.ts";
import { bullet, counter, filler, unwrapped } from "../wrapping.ts";
import { countHeadings, namesIn, startOf } from "./heading.ts";
import { areDistinct, type Job, spread, textsOf } from "./job.ts";
import { isLabel } from "./labels.ts";

export const placesOf = ({ text }: Span, mark: RegExp): number[] =>
  Array.from(text.matchAll(mark), (at) => at.index);

/** The pieces of a text between these places. A number far past the limit is refused before more is done. */
export function cutAt(whole: Span, places: readonly number[]): Span[] {
  const ends = [...places, whole.text.length];
  const pieces = ends.map((end, at) => part(whole, (ends[at - 1] ?? -1) + 1, end)).filter(({ text }) => text);
  if (pieces.length > 2 * limits.words) checkLimit("words", new Set(textsOf(pieces)).size / 2);
  return pieces;
}

export const linesOf = (whole: Span): Span[] => cutAt(whole, placesOf(whole, lineEnd));

export function unwrappedLines(whole: Span, job: Job): Span[] {
  const [lines, bare] = [linesOf(whole), unwrapped(whole)];
  const changed = lines.find(({ text, offset }) => !bare.text.startsWith(text, offset));
  if (!changed) return lines;
  job.say(`LaTeX or Markdown was taken off the words, as in ${cited(changed.text)}.`);
  return linesOf(bare).map((line) => ({ ...line, text: line.text.replaceAll(filler, "") }));
}

/** A mark starts a comment if what follows is foreign to the words: `ab // two letters`, but not `x // x`. */
export function withoutComments(lines: readonly Span[], job: Job): Span[] {
  const starts = lines.map(({ text }) => text.search(/^(?:\/\/|#+\s|%\s)|\s(?:\/\/|#\s)|(?<![:/])\/\/\s/));
  const before = lines.map((line, at) => (starts[at] === -1 ? line : part(line, 0, starts[at])));
  const words = textsOf(spread(before));
  const [known, hasSlash] = [new Set(words.flatMap(namesIn)), words.join().includes("/")];
  const comments: Span[] = [];
  const kept = lines.map((line, at) => {
    if (starts[at] === -1) return line;
    const comment = part(line, starts[at]);
    const [names, rest] = [namesIn(comment.text), comment.text.slice(2).trim()];
    const isForeign = 2 * names.filter((name) => known.has(name)).length < names.length;
    const isProse = isForeign && /\p{L}.{2}|\w.\p{L}/u.test(comment.text) && !/ (?:#|\/\/) /.test(rest);
    const isComment =
      starts[at] === 0 ? isProse || (!hasSlash && line.text[0] === "/") : isProse && !isLabel(rest);
    if (isComment) comments.push(comment);
    return isComment ? (before[at] as Span) : line;
  });
  job.skip(comments, "a comment");
  return kept.filter(({ text }) => text);
}

const isMore = ({ text }: Span): boolean => isEllipsis(text) || /^(?:etc\.|and so on\.?)$/.test(text);
const sign = /^[^-\s\p{L}\p{N}\p{Ps}\p{Pe}\p{Pi}"'<|,;+✓✔✅✗✘✕❌]\ufe0f?(?=\s)|^(?:--?|[-=]>)(?=\s)/u;
const nextMarker = new RegExp(`\\s(?=${bullet}|${counter})`, "gu");
const number = /^\d+(?:\t|: | [-–] |[ ,;](?=\p{L}))/u;
const markers = [new RegExp(`^${bullet}`, "u"), sign, new RegExp(`^${counter}`, "u"), number];

/** What must hold of all the markers together. A bare number could be a label or a word, and `(a)` an operand. */
function areMarkers(kind: RegExp, marks: readonly string[], rests: readonly string[]): boolean {
  const [first = "", rest = ""] = [marks[0], rests[0]];
  if (marks.length === 1) return /^(?:[-*•]|1[.)])$/.test(first) && /^[^\s,;]+$/.test(rest);
  if (kind === sign) return new Set(marks).size === 1 && !rests.some((text) => text.startsWith(`${first} `));
  const from = marks.length > 2 && first.startsWith("0") ? 0 : 1;
  if (kind === number)
    return marks.every((mark, at) => Number.parseInt(mark, 10) === from + at) && !rests.every(isLabel);
  if (kind === markers[0]) return !rests.some((text) => text.includes(first));
  return (
    (areDistinct(marks) || marks.at(-1) === "1.") &&
    !(first[0] === "(" && /^(?:[-+*=] |$)/m.test(rests.join("\n")))
  );
}

/** Takes off a marker that opens every line. Titles above the first stay as they are. */
export function withoutMarkers(all: readonly Span[], job: Job): readonly Span[] {
  // Items pasted from a slide may arrive on one line.
  const lines = all.length === 1 ? all.flatMap((line) => cutAt(line, placesOf(line, nextMarker))) : all;
  for (const pattern of markers) {
    const start = lines === all ? startOf(lines, pattern) : 0;
    const first = lines[start]?.text ?? "";
    // Below words that have none, a dash rather marks the rejected ones.
    if (!pattern.test(first) || (start > 0 && pattern === sign && countHeadings(lines) < start)) continue;
    // Under a header, numbers are a column of the table.
    if (start > 0 && /^\d+[\t,;]/.test(first) && /[\t,;]/.test(lines[start - 1]?.text ?? "")) continue;
    const items = lines.slice(start).filter((line) => !isMore(line));
    const marks = items.map(({ text }) => pattern.exec(text)?.[0] ?? "");
    const rests = items.map((item, at) => part(item, marks[at]?.length));
    const isSymbol = job.alphabet.includes(marks[0] ?? "");
    if (isSymbol || marks.includes("") || !areMarkers(pattern, marks, textsOf(rests))) continue;
    job.say(`What opens each line, ${citedAll(marks)}, was skipped as a bullet or number.`);
    const below = [...rests.filter(({ text }) => text), ...lines.slice(start).filter(isMore)];
    return [...lines.slice(0, start), ...below.sort((a, b) => a.offset - b.offset)];
  }
  return all;
}

/** Drops the dots that stand for more words, unless the words are made of dots, as in Morse code. */
export function withoutEllipsis(spans: readonly Span[], job: Job): readonly Span[] {
  const [last, words] = [spans.at(-1), spans.filter((span) => !isMore(span))];
  if (!last || words.some((word) => word !== last && /^[-. ]+$|(?:\.\.|…)$/.test(word.text))) return spans;
  const gaps = spans.filter((span) => isMore(span) && !(span === last && isEllipsis(span.text)));
  const end = isMore(last) ? -1 : last.text.search(/(?:\.\.\.|…)$/);
  job.skip(end < 0 ? gaps : [...gaps, part(last, end)], "standing for words that were not given");
  return end < 0 ? words : words.with(-1, part(last, 0, end));
}
