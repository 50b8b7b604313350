// Names what was kept as part of the words although it looks like something else.
import { cited, citedAll } from "../symbols.ts";
import { capitalized, singular } from "./heading.ts";
import { areDistinct, type Entry, type Job, spread } from "./job.ts";
import { isLabel } from "./labels.ts";

const suspects: readonly (readonly [RegExp, string])[] = [
  [/^(?:lambda|null|none|∅|\W?empty\W?(?:word|string)?\W?)$/i, "If you mean the empty word, write ε."],
  [/^(?:[•◦▪▶]|\d+[.)] )/, "If it starts with a bullet or number, give every line one, or none."],
  [/^etc$/, "If it stands for more words, write … instead."],
  [/\\[a-zA-Z]{2}|\$(?!\d)/, "If it has LaTeX in it, type the symbols themselves."],
  [/\^\{?[nmk]|[ⁿᵐᵏ]/, "If it describes a language, list the shortest words instead."],
  [/[²³⁴-⁹]|[a-z)]\^\{?\d/, "If a power stands for repetition, write it out."],
  [/\s\/\/\s/, "If // starts a comment there, give the comment a line of its own."],
  [/^[-*!]\p{L}{2}[\p{L} ]*$|^[-=]{3,}$/u, "If it marks what is rejected, write “Rejected:” above that."],
];

/** The piece at one end of every word, if there are at most two kinds and the words differ without it. */
function constantEnds(texts: readonly string[], pattern: RegExp): string[] {
  const kinds = [...new Set(texts.map((text) => pattern.exec(text)?.[1] ?? ""))];
  const rests = texts.map((text) => text.replace(pattern, ""));
  if (kinds.length > Math.min(2, texts.length) || kinds.includes("") || !areDistinct(rests)) return [];
  const isPlain =
    texts.length > kinds.length && !rests.some((rest) => /\S[\s,;]+\S/.test(rest) || kinds.includes(rest));
  return isPlain || (texts.length > 1 && kinds.every(isLabel)) ? kinds : [];
}

export function nameLeftovers(entries: readonly Entry[], job: Job): void {
  // Arrays of symbols can hide a label only if they are all as long, like the rows of a table.
  const areRows = new Set(entries.map(({ symbols }) => symbols?.length)).size === 1;
  const all = entries.flatMap(({ span, symbols }) =>
    (symbols && !(areRows && /^\[/.test(span.text))) || span.text.length > 1000 ? [] : span.text,
  );
  for (const [pattern, advice] of suspects) {
    const text = all.find((candidate) => pattern.test(candidate));
    if (text) job.say(`${cited(text)} was read as a word.`, advice);
  }
  const [first = "", ...more] = spread(all);
  const standsOut = (pattern: RegExp): boolean =>
    pattern.test(first) && !more.some((text) => pattern.test(text));
  if (more.length > 1 && [capitalized, singular, /^label$/i].some(standsOut)) {
    job.say(`${cited(first)} was read as a word.`, "If it is a heading, end it with a colon.");
  }
  const [bullet, other] = constantEnds(
    [first, ...more],
    /^([^\s\p{Ps}](?=\s)|[*_>]|[^\p{ASCII}\p{L}\p{N}\p{Sc}])\s*/u,
  );
  if (bullet && !other && !job.alphabet.includes(bullet))
    job.say(`Every word starts with the symbol ${cited(bullet)}.`, "If it is a bullet, delete it.");
  const ends = [/[\s,;:|]+"?([\p{L}\p{N}]+|[-+])["')\]]*$/u, /^(\p{L}+|[01]):?[\s,;|]+/u];
  const [labels] = ends
    .flatMap((end) => [[first, ...more], more].map((texts) => constantEnds(texts, end)))
    .filter(({ length }) => length === 2);
  if (!labels || entries.some(({ accepted }) => !accepted)) return;
  job.say(
    `One of ${citedAll(labels)} was read as part of each word.`,
    "If they are labels, write “ab,yes” and “ba,no”.",
  );
}
