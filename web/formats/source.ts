// Stretches of the user's text that remember where they came from, so that any error can point there.
import { CovergramError, type ErrorCode, type Position } from "./errors.ts";
import { checkLimit, checkTextSize } from "./limits.ts";
import { cited, citedAll, invisible } from "./symbols.ts";

export interface Span {
  readonly text: string;
  /** The whole input, and where in it the text starts. */
  readonly source: string;
  readonly offset: number;
}

export const lineEnd = /\r\n?|[\n\v\f\u0085\u2028\u2029]/g;

export function positionOf({ source, offset }: Span): Position {
  const lines = source.slice(0, offset).split(lineEnd);
  return { line: lines.length, column: (lines.at(-1) ?? "").length + 1 };
}

export const errorAt = (span: Span, code: ErrorCode, message: string): CovergramError =>
  new CovergramError(code, message, positionOf(span));

const blank = new RegExp(`[\\s${invisible}]`);

/** A part of a span, without the space around it. */
export function part({ text, source, offset }: Span, from = 0, to = text.length): Span {
  let first = from;
  let last = to;
  while (first < last && blank.test(text.charAt(first))) first++;
  while (first < last && blank.test(text.charAt(last - 1))) last--;
  return { text: text.slice(first, last), source, offset: offset + first };
}

/** The notice for a stretch of the text that was left out, and for any more of its kind. */
export function skipped([first, ...more]: readonly Span[], reason: string): string {
  const others =
    more.length > 0
      ? `, and so ${more.length > 1 ? "were" : "was"} ${citedAll(more.map(({ text }) => text))}`
      : "";
  return first
    ? `Line ${positionOf(first).line}, ${cited(first.text)}, was skipped as ${reason}${others}.`
    : "";
}

const notText =
  "This is not UTF-8 text. Save it with the encoding UTF-8 (from a spreadsheet, as “CSV UTF-8”) and try again.";

/** The whole of an input, once it is known to be text of a size within the limit. */
export function wholeText(source: string): Span {
  checkTextSize(source);
  const control = source.search(/[^\P{Cc}\s\u0085]/u);
  if (control >= 0) {
    const code = source.charCodeAt(control).toString(16).toUpperCase().padStart(4, "0");
    const fix = code === "0000" ? notText : "Delete it.";
    const message = `There is an invisible control character here, U+${code}. ${fix}`;
    throw errorAt({ text: "", source, offset: control }, "encoding", message);
  }
  return { text: source, source, offset: 0 };
}

/** The text of a file. */
export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  checkLimit("bytes", bytes.byteLength);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new CovergramError("encoding", notText);
  }
}
