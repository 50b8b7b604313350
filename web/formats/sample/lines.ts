// Cuts a word list into lines, and drops what stands around the words: comments, bullets, numbers and dots.
import { checkLimit, limits } from "../limits.ts";
import { lineEnd, part, type Span } from "../source.ts";
import { cited, citedAll, isEllipsis } from "../symbols.ts";
import { bullet, counter, filler, unwrapped } from "../wrapping.ts";
import { countHeadings, namesIn, startOf } from "./heading.ts";
import { areDistinct, type Job, spread, textsOf } from "./job.ts";
import { isLabel } from "./labels.ts";

/** The pieces of a text between these places. A number far past the limit is refused before more is done. */
export function cutAt(whole: Span, places: readonly number[] | RegExp): Span[] {
  if (places instanceof RegExp)
    return cutAt(
      whole,
      [...whole.text.matchAll(places)].map(({ index }) => index),
    );
  const ends = [...places, whole.text.length];
  const pieces = ends.map((end, at) => part(whole, (ends[at - 1] ?? -1) + 1, end)).filter(({ text }) => text);
  if (pieces.length > 2 * limits.words) checkLimit("words", new Set(textsOf(pieces)).size / 2);
  return pieces;
}

export const linesOf = (whole: Span): Span[] => cutAt(whole, lineEnd);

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
    const names = namesIn(comment.text);
    const isForeign = 2 * names.filter((name) => known.has(name)).length < names.length;
    const rest = comment.text.slice(2).trim();
    const isProse =
      isForeign &&
      !/ (?:#|\/\/) /.test(rest) &&
      !(starts[at] && isLabel(rest)) &&
      /\p{L}.{2}|\w.\p{L}/u.test(comment.text);
    return (isProse || (!hasSlash && line.text.startsWith("//"))) && comments.push(comment)
      ? (before[at] as Span)
      : line;
  });
  job.skip(comments, "a comment");
  return kept.filter(({ text }) => text);
}

const sign = /^[^-\s\p{L}\p{N}\p{Ps}\p{Pe}\p{Pi}"'<|,;+✓✔✅✗✘✕❌]\ufe0f?(?=\s)|^-(?=\s)/u;
const nextMarker = new RegExp(`\\s(?=${bullet}|${counter})`, "gu");
const countsFromOne = (marks: string[]): boolean =>
  marks.every((mark, at) => Number.parseInt(mark, 10) === at + 1);

/** Each kind of marker, and what must hold of them all. A bare number could be a label or a word. */
const markers: readonly (readonly [RegExp, (marks: string[], rests: string[]) => boolean])[] = [
  [new RegExp(`^${bullet}`, "u"), (marks, rests) => !rests.some((rest) => rest.includes(marks[0] ?? ""))],
  [
    sign,
    (marks, rests) => new Set(marks).size === 1 && !rests.some((rest) => rest.startsWith(`${marks[0]} `)),
  ],
  [
    new RegExp(`^${counter}`, "u"),
    (marks) => /[\daAi]/.test(marks[0] ?? "") && (areDistinct(marks) || marks.at(-1) === "1."),
  ],
  [
    /^\d+(?:\t|: | [-–] |[ ,;](?=\p{L}))/u,
    (marks, rests) => marks.length > 1 && countsFromOne(marks) && !rests.every(isLabel),
  ],
];

/** Takes off a marker that opens every line. Titles above the first stay as they are. */
export function withoutMarkers(all: readonly Span[], job: Job): readonly Span[] {
  // Items pasted from a slide may arrive on one line.
  const lines = all.length === 1 ? all.flatMap((line) => cutAt(line, nextMarker)) : all;
  for (const [pattern, agree] of markers) {
    const start = startOf(lines, pattern);
    const first = lines[start]?.text ?? "";
    // Below words that have none, a dash rather marks the rejected ones.
    if (!pattern.test(first) || (start > 0 && pattern === sign && countHeadings(lines) < start)) continue;
    // Under a header, numbers are a column of the table.
    if (start > 0 && /^\d+[\t,;]/.test(first) && /[\t,;]/.test(lines[start - 1]?.text ?? "")) continue;
    const items = lines.slice(start).filter(({ text }) => !isEllipsis(text));
    const marks = items.map(({ text }) => pattern.exec(text)?.[0] ?? "");
    const rests = items.map((item, at) => part(item, marks[at]?.length));
    if (marks.includes("") || job.alphabet.includes(marks[0] ?? "") || !agree(marks, textsOf(rests)))
      continue;
    job.say(`What opens each line, ${citedAll(marks)}, was skipped as a bullet or number.`);
    return [...lines.slice(0, start), ...rests.filter(({ text }) => text)];
  }
  return all;
}

/** Drops the dots that stand for more words, unless the words are made of dots, as in Morse code. */
export function withoutEllipsis(spans: readonly Span[], job: Job): readonly Span[] {
  const isMore = ({ text }: Span): boolean => isEllipsis(text) || /^(?:etc\.|and so on\.?)$/.test(text);
  const [last, words] = [spans.at(-1), spans.filter((span) => !isMore(span))];
  if (!last || words.some((word) => word !== last && /^[-. ]+$|(?:\.\.|…)$/.test(word.text))) return spans;
  const gaps = spans.filter((span) => isMore(span) && !(span === last && isEllipsis(span.text)));
  const end = isMore(last) ? -1 : last.text.search(/(?:\.\.\.|…)$/);
  job.skip(
    end < 0 ? gaps : [...gaps, part(last, end)],
    "standing for more words, which are not in the sample",
  );
  return end < 0 ? words : words.with(-1, part(last, 0, end));
}
