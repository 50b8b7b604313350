// Words without labels: one to a line, or a list.
import { part, type Span } from "../source.ts";
import { isEllipsis } from "../symbols.ts";
import { skipped } from "./entry.ts";
import { withoutEllipsis } from "./lines.ts";
import { areWholeWords, separated } from "./separators.ts";
import { afterTitle, insideSet } from "./sets.ts";

export interface Items {
  readonly layout: "lines" | "list";
  readonly spans: readonly Span[];
  readonly notices: readonly string[];
}

const numbering = /^(?:\((\d{1,6})\)\s+|(\d{1,6})(?:[.):]\s+|[.)](?=\p{L})|\t\s*))(?=\S)/u;
const bullet = /^(?:[•◦▪‣·●○]\s*|[-*–—]\s+|\\item\s+)(?=\S)/;

/** Takes off numbers that count up, or a bullet that every line has. */
export function withoutMarkers(lines: readonly Span[]): { spans: readonly Span[]; notices: string[] } {
  const unchanged = { spans: lines, notices: [] };
  const pattern = [numbering, bullet].find((marker) => lines.every(({ text }) => marker.test(text)));
  if (!pattern || lines.length < 2) return unchanged;
  const markers = lines.map(({ text }) => pattern.exec(text) as RegExpExecArray);
  const spans = lines.map((line, at) => part(line, markers[at]?.[0].length));
  if (pattern === numbering) {
    const numbers = markers.map((marker) => Number(marker[1] ?? marker[2]));
    // A tab may also stand between the symbols 0 and 1.
    const repeats = numbers.length === 2 && /^0\t/.test(lines[0]?.text ?? "");
    if (repeats || numbers.some((number, at) => number <= (numbers[at - 1] ?? -1))) return unchanged;
    return { spans, notices: ["The numbers that start the lines were skipped."] };
  }
  const mark = lines[0]?.text.charAt(0) ?? "";
  const isSymbol = /[-*]/.test(mark) && spans.some(({ text }) => text.startsWith(`${mark} `));
  if (isSymbol || lines.some(({ text }) => !text.startsWith(mark))) return unchanged;
  return { spans, notices: [`The “${mark}” that starts every line was skipped as a bullet.`] };
}

/** Whether the lines end as those of a list do. Semicolons to the very end are rather those of statements. */
function isWrappedList(lines: readonly Span[]): boolean {
  const mark = lines[0]?.text.at(-1) ?? "";
  if (!",;".includes(mark) || !lines.slice(0, -1).every(({ text }) => text.endsWith(mark))) return false;
  if (lines.some(({ text }) => text === mark || text.endsWith(` ${mark}`))) return false;
  const toTheEnd = lines.at(-1)?.text.endsWith(mark);
  const tight = new RegExp(`${mark}\\S`);
  return !toTheEnd || (mark === "," && !lines.some(({ text }) => tight.test(text)));
}

/** The full stop of `ab, aabb.` ends the sentence. */
function withoutFullStop(spans: readonly Span[]): readonly Span[] {
  const last = spans.at(-1);
  const others = spans.slice(0, -1);
  if (!last || others.length === 0 || !/^[^.]+\.$/.test(last.text)) return spans;
  if (others.some(({ text }) => text.includes("."))) return spans;
  return [...others, part(last, 0, last.text.length - 1)];
}

/** Words may be left out in the middle too, as in `a, aa, …, aaaaa`. */
function finished(layout: Items["layout"], all: readonly Span[], notices: readonly string[]): Items {
  const spans = withoutEllipsis(all);
  const gap = spans.find(({ text }) => isEllipsis(text) && !text.startsWith("etc"));
  const words = gap ? spans.filter(({ text }) => text !== gap.text) : spans;
  if (!gap || words.some(({ text }) => text.includes(gap.text.charAt(0)))) return { layout, spans, notices };
  const notice = `${skipped(gap, "an ellipsis")} The words that it stands for are not in the sample.`;
  return { layout, spans: words, notices: [...notices, notice] };
}

export const asLines = (lines: readonly Span[]): Items => finished("lines", lines, []);

export function asList(lines: readonly Span[]): Items {
  const spans = separated(insideSet(lines) ?? lines.map(afterTitle));
  return finished("list", withoutFullStop(withoutEllipsis(spans)), []);
}

export function plainWords(all: readonly Span[]): Items {
  if (all.length === 1 || insideSet(all)) return asList(all);
  if (isWrappedList(all)) {
    const notice = `The “${all[0]?.text.at(-1)}” that ends each line was read as a separator.`;
    const inLines = all.some(({ text }) => /[,;]\s/.test(text));
    if (inLines) return { ...asList(all), notices: [notice] };
    const bare = all.map((line) => (/[,;]$/.test(line.text) ? part(line, 0, line.text.length - 1) : line));
    return finished("lines", withoutFullStop(withoutEllipsis(bare)), [notice]);
  }

  const lines = withoutEllipsis(all);
  if (lines.length === 1 && /[,;]\s/.test(lines[0]?.text ?? "")) return asList(lines);
  const { spans, notices } = withoutMarkers(lines);
  if (spans.some(({ text }) => /^[^([{]*\S,\s/.test(text)) || areWholeWords(spans)) {
    notices.push("Each line was read as one word. If a line holds several words, choose the layout “list”.");
  }
  return finished("lines", spans, notices);
}
