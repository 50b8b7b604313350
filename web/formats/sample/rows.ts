// Cuts the lines of a table into cells.
import Papa from "papaparse";
import { errorAt, type Span } from "../source.ts";
import { normalized, quotation } from "../symbols.ts";
import { labelSource } from "./labels.ts";

export interface Row extends Span {
  /** Without the empty cells at the end. */
  readonly cells: readonly string[];
  readonly broken?: boolean;
}

/** Rows without content, and the rule under a Markdown header, are left out. A cell never spans lines. */
export function rowsOf(lines: readonly Span[], delimiter: string): Row[] {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  // The library leaves the quotes on a cell that has a space before them.
  const tidy = (cell: string): string =>
    normalized((cell[0] === " " && quotation(cell.trim())) || cell).trim();
  return lines.flatMap(({ text, source, offset }) => {
    // Trimming took the tabs that stand for empty first cells.
    let from = offset;
    while (delimiter === "\t" && /[\t ]/.test(source.charAt(from - 1))) from--;
    const { data, errors } = parser.parse(source.slice(from, offset) + text, 0, false);
    const cells: string[] = (data[0] ?? []).map(tidy);
    while (cells.at(-1) === "") cells.pop();
    const isRule = delimiter === "|" && cells.every((cell) => /^(?::?-+:?)?$/.test(cell));
    return cells.length === 0 || isRule ? [] : { text, source, offset, cells, broken: errors.length > 0 };
  });
}

const gap = "(?: ?(?::|->|→|=>)| (?:[-–—#]|//))? ";
const endings = [
  `${gap}(${labelSource})$`,
  ` [([](${labelSource})[)\\]]$`,
  "([✓✔✅✗✘❌]\ufe0f?)$",
  `${gap}(\\S+)$`,
];
export const labelLast = endings.map((source) => new RegExp(source, "iu"));
export const labelFirst = [new RegExp(`^(\\S+?)${gap}`, "u")];

/** A word and a label with only space, a colon, a dash or an arrow between them: `ab yes`, `ba (no)`, `1: ab`. */
export const pairsOf = (lines: readonly Span[], patterns: readonly RegExp[]): Row[] =>
  lines.map((line) => {
    const text = normalized(line.text).replace(/\s+/g, " ");
    const pattern = patterns.find((candidate) => candidate.test(text));
    return { ...line, cells: pattern ? [text.replace(pattern, ""), pattern.exec(text)?.[1] ?? ""] : [text] };
  });

export function cellOf(row: Row, column: number): Span {
  if (row.broken) throw errorAt(row, "syntax", "A quotation mark is not closed. Close it, or double it.");
  const text = row.cells[column] ?? "";
  const at = column === 0 || text === "" ? row.text.indexOf(text) : row.text.lastIndexOf(text);
  return { text, source: row.source, offset: row.offset + Math.max(at, 0) };
}
