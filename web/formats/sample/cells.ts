// Cuts the lines of a table into cells.
import Papa from "papaparse";
import { errorAt, type Span } from "../source.ts";
import { normalized, quotation } from "../symbols.ts";

export interface Row {
  readonly line: Span;
  /** Without the empty cells at the end. */
  readonly cells: readonly string[];
  readonly broken: boolean;
}

export const delimiters = ["\t", ",", ";", "|"] as const;

/** Trimming took the tabs that stand for empty first cells. */
function withIndent({ text, source, offset }: Span): string {
  let from = offset;
  while (from > 0 && "\t ".includes(source.charAt(from - 1))) from--;
  return source.slice(from, offset) + text;
}

/** The library leaves the quotes on a cell that has a space before them. */
function tidy(cell: string): string {
  const text = normalized(cell).trim();
  return cell.startsWith(" ") ? (quotation(text) ?? text) : text;
}

/** Rows without content, and the rule under a Markdown header, are left out. A cell never spans lines. */
export function rowsOf(lines: readonly Span[], delimiter: string): Row[] {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  return lines.flatMap((line) => {
    if (delimiter === "|" && /^[-|: ]+$/.test(line.text)) return [];
    const { data, errors } = parser.parse(delimiter === "\t" ? withIndent(line) : line.text, 0, false);
    const cells: string[] = (data[0] ?? []).map(tidy);
    while (cells.at(-1) === "") cells.pop();
    return cells.length === 0 ? [] : [{ line, cells, broken: errors.length > 0 }];
  });
}

/** Two columns with only space or a colon between them, the label last: `ab yes`, `ab: 1`. */
export function pairsOf(lines: readonly Span[]): Row[] {
  return lines.map((line) => {
    const tokens = normalized(line.text).split(/\s+/);
    const label = tokens.pop() ?? "";
    const word = tokens.join(" ").replace(/ ?(?::|->|→|=>)$/, "");
    return { line, cells: word === "" ? [label] : [word, label], broken: false };
  });
}

export function cellOf({ line, cells, broken }: Row, column: number): Span {
  if (broken)
    throw errorAt(line, "syntax", "A quotation mark in this row is not closed. Close it, or double it.");
  const text = cells[column] ?? "";
  const at = column === 0 || text === "" ? line.text.indexOf(text) : line.text.lastIndexOf(text);
  return { text, source: line.source, offset: line.offset + Math.max(at, 0) };
}
