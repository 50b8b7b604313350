// A table of words and labels, as a spreadsheet saves it or a person lines it up.
import { errorAt, type Span } from "../source.ts";
import { cited } from "../symbols.ts";
import { cellOf, delimiters, pairsOf, type Row, rowsOf } from "./cells.ts";
import { type Columns, findColumns, isBothWays } from "./columns.ts";
import { type Entry, type Found, type LayoutReader, spread } from "./entry.ts";
import { headingNotices } from "./heading.ts";
import { isTerse, labelAdvice, namesLabels, namesWords, readLabel } from "./labels.ts";
import { withoutEllipsis } from "./lines.ts";

const rowsToJudge = 60;

function entriesOf(row: Row, { words, label, width }: Columns): Entry[] {
  const cells = words.map(({ column, accepted }) => ({ span: cellOf(row, column), accepted }));
  if (row.cells.length > width) {
    const message =
      "This row has more cells than the others. Put a word that holds the separator in double quotes.";
    throw errorAt(row.line, "ambiguous", message);
  }
  if (!label) return cells.filter(({ span }) => span.text !== "");
  const cell = cellOf(row, label.column);
  const value = readLabel(cell.text);
  if (value !== undefined) return cells.map(({ span }) => ({ span, accepted: value !== label.inverted }));
  const problem =
    cell.text === "" ? `The row ${cited(row.line.text)} has no label.` : `${cited(cell.text)} is no label.`;
  throw errorAt(cell, "syntax", `${problem} ${labelAdvice}`);
}

function found(rows: readonly Row[], columns: Columns): Found {
  const above = rows.slice(0, columns.start);
  const header = (above.at(-1)?.cells.length ?? 0) > 1 ? above.pop() : undefined;
  const notices = headingNotices(above.map(({ line }) => line));
  // Tables that were pasted together repeat their header.
  const data = rows.slice(columns.start).filter(({ line }) => line.text !== header?.line.text);
  if (!header && data.every(({ cells }) => isTerse(cells[columns.label?.column ?? 0] ?? ""))) {
    notices.push(
      "One column was read as labels. If it is part of the words, choose the layout “lines”, one word to a line.",
    );
  }
  return { layout: "table", entries: data.flatMap((row) => entriesOf(row, columns)), notices };
}

/** `x = 1` and `say yes` are words of tokens; `aabb 1` and `ba 0` are labelled. */
function arePairsLabelled(rows: readonly Row[], { start, label }: Columns): boolean {
  const data = rows.slice(start);
  if (label === undefined || !data.every(({ cells }) => cells.length === 2)) return false;
  const words = data.map(({ cells }) => cells[1 - label.column] ?? "");
  if (start > 0 && rows[start - 1]?.cells.length === 2 && !words.some((word) => word.includes(" ")))
    return true;
  const terse = data.some(({ cells }) => isTerse(cells[label.column] ?? ""));
  const telling = terse
    ? words.every((word) => !word.includes(" ")) && words.some((word) => word.length > 2)
    : true;
  return telling && isBothWays(data, label.column) && new Set(words).size > words.length / 2;
}

export const readTable: LayoutReader = (all, { insist }) => {
  const lines = withoutEllipsis(/^"?sep=.?"?$/i.test(all[0]?.text ?? "") ? all.slice(1) : all);
  const some: Span[] = [...lines.slice(0, rowsToJudge), ...spread(lines.slice(rowsToJudge))];
  const [name = "", label = "", more] = lines.length === 1 ? (lines[0]?.text.split(/[,;\t] ?/, 3) ?? []) : [];
  if (namesWords(name) && namesLabels(label) && !more) return { layout: "table", entries: [], notices: [] };
  if (lines.length < 2 || some.some(({ text }) => text.length > 100_000)) return undefined;
  for (const delimiter of delimiters) {
    if (!some.some(({ text }) => text.includes(delimiter))) continue;
    const first = rowsOf(some.slice(0, rowsToJudge), delimiter);
    const columns = findColumns(first);
    if (columns) return found(rowsOf(lines, delimiter), columns);
  }
  if (!some.some(({ text }) => /\s/.test(text))) return undefined;
  const pairs = pairsOf(some);
  const columns = findColumns(pairs);
  return columns && (insist || arePairsLabelled(pairs, columns)) ? found(pairsOf(lines), columns) : undefined;
};
