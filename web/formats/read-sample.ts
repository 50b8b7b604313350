// Reads a list of words as people type and save it (docs/input.md).
//
// Three steps, each linear in the text: cut it into lines; find the layout, which says where the words and
// their labels stand; split the words into symbols. The labelled layouts are tried first, because any text
// at all can be read as one word to a line.
import { CovergramError } from "./errors.ts";
import type { InAlphabet, Layout, Reading, ReadSample, Split } from "./reading.ts";
import { readAbbadingo } from "./sample/abbadingo.ts";
import type { Found } from "./sample/entry.ts";
import { countHeadings, doubtNotices, headingNotices, withoutRemarks } from "./sample/heading.ts";
import { readJson } from "./sample/json.ts";
import { contentLines, withoutPadding } from "./sample/lines.ts";
import { asLines, asList, plainWords } from "./sample/plain.ts";
import { readSections } from "./sample/sections.ts";
import { insideSet } from "./sample/sets.ts";
import { readSigned } from "./sample/signed.ts";
import { spelled } from "./sample/spelling.ts";
import { readTable } from "./sample/table.ts";
import { type Span, wholeText } from "./source.ts";
import type { Word } from "./values.ts";

const examples: Record<Exclude<Layout, "lines" | "list">, string> = {
  signed: "a + or - before each word",
  sections: "its words under “Accepted:” and “Rejected:”",
  table: "a header such as “word,label”",
  abbadingo: "lines such as “1 2 a b”",
  json: "an array of words",
};

function unlabelled(all: readonly Span[], layout: "lines" | "list" | undefined): Found {
  // One who asks for lines may be overruling a wrong guess at a heading.
  const certain = all.length > 1 && all[0]?.text.endsWith(":");
  const headings = all.slice(0, (layout === "lines" && !certain) || insideSet(all) ? 0 : countHeadings(all));
  const lines = withoutPadding(all.slice(headings.length), headings);
  const items = layout === "lines" ? asLines(lines) : layout === "list" ? asList(lines) : plainWords(lines);
  const notices = [...headingNotices(headings), ...(layout ? [] : doubtNotices(lines)), ...items.notices];
  // A list, or numbered lines, may have signs inside.
  const signed =
    layout || items.spans[0] === lines[0] ? undefined : readSigned(items.spans, { insist: false });
  if (signed && !signed.entries.some(({ span }) => span.text === "")) {
    return { ...signed, notices: [...notices, ...signed.notices] };
  }
  return { layout: items.layout, entries: items.spans.map((span) => ({ span, accepted: true })), notices };
}

function inLayout(whole: Span, layout: Layout | undefined): Found {
  const insist = { insist: layout !== undefined };
  const allows = (name: string): boolean => (layout ?? name) === name;
  const json = allows("json") && readJson(whole, insist);
  if (json) return json;
  const all = contentLines(whole);
  const { lines, notices } = withoutRemarks(all);
  const noted = (found: Found): Found => ({ ...found, notices: [...notices, ...found.notices] });
  const signed = allows("signed") && readSigned(lines, insist);
  if (signed) return noted(signed);
  // `# Rejected` is a remark among signed words, and a title among others.
  const sections = allows("sections") && readSections(all, insist);
  if (sections) return sections;
  const columns =
    (allows("abbadingo") && readAbbadingo(lines, insist)) || (allows("table") && readTable(lines, insist));
  if (columns) return noted(columns);
  if (!layout || layout === "lines" || layout === "list" || lines.length === 0) {
    return noted(unlabelled(lines, layout === "lines" || layout === "list" ? layout : undefined));
  }
  throw new CovergramError(
    "syntax",
    `The text does not have the layout “${layout}”, which needs ${examples[layout]}.`,
  );
}

function finish({ layout, entries, notices }: Found, override: Split | undefined): ReadSample {
  if (entries.length === 0) {
    throw new CovergramError(
      "empty",
      "There are no words. Give one word to a line, and ε for the empty word.",
    );
  }
  const { accepted, rejected, split, notices: more } = spelled(entries, override);
  return { accepted, rejected, reading: { layout, split }, notices: [...notices, ...more] };
}

/** Whatever the override leaves open is detected. */
export function readSample(text: string, override: Partial<Reading> & InAlphabet = {}): ReadSample {
  return finish(inLayout(wholeText(text), override.layout), override.split);
}

/** Words that were given one by one, read together so that they share a split. There is one result for each. */
export function readWords(
  given: readonly (string | Word)[],
  override: { split?: Split } = {},
): { words: Word[]; split: Split; notices: readonly string[] } {
  const entries = given.map((word) => ({
    span: { text: typeof word === "string" ? word.trim() : "", source: "", offset: 0 },
    accepted: true,
    symbols: typeof word === "string" ? undefined : word,
  }));
  const { split, notices } = spelled(entries, override.split);
  return { words: entries.map((entry) => spelled([entry], split).accepted[0] ?? []), split, notices };
}
