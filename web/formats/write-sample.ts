// Adds words to a list in the way that the list is already written.
import { CovergramError } from "./errors.ts";
import { readSample } from "./read-sample.ts";
import type { Reading } from "./reading.ts";
import type { Sample, Word } from "./values.ts";
import { writeWord } from "./word.ts";

/** A spelling that holds any symbols at all. */
function sampleAsJson({ accepted, rejected }: Sample): string {
  const list = (words: readonly Word[]): string =>
    `[${words.map((word) => `\n  ${JSON.stringify(word)}`).join(",")}\n]`;
  return `{"accepted": ${list(accepted)}${rejected.length > 0 ? `, "rejected": ${list(rejected)}` : ""}}`;
}

function* extensions(text: string, words: readonly Word[], alphabet: readonly string[]): Generator<string> {
  const written = words.map((word) => writeWord(word, alphabet));
  const each = (spell: (word: string) => string): string => written.map(spell).join("");
  const body = text.trimEnd();
  // New words go before a final ellipsis and a closing bracket, unless those are symbols.
  const ending = /(?:[,;\s]+(?:\.\.\.|…))?(?:\s*\\?[}\]]\$?)?$/.exec(body.slice(-40))?.[0] ?? "";
  for (const tail of new Set([ending, ""])) {
    const head = body.slice(0, body.length - tail.length);
    const first = [", ", ",", "; ", " "].filter((separator) => head.includes(separator));
    const separators = head.includes("\n") ? ["\n", ",\n", ...first] : [...first, "\n", ", "];
    for (const separator of separators) {
      for (const sign of head.includes("+ ") ? ["+ ", ""] : [""]) {
        const quote = head.endsWith('"') ? '"' : "";
        yield head + each((word) => `${separator}${sign}${quote}${word}${quote}`) + tail;
      }
    }
  }
  const [, before = "", after = ""] =
    /^((?:1|yes|true)[,;\t])|([,;\t] ?(?:1|yes|true))\r?$/im.exec(body) ?? [];
  yield body + each((word) => `\n${before}${word}${after}`);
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
  for (const candidate of extensions(text, words, [
    ...new Set([...wanted.accepted, ...old.rejected].flat()),
  ])) {
    try {
      const read = readSample(candidate, override);
      if (keysOf(read.accepted) === accepted && keysOf(read.rejected) === rejected)
        return candidate.trimStart();
    } catch (error) {
      if (!(error instanceof CovergramError)) throw error;
    }
  }
  return sampleAsJson(wanted);
}
