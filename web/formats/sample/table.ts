// A table of words and labels, as a spreadsheet saves it or a person lines it up.
//
// In a list of several lines a comma is a symbol, so `0,1` and `f(x,1)` must not pass for tables.
// A header that names a column settles it; without one, a column must read as labels.
import { errorAt } from "../source.ts";
import { afterHeadings, areTitles, countHeadings, foreignLetters, mostHeadings } from "./heading.ts";
import { areDistinct, type Entry, type Job, type LayoutReader, spread } from "./job.ts";
import * as labels from "./labels.ts";
import { withoutEllipsis } from "./lines.ts";
import { cellOf, labelFirst, labelLast, pairsOf, type Row, rowsOf } from "./rows.ts";

const { isLabel, isTerse, labelOfGroup, namesLabels, namesWords, readLabel } = labels;

/** How many rows are titles, whether a header follows, and the column of labels if its values gave it away. */
type Shape = readonly [titles: number, hasHeader: boolean, label?: number];

const valuesOf = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? "");
const isSpelled = (value: string): boolean => isLabel(value) && !isTerse(value);
const areBothWays = (ways: readonly (boolean | undefined)[]): boolean =>
  ways.includes(true) && ways.includes(false);

/** The first row that names a column of words or of labels, and whose names are not among the values. */
function byHeader(rows: readonly Row[]): Shape | undefined {
  const titles = rows.slice(0, mostHeadings + 1).findIndex(({ cells, text }, at) => {
    const below = rows.slice(at + 1).filter((row) => row.text !== text);
    const isValue = (name: string): boolean =>
      /^(?:[-+\d.]+|yes|no|true|false)$/i.test(name) || below.some((row) => name && row.cells.includes(name));
    const isNamed = cells.some((name) => namesWords(name) || (namesLabels(name) && !isLabel(name)));
    const isWide = cells.length > 1 && (cells.some(namesLabels) || below.some((row) => row.cells.length > 1));
    const isAlone = below.length === 0 && !(cells.length === 2 && cells.some(namesWords));
    return (isNamed || areBothWays(cells.map(labelOfGroup))) && isWide && !isAlone && !cells.some(isValue);
  });
  return titles >= 0 && areTitles(rows.slice(0, titles), rows.slice(titles + 1)) ? [titles, true] : undefined;
}

/** Labels such as 1 and y need more evidence than yes and no, and a space is weaker evidence than a delimiter. */
function holdsLabels(rows: readonly Row[], label: number, isSpaced: boolean): boolean {
  const filled = valuesOf(rows, label).filter(Boolean);
  const [found, words] = [filled.filter(isLabel), valuesOf(rows, 0)];
  const [spelled, bothWays] = [found.some(isSpelled), areBothWays(found.map(readLabel))];
  const isPair = ({ cells }: Row): boolean => cells.filter(Boolean).length <= 2;
  const onlyRejects = found.length < rows.length && !found.some(readLabel);
  const areRare = onlyRejects && areDistinct(words) && !words.some((word) => word.includes(found[0] ?? ""));
  if (3 * found.length < 2 * (spelled || areRare ? filled : rows).length) return false;
  // The commas of `[1,false,2]` are inside a word.
  if (!isSpaced && rows.some(({ text, cells }) => cells.length > 1 && /^\w*[([{].*[)\]}]$/.test(text)))
    return false;
  if (!spelled && (found.length < filled.length || !rows.every(isPair))) return false;
  if (!isSpaced)
    return (
      spelled || found.every((value) => !/[a-z]/i.test(value)) || (bothWays && found.length === rows.length)
    );
  const isVerdict = found.some((value) => /^(?:accept|reject|[✓✔✅✗✘❌∈∉])/iu.test(value));
  if (isVerdict) return found.length === rows.length || !found.every(readLabel);
  const mayBeSpaced =
    spelled &&
    bothWays &&
    found.length === rows.length &&
    !found.some((value) => /^(?:true|false)$/i.test(value));
  const areWords = words.every((word) => (mayBeSpaced ? !word.endsWith("=") : !word.includes(" ")));
  const differ =
    2 * new Set(words).size > words.length && (spelled || words.some(({ length }) => length > 1));
  return areWords && differ && (bothWays || (onlyRejects && (spelled || /^[-0]$/.test(found[0] ?? ""))));
}

/** The rows from which one column holds labels. The row above them is a header if it has a name there. */
function byLabels(rows: readonly Row[], isSpaced: boolean, job: Job): Shape | undefined {
  const weight = (value: string): number => Number(isLabel(value)) + Number(isSpelled(value));
  const counts = Array.from({ length: 9 }, (_, at) =>
    valuesOf(rows, at).reduce((sum, value) => sum + weight(value), 0),
  );
  const label = isSpaced ? 1 : counts.indexOf(Math.max(...counts));
  if (!counts[label] || (!isSpaced && counts.lastIndexOf(counts[label]) > label)) return undefined;
  const values = valuesOf(rows, label);
  // The y of `x,y` above ones and zeros is a name.
  const isLettered = /\p{L}/u.test(values.findLast(isLabel) ?? "");
  const first = values.findIndex((value) => isLabel(value) && (isLettered || !/\p{L}/u.test(value)));
  const words = rows.map(({ cells }) => cells.filter((_, at) => at !== label).join());
  const name = values[first - 1] ?? "";
  const hasHeader = name !== "" && foreignLetters(words[first - 1] ?? "", words.slice(first)) > 0;
  let titles = first - Number(hasHeader);
  // Where only the rejected words are labelled, a line without a label is no sign of a title.
  if (!hasHeader && !values.some(readLabel))
    titles = countHeadings(rows.map((row, at) => ({ ...row, text: words[at] ?? "" })));
  const shape: Shape = areTitles(rows.slice(0, titles), rows.slice(first))
    ? [titles, hasHeader, label]
    : [0, false, label];
  const data = rows.slice(shape[0] + Number(shape[1]));
  return data.length > 1 && (job.layout || holdsLabels(data, label, isSpaced)) ? shape : undefined;
}

function entriesOf(all: readonly Row[], [titles, hasHeader, label]: Shape, job: Job): Entry[] {
  const top = all[titles] as Row;
  const names = hasHeader ? top.cells : [];
  const isUsual = names.length === 2 && names.some(namesWords) && names.some(namesLabels);
  job.skip(all.slice(0, titles + Number(hasHeader && !isUsual)), "a heading");
  // Tables that were pasted together repeat their header.
  const rows = all.slice(titles).filter(({ text }) => !hasHeader || text !== top.text);
  const length = Math.min(Math.max(top.cells.length, (label ?? 0) + 1), 100);
  const long = rows.find(({ cells }) => cells.length > length);
  const crowded =
    "This row has more cells than the others. Put a word that holds the separator in double quotes.";
  if (long) throw errorAt(long, "ambiguous", crowded);
  const columns: labels.Column[] = Array.from({ length }, (_, at) => ({
    name: names[at] ?? "",
    values: valuesOf(rows, at),
  }));
  const wordsIn = (at: number, accepted: boolean): Entry[] =>
    rows.flatMap((row) => (row.cells[at] ? { span: cellOf(row, at), accepted } : []));

  const sides = names.map(labelOfGroup);
  if (areBothWays(sides) && !names.some((name) => namesWords(name) && !namesLabels(name))) {
    job.skip(
      rows.flatMap((row) =>
        row.cells.flatMap((cell, at) => (cell && sides[at] === undefined ? cellOf(row, at) : [])),
      ),
      "neither kind of word",
    );
    return sides.flatMap((accepted, at) => (accepted === undefined ? [] : wordsIn(at, accepted)));
  }
  const free = columns.filter(
    ({ name, values }, at) => at !== label && !namesLabels(name) && values.some(Boolean),
  );
  const words =
    columns.find(({ name }) => namesWords(name)) ??
    free.find((column) => !labels.holdsNumbers(column)) ??
    free.at(-1);
  const word = words ? columns.indexOf(words) : 0;
  const chosen = labels.labelColumn(columns.toSpliced(word, 1), top, job);
  if (!chosen) return wordsIn(word, true);
  const pairs = rows.map((row) => ({ span: cellOf(row, word), label: cellOf(row, columns.indexOf(chosen)) }));
  return labels.labelled(pairs, hasHeader ? chosen.name : undefined, job);
}

export const readTable: LayoutReader = (all, job) => {
  const lines = withoutEllipsis(
    afterHeadings(all, job, Number(/^"?sep=.?"?$/i.test(all[0]?.text ?? ""))),
    job,
  );
  const some = [...lines.slice(0, 60), ...spread(lines.slice(60, -60)), ...lines.slice(60).slice(-60)];
  if (some.some(({ text }) => text.length > 100_000)) return undefined;
  for (const delimiter of "\t,;|") {
    const rows = some.some(({ text }) => text.includes(delimiter)) ? rowsOf(some, delimiter) : [];
    const isWide = rows.some(({ cells }) => cells.length > 1);
    const shape = isWide && (byHeader(rows) ?? byLabels(rows, false, job));
    if (shape) return entriesOf(rowsOf(lines, delimiter), shape, job);
  }
  for (const patterns of [labelLast, labelLast.slice(0, -1), labelFirst]) {
    const shape = byLabels(pairsOf(some, patterns), true, job);
    if (shape) return entriesOf(pairsOf(lines, patterns), shape, job);
  }
  return undefined;
};
