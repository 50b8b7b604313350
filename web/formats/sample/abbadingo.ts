// The format of the Abbadingo competition: an optional line "words symbols", then "label length symbols…".
import { errorAt, type Span } from "../source.ts";
import { characters, normalized } from "../symbols.ts";
import { type Entry, type LayoutReader, spread } from "./entry.ts";
import { headingNotices, mayBeHeading, mostHeadings } from "./heading.ts";

interface Row {
  readonly span: Span;
  readonly label: string;
  readonly stated: number;
  readonly symbols: readonly string[];
}

function rowOf(span: Span): Row | undefined {
  if (!/^(?:[-+]?1|0)\s+\d+(?:\s|$)/.test(span.text)) return undefined;
  const [label = "", length, ...tokens] = normalized(span.text).split(/\s+/);
  const stated = Number(length);
  const unspaced = tokens.length === 1 && stated > 1;
  return { span, label, stated, symbols: unspaced ? characters(tokens[0] ?? "", stated) : tokens };
}

const addsUp = (row: Row | undefined): row is Row => row !== undefined && row.symbols.length === row.stated;

/** Spaced binary words, such as `1 1 0`, add up by chance now and then. */
function isLikely(rows: readonly (Row | undefined)[], header: Span | undefined): boolean {
  const good = rows.filter(addsUp);
  if (header) return 2 * good.length > rows.length;
  const telling = good.some(
    ({ stated, symbols }) => stated > 1 || symbols.some((symbol) => /\D/.test(symbol)),
  );
  return telling && good.length > 1 && 3 * good.length >= 2 * rows.length;
}

export const readAbbadingo: LayoutReader = (all, { insist }) => {
  const start = all.slice(0, mostHeadings + 1).findIndex(({ text }) => /^[-+]?\d+\s+\d+(?:\s|$)/.test(text));
  const first = all[start];
  const headings = all.slice(0, start);
  if (!first || !headings.every((line) => mayBeHeading(line, all.slice(start)))) return undefined;
  const header = /^\d+\s+\d+$/.test(first.text) && !addsUp(rowOf(first)) ? first : undefined;
  const lines = all.slice(header ? start + 1 : start);
  const announced = Number.parseInt(first.text, 10);
  const counted = announced > 1 || announced === lines.length ? header : undefined;
  if (!insist && !isLikely(spread(lines).map(rowOf), counted)) return undefined;

  const rows = lines.map((line) => {
    const row = rowOf(line);
    if (row && row.symbols.length === row.stated) return row;
    const message = row
      ? `This Abbadingo line gives the length ${row.stated} but has ${row.symbols.length} symbols. Correct the length.`
      : "An Abbadingo line is a label (1 or 0), a length and that many symbols, such as 1 2 a b.";
    throw errorAt(line, "syntax", message);
  });
  const entries: Entry[] = rows
    .filter(({ label }) => label !== "-1")
    .map(({ span, label, symbols }) => ({ span, symbols, accepted: label !== "0" }));
  const notices = headingNotices(headings);
  if (entries.length < rows.length) {
    notices.push(
      `Words labelled -1, which means unknown, were skipped: ${rows.length - entries.length} in all.`,
    );
  }
  if (header && announced !== rows.length) {
    notices.push(`The first line announces ${announced} words, but the text has ${rows.length}.`);
  }
  return { layout: "abbadingo", entries, notices };
};
