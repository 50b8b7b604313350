// The formats of two competitions. After an optional line "words symbols", Abbadingo has lines of
// "label length symbols…", and PAutomaC the same without the label.
import { errorAt, type Span } from "../source.ts";
import { characters, normalized } from "../symbols.ts";
import { afterHeadings, startOf } from "./heading.ts";
import { type LayoutReader, spread } from "./job.ts";

function rowOf(span: Span, hasLabel: boolean) {
  const [label = "", length, ...tokens] = normalized(hasLabel ? span.text : `1 ${span.text}`).split(
    /\s+/,
    2000,
  );
  const stated = /^(?:[-+]?1|0) \d+$/.test(`${label} ${length}`) ? Number(length) : Number.NaN;
  const symbols = hasLabel && tokens.length === 1 && stated > 1 ? characters(tokens.join(), stated) : tokens;
  return { span, label, stated, symbols, accepted: label !== "0", addsUp: symbols.length === stated };
}

/** Spaced binary words, such as `1 1 0`, add up by chance now and then. */
function isLikely(lines: readonly Span[], hasLabel: boolean, hasHeader: boolean): boolean {
  const good = lines.map((line) => rowOf(line, hasLabel)).filter(({ addsUp }) => addsUp);
  const isTelling = good.some(({ stated, symbols }) => stated > 1 || (hasLabel && /\D/.test(symbols.join())));
  if (hasHeader) return 2 * good.length > lines.length && (hasLabel || isTelling);
  const differ = new Set(good.map(({ stated }) => stated)).size > 1 && good.length === lines.length;
  return isTelling && good.length > 1 && (hasLabel ? 3 * good.length >= 2 * lines.length : differ);
}

export const readAbbadingo: LayoutReader = (all, job) => {
  const [first, ...rest] = afterHeadings(all, job, startOf(all, /^[-+]?\d+(?:\s|$)/));
  if (!first) return undefined;
  const count =
    /^\d+\s+\d+$/.test(first.text) && !rowOf(first, true).addsUp ? Number.parseInt(first.text, 10) : 0;
  const hasHeader = count > 1 || (count === 1 && rest.length === 1);
  const lines = hasHeader ? rest : [first, ...rest];
  const hasLabel =
    [true, false].find((way) => isLikely(spread(lines), way, hasHeader)) ?? (job.layout && true);
  if (hasLabel === undefined) return undefined;

  const rows = lines.map((line) => rowOf(line, hasLabel));
  const shape = hasLabel
    ? "a label, a length and symbols, as in Abbadingo"
    : "a length and symbols, as in PAutomaC";
  for (const { span, stated, symbols } of rows.filter(({ addsUp }) => !addsUp)) {
    const wrong =
      stated >= 0 ? `This line gives the length ${stated} but has ${symbols.length} symbols. ` : "";
    throw errorAt(span, "syntax", `${wrong}Each line must be ${shape}.`);
  }
  job.skip(
    rows.flatMap(({ label, span }) => (label === "-1" ? span : [])),
    "labelled -1, which means unknown",
  );
  if (!hasHeader || !hasLabel) job.say(`Each line was read as ${shape}.`);
  if (hasHeader && count !== rows.length)
    job.say(`The first line announces ${count} words, not ${rows.length}.`);
  return rows.filter(({ label }) => label !== "-1");
};
