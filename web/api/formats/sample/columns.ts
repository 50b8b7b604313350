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

function underHeader(names: readonly string[], rows: readonly Row[], start: number): Columns | undefined {
  const width = names.length;
  const groups = names.flatMap((name, column) => {
    const accepted = labelOfGroup(name);
    return accepted === undefined ? [] : [{ column, accepted }];
  });
  const isSplit = groups.some(({ accepted }) => accepted) && groups.some(({ accepted }) => !accepted);
  if (isSplit && !groups.some(({ column }) => isTerse(names[column] ?? "")))
    return { start, width, words: groups };

  const named =
    /^[wx],[ly]$/i.test(names.join()) && shareOfLabels(rows, 1) === 1 && isBothWays(rows, 1)
      ? 0
      : names.findIndex(namesWords);
  const others = indices(width).filter((column) => column !== named);
  const label =
    others.find((column) => namesLabels(names[column] ?? "") && shareOfLabels(rows, column) > 0) ??
    (named < 0 ? undefined : others.find((column) => /^labels?$/i.test(names[column] ?? "")));
  if (label === undefined) {
    const unlabelled = others.every((column) => shareOfLabels(rows, column) < 1 || isRowNumber(rows, column));
    const isTelling =
      !unlabelled || ((names[named]?.length ?? 0) > 1 && rows.some(({ cells }) => cells.length > 1));
    if (named < 0 || !isTelling || names.filter(Boolean).length < 2) return undefined;
    const words = [{ column: named, accepted: true }];
    if (unlabelled) return { start, width, words };
    const column = others.findLast((other) => shareOfLabels(rows, other) === 1) as number;
    return { start, width, words, label: { column, inverted: false } };
  }
  if (isTerse(names[label] ?? "") || (named < 0 && readLabel(names[label] ?? "") !== undefined))
    return undefined;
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
  const label = candidates.length === 1 ? candidates[0] : candidates.find(spelled);
  if (
    width < 2 ||
    label === undefined ||
    shares[label] === 0 ||
    readLabel(rows[0]?.cells[label] ?? "") === undefined
  ) {
    return undefined;
  }
  // A few bad rows are errors to report, but only in what is clearly a table.
  const regular = rows.every(({ cells }) => cells.length === width);
  if (spelled(label) ? best < 2 / 3 : !regular || best < 0.8) return undefined;
  if (valuesOf(rows, label).some((value) => /^[a-z]$/i.test(value)) && !isBothWays(rows, label))
    return undefined;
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
  const starts = indices(Math.min(mostHeadings + 1, rows.length));
  const firstWord = starts.find(
    (at) => !mayBeHeading(rows[at]?.line as Row["line"], lines.slice(mostHeadings)),
  );
  const possible = starts.slice(0, (firstWord ?? mostHeadings) + 1);
  for (const at of possible.slice(0, rows.length - 1)) {
    const names = rows[at]?.cells ?? [];
    const columns = names.length > 1 && names.length < 100 && underHeader(names, rows.slice(at + 1), at + 1);
    if (columns) return columns;
  }
  for (const at of possible.slice(0, rows.length - 1)) {
    const titled = lines.slice(0, at).every((line) => mayBeHeading(line, lines.slice(at)));
    const columns = titled && (rows[at]?.cells.length ?? 0) < 100 && withoutHeader(rows.slice(at), at);
    if (columns) return columns;
  }
  return undefined;
}
