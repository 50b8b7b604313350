// Words under titles that label them: "Accepted:" and "Rejected:", or S+ = {…} and S- = {…}.
import { part, type Span } from "../source.ts";
import type { LayoutReader } from "./entry.ts";
import { countHeadings, headingNotices, mayBeHeading } from "./heading.ts";
import { labelOfGroup } from "./labels.ts";
import { asLines, plainWords } from "./plain.ts";

interface Section {
  readonly accepted: boolean;
  readonly lines: Span[];
  /** Whether a colon or the like shows that the title is one. In a dictionary, "negative" is a word. */
  readonly marked: boolean;
}

function opened(line: Span): Section | undefined {
  const title = /^(#+ *|\[)?([^:=\]]{2,40}?) *(\]$|[:=]|$)/.exec(line.text);
  const accepted = title?.[2] === undefined ? undefined : labelOfGroup(title[2]);
  if (!title || accepted === undefined) return undefined;
  const marked = Boolean(title[1] || title[3]);
  if (!marked && !/^(?:accept|reject|positive|negative)/i.test(line.text)) return undefined;
  const rest = part(line, title[0].length);
  return { accepted, marked, lines: rest.text === "" ? [] : [rest] };
}

const mayBeTitle = /^[#[]|[:=]|^(?:acc|rej|pos|neg)/i;

export const readSections: LayoutReader = (lines) => {
  const before: Span[] = [];
  const sections: Section[] = [];
  for (const line of lines) {
    const section = mayBeTitle.test(line.text) ? opened(line) : undefined;
    if (section) sections.push(section);
    else (sections.at(-1)?.lines ?? before).push(line);
  }
  const [first] = sections;
  if (!first || sections.every(({ accepted }) => accepted)) return undefined;

  const words = sections.flatMap((section) => section.lines);
  const titled =
    sections.some(({ accepted }) => accepted) && before.every((line) => mayBeHeading(line, words));
  const headings = before.slice(0, titled ? before.length : countHeadings(before));
  if (!titled && (first.accepted || !first.marked)) return undefined;
  const isPair =
    sections.length === 2 && before.length < 2 && sections.every((section) => section.lines.length > 0);
  if (!isPair && !sections.every(({ marked }) => marked)) return undefined;
  if (!titled) sections.unshift({ accepted: true, marked: true, lines: before.slice(headings.length) });

  // Where one section has sentences, the only line of another is a sentence too.
  const isSentence = ({ text }: Span): boolean => /\s/.test(text) && !/[,;{]/.test(text);
  const sentences =
    sections.some((section) => section.lines.length > 1 && section.lines.some(isSentence)) ||
    (sections.length > 2 && words.some(isSentence));
  const read = sections.map(({ accepted, lines: own }) => ({
    accepted,
    ...(sentences && own.length === 1 ? asLines(own) : plainWords(own)),
  }));
  return {
    layout: "sections",
    entries: read.flatMap(({ spans, accepted }) => spans.map((span) => ({ span, accepted }))),
    notices: [...headingNotices(headings), ...read.flatMap(({ notices }) => notices)],
  };
};
