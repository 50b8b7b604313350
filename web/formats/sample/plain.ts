// Words without labels: one to a line, or a list.
import { part, type Span } from "../source.ts";
import { isEllipsis } from "../symbols.ts";
import { skipped } from "./entry.ts";
import { withoutEllipsis } from "./lines.ts";
import { areWholeWords, separated } from "./separators.ts";
import { afterTitle, insideSet } from "./sets.ts";

interface Items {
  readonly layout: "lines" | "list";
  readonly spans: readonly Span[];
  readonly notices: readonly string[];
}

const numbering = /^(?:\((\d{1,6})\)\s+|(\d{1,6})(?:[.):]\s+|[.)](?=\p{L})|\t\s*))(?=\S)/u;
const bullet = /^(?:[•◦▪‣·●○]\s*|[-*–—]\s+|\\item\s+)(?=\S)/;

/** Takes off numbers that count up, or a bullet that every line has. */
function withoutMarkers(lines: readonly Span[]): { spans: readonly Span[]; notices: string[] } {
  const unchanged = { spans: lines, notices: [] };
  const pattern = [numbering, bullet].find((marker) => lines.every(({ text }) => marker.test(text)));
  if (!pattern) return unchanged;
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
  const advice = mark === "-" ? " It rejects a word only in a list that also has lines with +." : "";
  return { spans, notices: [`The “${mark}” that starts every line was skipped as a bullet.${advice}`] };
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

/** A list may end as a sentence does: `ab, aabb and aaabbb.` */
function withoutSentenceEnd(all: readonly Span[]): readonly Span[] {
  const spans = withoutEllipsis(all);
  const others = spans.slice(0, -1);
  let last = spans.at(-1);
  if (!last || others.length === 0) return spans;
  if (/[^.]\.$/.test(last.text) && !others.some(({ text }) => /\.(?!\s)/.test(text))) {
    last = part(last, 0, last.text.length - 1);
  }
  const conjunction = /^(\S+ +)?(?:and|or) +(?=\S+$)/.exec(last.text);
  if (!conjunction || others.some(({ text }) => /\s/.test(text))) return [...others, last];
  const ending = [part(last, 0, conjunction[1]?.length ?? 0), part(last, conjunction[0].length)];
  return [...others, ...ending.filter(({ text }) => text !== "")];
}

/** The lines of a list that was typed one word to a line, without the commas that end them. */
export function withoutLineEndings(lines: readonly Span[]): readonly Span[] {
  if (lines.length < 2 || !isWrappedList(lines)) return lines;
  return withoutSentenceEnd(
    lines.map((line) => (/[,;]$/.test(line.text) ? part(line, 0, line.text.length - 1) : line)),
  );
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
  const spans = withoutSentenceEnd(separated(insideSet(lines) ?? lines.map(afterTitle)));
  const isOneWord =
    !/[,;]/.test(lines[0]?.text ?? "") && new Set(spans.map(({ text }) => text)).size < spans.length;
  const notice =
    "The line was split at its spaces. If it is a single word, choose the layout “lines”, one word to a line.";
  return finished("list", spans, lines.length === 1 && isOneWord ? [notice] : []);
}

export function plainWords(all: readonly Span[]): Items {
  const isOneItem = /^(?:[-•]|1[.)]) +[^\s,;]+$/.test(all[0]?.text ?? "");
  if (all.length === 0 || (all.length === 1 && !isOneItem) || insideSet(all)) return asList(all);
  const bare = withoutLineEndings(all);
  const lines = withoutEllipsis(bare);
  const hasSeparators = lines.some(({ text }) => /^[^([{]*\S[,;]\s/.test(text));
  const notices =
    bare === all ? [] : [`The “${all[0]?.text.at(-1)}” that ends each line was read as a separator.`];
  if (hasSeparators && (bare !== all || lines.length === 1)) return { ...asList(all), notices };

  const { spans, notices: markers } = withoutMarkers(lines);
  if (hasSeparators || areWholeWords(spans)) {
    notices.push("Each line was read as one word. If a line holds several words, choose the layout “list”.");
  }
  if (spans.every(({ text }) => /^[^;\s]+;$/.test(text))) {
    notices.push(
      "The “;” that ends each line was read as a symbol. If it only separates, choose the layout “list”.",
    );
  }
  return finished("lines", spans, [...notices, ...markers]);
}
