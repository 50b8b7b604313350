// Words that each carry a sign: `+ ab` is in the language and `- ba` is not.
import { errorAt, part, type Span } from "../source.ts";
import { cited } from "../symbols.ts";
import type { Entry, LayoutReader } from "./entry.ts";
import { headingNotices, mayBeHeading, mostHeadings } from "./heading.ts";
import { readLabel } from "./labels.ts";
import { withoutEllipsis } from "./lines.ts";
import { asList, withoutLineEndings } from "./plain.ts";

const sign = /^[-+−–—✓✔✅✗✘✕❌]\ufe0f?/;

function entryOf(line: Span): Entry {
  const mark = sign.exec(line.text)?.[0] ?? "";
  return { span: part(line, mark.length), accepted: readLabel(mark) === true };
}

const isSpaced = ({ text }: Span): boolean => /^\S\ufe0f?(?:\s|$)/.test(text);

/** Without spaces the signs may be symbols: `+1`, `-1` and `+12` are numbers, `+01` and `-10` are labelled. */
function tightSignsAreLabels(entries: readonly Entry[]): boolean {
  const texts = entries.map(({ span }) => span.text);
  const accepted = new Set(entries.filter((entry) => entry.accepted).map(({ span }) => span.text));
  const numbers = texts.every((text) => /^[\d.]+$/.test(text)) && texts.some((text) => /[2-9.]/.test(text));
  const contradict = entries.some((entry) => !entry.accepted && accepted.has(entry.span.text));
  return !numbers && !contradict && !texts.some((text) => sign.test(text) || /^1?[,;|\t]/.test(text));
}

/** A single line may be a whole list: `+ ab, - ba` or `+ ab - ba`. */
function cutAtSigns(line: Span): readonly Span[] {
  if (!/[,;\s][-+]/.test(line.text)) return [line];
  const pairs = /[,;]/.test(line.text) ? [] : [...line.text.matchAll(/[-+] [^-+\s]+(?: |$)/gy)];
  const covered = pairs.reduce((length, [text]) => length + text.length, 0) === line.text.length;
  return covered
    ? pairs.map(({ 0: text, index }) => part(line, index, index + text.length))
    : asList([line]).spans;
}

export const readSigned: LayoutReader = (all, { insist }) => {
  const start = all
    .slice(0, mostHeadings + 1)
    .findIndex(({ text }) => sign.test(text) && !/^-{3,}$/.test(text));
  if (start < 0) return undefined;
  const below = all.slice(start);
  const titled = all.slice(0, start).every((line) => mayBeHeading(line, below));
  const headings = titled ? all.slice(0, start) : [];
  // Titles between the lines say nothing that the signs do not.
  const listed = all.slice(headings.length).filter(({ text }) => !/^\p{L}{3}.*:$/u.test(text));
  const lines = withoutEllipsis(
    listed.length === 1 ? cutAtSigns(listed[0] as Span) : withoutLineEndings(listed),
  );
  const signed = lines.filter(({ text }) => sign.test(text));
  const entries = signed.map(entryOf);
  const spaced = signed.every(isSpaced) && entries.some(({ span }) => span.text !== "");
  const anyAccepted = entries.some(({ accepted }) => accepted);
  const both = anyAccepted && entries.some(({ accepted }) => !accepted);

  const unsigned = lines.find(({ text }) => !sign.test(text));
  if (unsigned) {
    // In `x`, `- x`, `+ x` the signs are operators.
    const operand = entries.some(({ span }) => span.text === unsigned.text);
    if (!insist && (!spaced || !both || operand || 3 * signed.length < 2 * lines.length)) return undefined;
    const message = `${cited(unsigned.text)} has no sign. Start it with + if it is in the language, or with - if not.`;
    throw errorAt(unsigned, "ambiguous", message);
  }
  const notices = headingNotices(headings);
  if (insist || (spaced && anyAccepted)) return { layout: "signed", entries, notices };
  if (!both || !tightSignsAreLabels(entries)) return undefined;
  notices.push(
    "The + and - before the words were read as labels. If they are symbols, choose the layout “lines”, one word to a line.",
  );
  return { layout: "signed", entries, notices };
};
