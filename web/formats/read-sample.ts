// Reads a list of words as people type and save it. docs/input.md states the rules.
//
// Each step is linear in the text: take the wrapping off; find the layout, which says where the words and their
// labels stand; split the words into symbols; name what is left over. The labelled layouts are tried first,
// because any text at all can be read as one word to a line.
import { CovergramError } from "./errors.ts";
import type { Layout, Override, ReadSample, Split } from "./reading.ts";
import { readAbbadingo } from "./sample/abbadingo.ts";
import { type Found, Job, type LayoutReader } from "./sample/job.ts";
import { readJson } from "./sample/json.ts";
import { nameLeftovers } from "./sample/leftovers.ts";
import { linesOf, unwrappedLines, withoutComments, withoutMarkers } from "./sample/lines.ts";
import { readPlain } from "./sample/plain.ts";
import { readSections, readSigned } from "./sample/signed.ts";
import { collected, spelled } from "./sample/split.ts";
import { readTable } from "./sample/table.ts";
import { type Span, wholeText } from "./source.ts";
import type { Word } from "./values.ts";

const examples = {
  signed: "a + or - before each word",
  sections: "its words under “Accepted:” and “Rejected:”",
  table: "a header such as “word,label”",
  abbadingo: "lines such as “1 2 a b”",
  json: "an array of words",
};

function findWords(whole: Span, job: Job): Found {
  const { layout, alphabet } = job;
  const isSpelled = !layout && alphabet.length > 0 && linesOf(whole).every(({ text }) => job.spells(text));
  if (layout === "lines" || isSpelled)
    return ["lines", linesOf(whole).map((span) => ({ span, accepted: true }))];
  const tried = (name: Layout, read: LayoutReader, lines: readonly Span[]): Found | undefined => {
    const entries = (layout ?? name) === name ? job.attempt(() => read(lines, job)) : undefined;
    return entries && [name, entries];
  };
  const json = (layout ?? "json") === "json" && job.attempt(() => readJson(whole, job));
  if (json) return json;
  // `# Rejected` is a title, so sections are looked for before comments go.
  const all = unwrappedLines(whole, job);
  const sections = tried("sections", readSections, all);
  if (sections) return sections;
  const lines = withoutComments(all, job);
  const counted = tried("abbadingo", readAbbadingo, lines);
  if (counted) return counted;
  const items = withoutMarkers(lines, job);
  const found = tried("signed", readSigned, items) ?? tried("table", readTable, items);
  if (found || !layout || layout === "list" || items.length === 0) return found ?? readPlain(items, job);
  throw new CovergramError("syntax", `The layout “${layout}” needs ${examples[layout]}.`);
}

/** Whatever the override leaves open is detected. */
export function readSample(text: string, override: Override = {}): ReadSample {
  const job = new Job(override);
  const [layout, entries] = findWords(wholeText(text), job);
  const none = "There are no words. Give one word to a line, and ε for the empty word.";
  if (entries.length === 0) throw new CovergramError("empty", none);
  const { wordOf, split } = spelled(entries, job, layout === "list");
  const sample = collected(entries, wordOf);
  if (!job.layout) nameLeftovers(entries, job);
  return { ...sample, reading: { layout, split }, notices: job.notices };
}

/**
 * Words that were given one by one, read together so that they share a split. There is one result for each.
 * A program's strings are `literal`: they keep their quotes, and only ε names the empty word.
 */
export function readWords(
  given: readonly (string | Word)[],
  { literal, ...override }: { split?: Split; literal?: boolean } = {},
): { words: Word[]; split: Split; notices: readonly string[] } {
  const entries = given.map((word) => {
    const [text, symbols] = typeof word === "string" ? [word] : ["", word];
    return { span: { text, source: "", offset: 0 }, accepted: true, literal, symbols };
  });
  const job = new Job(override);
  const { wordOf, split } = spelled(entries, job);
  return { words: entries.map((_, at) => wordOf(at)), split, notices: job.notices };
}
