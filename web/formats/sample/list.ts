// Cuts a list, or a set such as `L = {…}`, into its words: at commas, semicolons or spaces, outside quotes and brackets.
import { errorAt, part, type Span } from "../source.ts";
import { closingQuotes } from "../symbols.ts";
import { areFormal, capitalized, singular } from "./heading.ts";
import { areDistinct, type Job, textsOf } from "./job.ts";
import { labelOfGroup } from "./labels.ts";
import { cutAt, placesOf, withoutEllipsis } from "./lines.ts";

const quoted = Object.entries(closingQuotes).map(([open, close]) => `${open}[^${open}${close}]*[${close}]`);
const marks = new RegExp(`(?<![^\\s,;])(?:${quoted.join("|")})(?![^\\s,;.])|[,;，、；([{)\\]}]|\\s+`, "g");
const description =
  /^[^|:]{1,60}[|:∣] *[\w |,()#]{1,14}[≥>∈≤=≠]|^\w ∈ |^[^|]{0,30}(?:\^\{?[nk]|ⁿ)[^|]{0,30}\||\} ∪ \{/;

/** The lines between the brackets, if the whole text is one set. Without a name, `{{}}` and `[x,x]` are words. */
export function insideSet([first, ...more]: readonly Span[], job: Job): Span[] | undefined {
  const [start, name, open = ""] =
    /^(\p{L}[\p{L}\p{N}_{}()' ]{0,30}(?::?=|:) *)?([{[(])/u.exec(first?.text ?? "") ?? [];
  if (!first || !start || (name ? open === "(" : job.alphabet.includes(open))) return undefined;
  const lines = [part(first, start.length), ...more];
  const last = lines.pop() as Span;
  const close = "}])".charAt("{[(".indexOf(open));
  const end = last.text.search(new RegExp(`\\${close}[.;]?$`));
  const inside = [...lines, end < 0 ? last : part(last, 0, end)].filter(({ text }) => text);
  const content = textsOf(inside).join("\n");
  const described = "This describes a language. List its shortest words instead, such as ab, aabb.";
  if (end >= 0 && description.test(content)) throw errorAt(first, "syntax", described);
  let depth = 0;
  for (const mark of content) if (depth >= 0) depth += Number(mark === open) - Number(mark === close);
  const isOpen = end < 0 && depth === 0 && name?.startsWith("L") && content.includes(", ");
  if (isOpen) throw errorAt(part(last, last.text.length), "syntax", `The set is open. Add ${close} here.`);
  const isList = name || (open === "{" ? /[\p{L}\p{N},;]|\n./u : /, |^["']|\n./).test(content);
  if (end < 0 || depth !== 0 || !isList) return undefined;
  if (name && !/^L(?!\p{L})/u.test(name)) job.skip([part(first, 0, name.length)], "the name of a set");
  if (open !== "{" || content.includes(":")) job.say(`“${open}${close}” enclose a list.`);
  return inside;
}

/** The rest of a line that starts with its own title, as in `Words: ab, aabb` or `L = ab, aabb`. */
function afterTitle(line: Span, job: Job): Span {
  const [title, name] = /^(?:(\p{L}[\p{L} ]{2,38}):|L[\w₀-₉]? *[=:]) /u.exec(line.text) ?? [];
  if (!title || (name && !singular.test(name) && !labelOfGroup(name) && !capitalized.test(name))) return line;
  job.skip([part(line, 0, title.length)], "a heading");
  return part(line, title.length);
}

/** Brackets shelter what is between them only if they pair up as brackets do; in `((, ))` they are just symbols. */
function separatorsIn({ text }: Span): number[] {
  const [all, outside]: [number[], number[]] = [[], []];
  let [depth, paired, shelters] = [0, !/[([{][,;]|[,;] ?[)\]}]/.test(text), false];
  const separator = text.includes(";}") ? /^[\s,]/ : /^[\s,;，、；]/;
  for (const { 0: mark, index } of text.matchAll(marks)) {
    depth += Number("([{".includes(mark)) - Number(")]}".includes(mark));
    paired &&= depth >= 0;
    if (!separator.test(mark)) continue;
    shelters ||= depth > 0 && /\S/.test(mark);
    all.push(index);
    if (depth === 0) outside.push(index);
  }
  return paired && shelters && depth === 0 ? outside : all;
}

/** Whether the spaces in these texts could stand between the words of one list. Symbols would recur. */
export function holdWholeWords(texts: readonly string[], mustBeFormal: boolean): boolean {
  const pieces = texts.length > 1000 ? [] : texts.flatMap((text) => text.split(/[,;]?\s+/));
  const areAlike =
    /^[\p{L}\p{N}]+$|^\W+$/u.test(pieces.join("")) && !pieces.some((piece) => /^(?:and|or)$/.test(piece));
  const isLong = (text: string): boolean => /\w{3},?\s|\s\w{3}/.test(text);
  return areAlike && areDistinct(pieces) && (!mustBeFormal || (areFormal(pieces) && texts.some(isLong)));
}

/** A list may end as a sentence does: `ab, aabb and aaabbb.` */
export function withoutSentenceEnd(all: readonly Span[], job: Job): readonly Span[] {
  const others = withoutEllipsis(all, job).slice();
  const last = others.pop();
  const [, left = "", and = "", right = "", stop = ""] =
    /^(?:(\S+ +)?((?:and|or) +))?(\S*?[^.\s])(\.?)$/.exec(last?.text.slice(0, 2000) ?? "") ?? [];
  const isLike = ({ text }: Span): boolean =>
    /[\s.]/.test(text) || (and !== "" && [left.trim(), right].includes(text));
  if (!last || !(and || stop) || others.length === 0 || others.some(isLike))
    return last ? [...others, last] : [];
  job.skip([{ ...last, text: `${and}${stop}`.trim() }], "part of a sentence");
  const ending = [part(last, 0, left.length), part(last, (left + and).length, (left + and + right).length)];
  return [...others, ...ending.filter(({ text }) => text)];
}

/** The end of a line always separates. Spaces do where nothing else does, or where `spaces` says so. */
export function listItems(all: readonly Span[], job: Job, spaces?: RegExp): readonly Span[] {
  const lines = insideSet(all, job) ?? all.map((line) => afterTitle(line, job));
  const places = lines.map(separatorsIn);
  // A symbol of the run separates only with a space after it, and among tokens never.
  const isFree = (text: string, at: number): boolean =>
    !job.alphabet.includes(text.charAt(at)) || (!job.hasTokens && text[at + 1] === " ");
  const cut = (...patterns: RegExp[]): Span[] =>
    lines.flatMap((line, row) => {
      const found = new Set(placesOf(line, new RegExp(patterns.map(({ source }) => source).join("|"), "g")));
      return cutAt(line, places[row]?.filter((at) => found.has(at) && isFree(line.text, at)) ?? []);
    });
  // In `a,a; a,a,a` the space shows which mark separates. Without such a sign both do.
  const spaced = [",", ";"].filter((mark) =>
    lines.some(({ text }, at) => places[at]?.some((place) => text.startsWith(`${mark} `, place))),
  );
  const mark = new RegExp(`[，、；${spaced.join("") || ",;"}]`);
  const marked = cut(mark);
  const isOneLine = lines.length === 1 && marked[0]?.text === lines[0]?.text;
  // `aabb aaabbb` is two words even where commas separate the rest.
  const atSpaces = spaces || (!job.hasTokens && (isOneLine || holdWholeWords(textsOf(marked), true)));
  const items = atSpaces ? cut(mark, spaces ?? /\s/) : marked;
  // In `a a,a a,a,a` the spaces separate, and the commas are symbols.
  const apart = atSpaces || job.hasTokens || spaced.length > 0 || lines.length > 1 ? [] : textsOf(cut(/\s/));
  if (
    apart.length > 2 &&
    areDistinct(apart) &&
    areFormal(apart) &&
    !apart.some((text) => /^[-+*/=<>]$/.test(text))
  ) {
    job.say("The line was split at its spaces alone.", "If a mark separates words, put a space after it.");
    return withoutSentenceEnd(cut(/\s/), job);
  }
  const mayBeOne = !areDistinct(textsOf(items)) || items.some(({ text }) => /^[-+*/=<>]=?$/.test(text));
  if (isOneLine && items.length > 1 && mayBeOne) job.say("The line was split at its spaces.");
  return withoutSentenceEnd(items, job);
}
