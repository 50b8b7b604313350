// Finds which columns of a table hold the words and the labels, from its first rows.
//
// In a list of several lines a comma is a symbol, so `0,1` and `f(x,1)` must not pass for tables.
// A header settles it; without one, a whole column must read as labels.
import type { Row } from "./cells.ts";
import { mayBeHeading, mostHeadings } from "./heading.ts";
import { isTerse, labelOfGroup, namesLabels, namesWords, readLabel } from "./labels.ts";

export interface Columns {
  /** Where the data starts. The rows before it are titles and the header. */
  readonly start: number;
  readonly width: number;
  /** The columns of words, each with the label of its words where no column of labels gives one. */
  readonly words: readonly { readonly column: number; readonly accepted: boolean }[];
  /** A column called "rejected" says yes where the word is not in the language. */
  readonly label?: { readonly column: number; readonly inverted: boolean };
}

const valuesOf = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? "");

function shareOfLabels(rows: readonly Row[], column: number): number {
  return valuesOf(rows, column).filter((value) => readLabel(value) !== undefined).length / rows.length;
}

function isRowNumber(rows: readonly Row[], column: number): boolean {
  return valuesOf(rows, column).every((value, at, all) => value === String(Number(all[0]) + at));
}

const indices = (width: number): number[] => Array.from({ length: width }, (_, column) => column);

/** The one column that is left for the words. */
function remaining(rows: readonly Row[], width: number, label: number): number | undefined {
  const filled = indices(width).filter((column) => column !== label && valuesOf(rows, column).some(Boolean));
  const unnumbered = filled.length > 1 ? filled.filter((column) => !isRowNumber(rows, column)) : filled;
  return unnumbered.length === 1 ? unnumbered[0] : undefined;
}

/** A column of accepted words beside one of rejected words. */
function sideBySide(names: readonly string[]): Columns["words"] | undefined {
  const groups = names.flatMap((name, column) => {
    const accepted = isTerse(name) ? undefined : labelOfGroup(name);
    return accepted === undefined ? [] : [{ column, accepted }];
  });
  return new Set(groups.map(({ accepted }) => accepted)).size === 2 ? groups : undefined;
}

/** By name if possible. Beside a column that is named for words, any column full of labels will do. */
function labelColumn(names: readonly string[], rows: readonly Row[], word: number): number | undefined {
  const others = indices(names.length).filter((column) => column !== word);
  const named = others.filter((column) => namesLabels(names[column] ?? ""));
  // The "accepted" of a first row `ab,accepted` is a label, not a name.
  const likely = named.find(
    (column) =>
      shareOfLabels(rows, column) > 0 &&
      (word >= 0 || readLabel(names[column] ?? "") === undefined || valuesOf(rows, column).every(isTerse)),
  );
  if (likely !== undefined || word < 0) return likely;
  return (
    named[0] ?? others.findLast((column) => shareOfLabels(rows, column) === 1 && !isRowNumber(rows, column))
  );
}

function underHeader(names: readonly string[], below: readonly Row[], start: number): Columns | undefined {
  const width = names.length;
  const rows = below.filter(({ cells }) => cells.join() !== names.join());
  const isValue = (name: string): boolean =>
    /^(?:[-+\d.]+|yes|no|true|false)$/i.test(name) ||
    (readLabel(name) !== undefined && rows.some(({ cells }) => cells.includes(name)));
  if (rows.length === 0 || names.filter(Boolean).length < 2) return undefined;
  const words = sideBySide(names);
  if (words)
    return names.some((name) => rows.some(({ cells }) => name !== "" && cells.includes(name)))
      ? undefined
      : { start, width, words };
  if (names.some(isValue)) return undefined;

  const named = names.join() === "x,y" ? 0 : names.findIndex(namesWords);
  const label = labelColumn(names, rows, named);
  if (label === undefined) {
    const isTable = (names[named]?.length ?? 0) > 1 && rows.some(({ cells }) => cells.length > 1);
    return isTable ? { start, width, words: [{ column: named, accepted: true }] } : undefined;
  }
  const column = named >= 0 ? named : remaining(rows, width, label);
  if (column === undefined) return undefined;
  const inverted = labelOfGroup(names[label] ?? "") === false;
  return { start, width, words: [{ column, accepted: true }], label: { column: label, inverted } };
}

function withoutHeader(rows: readonly Row[], start: number): Columns | undefined {
  const width = rows[0]?.cells.length ?? 0;
  const shares = indices(width).map((column) => shareOfLabels(rows, column));
  const best = Math.max(0, ...shares.slice(0, 50));
  const spelled = (column: number): boolean =>
    valuesOf(rows, column).some((value) => readLabel(value) !== undefined && !isTerse(value));
  const candidates = indices(width).filter((column) => shares[column] === best);
  const [label, rival] = candidates.length === 1 ? candidates : candidates.filter(spelled);
  if (width < 2 || label === undefined || rival !== undefined) return undefined;
  const labels = valuesOf(rows, label);
  const letters = labels.filter((value) => /^[a-z]$/i.test(value)).length;
  if (readLabel(labels[0] ?? "") === undefined) return undefined;
  if (letters > 0 && !(letters === labels.length && isBothWays(rows, label))) return undefined;
  // A few bad rows are errors to report, but only in what is clearly a table.
  const regular = rows.every(({ cells }) => cells.length === width);
  if (spelled(label) ? best < 2 / 3 : !regular || best < 0.8) return undefined;
  const column = remaining(rows, width, label);
  if (column === undefined) return undefined;
  return { start, width, words: [{ column, accepted: true }], label: { column: label, inverted: false } };
}

export function isBothWays(rows: readonly Row[], column: number): boolean {
  const labels = valuesOf(rows, column).map(readLabel);
  return labels.includes(true) && labels.includes(false);
}

export function findColumns(rows: readonly Row[]): Columns | undefined {
  const lines = rows.map(({ line }) => line);
  const firstWord = lines
    .slice(0, mostHeadings)
    .findIndex((line) => !mayBeHeading(line, lines.slice(mostHeadings)));
  const possible = indices(Math.min((firstWord < 0 ? mostHeadings : firstWord) + 1, rows.length - 1));
  for (const at of possible) {
    const names = rows[at]?.cells ?? [];
    const columns = names.length > 1 && names.length < 100 && underHeader(names, rows.slice(at + 1), at + 1);
    if (columns) return columns;
  }
  for (const at of possible) {
    const titled = lines.slice(0, at).every((line) => mayBeHeading(line, lines.slice(at)));
    const columns = titled && (rows[at]?.cells.length ?? 0) < 100 && withoutHeader(rows.slice(at), at);
    if (columns) return columns;
  }
  return undefined;
}
