// Adds words to a list in the way that the list is already written.
import { CovergramError } from "./errors.ts";
import { readSample } from "./read-sample.ts";
import type { Reading, ReadSample } from "./reading.ts";
import type { Sample, Word } from "./values.ts";
import { writeWord } from "./word.ts";

/** A spelling that holds any symbols at all. */
function sampleAsJson({ accepted, rejected }: Sample): string {
  const list = (words: readonly Word[]): string =>
    `[${words.map((word) => `\n  ${JSON.stringify(word)}`).join(",")}\n]`;
  return `{"accepted": ${list(accepted)}${rejected.length > 0 ? `, "rejected": ${list(rejected)}` : ""}}`;
}

/** The start of the next item: `4. ` after `3. `, and `d) ` after `c) `. */
const counted = (start: string, step: number): string =>
  start.replace(/(?<=^\s*[([]?)(?:(\d+)(?=[.)\]:\t])|[a-zA-Z](?=[.)]))/, (mark, digits) =>
    digits ? String(Number(digits) + step) : String.fromCharCode(mark.charCodeAt(0) + step),
  );

/** New lines after the last, or after that of `model`, with the same bullet or label around their words. */
function* linesLike(text: string, model: string, written: readonly string[]): Generator<string> {
  const lines = text.trimEnd().split(/\r?\n/);
  const own = lines.findLastIndex((line) => line.includes(model));
  const last = lines.findLastIndex((line) => !/^(?:\S+ )?(?:\.\.\.|…)$|^\\end|^```/.test(line.trim()));
  const [marker = ""] = /^\s*\S{1,5}\s+/.exec(lines[last] ?? "") ?? [];
  const at = lines[own]?.lastIndexOf(model) ?? 0;
  const [before = "", after = ""] = [lines[own]?.slice(0, at), lines[own]?.slice(at + model.length)];
  const numbered = /\d/.test(marker) ? marker + before.replace(/^\s*\S*\d\S*\s+/, "") : before;
  for (const [place, start, end] of [
    [last, numbered, after],
    [last, before, after],
    [own, before, after],
    [last, marker, ""],
  ] as const) {
    for (const steps of [1, 0]) {
      const added = written.map((word, count) => counted(start, steps * (count + 1)) + word + end);
      yield lines.toSpliced(place + 1, 0, ...added).join("\n");
    }
  }
}

function* extensions(
  text: string,
  { accepted: old, reading }: Sample & Partial<ReadSample>,
  words: readonly Word[],
  alphabet: readonly string[],
): Generator<string> {
  const isLineEach = reading?.layout === "lines" || reading?.layout === "table";
  const written = words.map((word) => writeWord(word, alphabet));
  const each = (spell: (word: string) => string): string => written.map(spell).join("");
  const body = text.trimEnd();
  const like = (): Iterable<string> => linesLike(text, writeWord(old.at(-1) ?? [], alphabet), written);
  if (isLineEach && body) yield* like();
  // New words go before a final ellipsis and a closing bracket, unless those are symbols.
  const ending = /(?:[,;\s]+(?:\.\.\.|…))?(?:\s*\\?[}\]]\$?)?$/.exec(body.slice(-40))?.[0] ?? "";
  for (const tail of new Set([ending, ""])) {
    const head = body.slice(0, body.length - tail.length);
    const first = [", ", ",", "; ", " "].filter((separator) => head.includes(separator));
    const separators = head.includes("\n") ? ["\n", ",\n", ...first] : [...first, "\n", ", "];
    for (const separator of separators) {
      for (const sign of head.includes("+ ") ? ["+ ", ""] : [""]) {
        const quote = /["'`]$/.exec(head)?.[0] ?? "";
        const added = each((word) => `${separator}${sign}${quote}${word}${quote}`);
        yield head + (head ? added : added.slice(separator.length)) + tail;
      }
    }
  }
  if (!isLineEach) yield* like();
  yield body + words.map((word) => `\n1 ${[word.length, ...word].join(" ")}`).join("");
  yield `${body}\nAccepted:${each((word) => `\n${word}`)}`;
}

/**
 * The text with more accepted words. Each way of appending them is checked by reading the result; if none
 * works, the whole sample is written afresh as JSON.
 */
export function addWords(text: string, words: readonly Word[], override: Partial<Reading> = {}): string {
  const keysOf = (list: readonly Word[]): string =>
    [...new Set(list.map((word) => JSON.stringify(word)))].sort().join();
  const old = text.trim() === "" ? { accepted: [], rejected: [] } : readSample(text, override);
  const wanted = { accepted: [...old.accepted, ...words], rejected: old.rejected };
  const [accepted, rejected] = [keysOf(wanted.accepted), keysOf(wanted.rejected)];
  for (const candidate of extensions(text, old, words, [
    ...new Set([...wanted.accepted, ...old.rejected].flat()),
  ])) {
    try {
      const read = readSample(candidate, override);
      if (keysOf(read.accepted) === accepted && keysOf(read.rejected) === rejected) return candidate;
    } catch (error) {
      if (!(error instanceof CovergramError)) throw error;
    }
  }
  return sampleAsJson(wanted);
}
