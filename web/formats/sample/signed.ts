// Labels that stand before the words: a sign before each, as in `+ ab`, or a title such as "Rejected:" before many.
import { part, type Span } from "../source.ts";
import { citedAll } from "../symbols.ts";
import { afterHeadings, areTitles, startOf } from "./heading.ts";
import { areDistinct, type LayoutReader, textsOf } from "./job.ts";
import { labelled, labelOfGroup, type Pair, readLabel } from "./labels.ts";
import { withoutComments, withoutEllipsis, withoutMarkers } from "./lines.ts";
import { listItems } from "./list.ts";
import { plainWords, withoutLineEndings } from "./plain.ts";

const sign = /^(?!-{3,}$)[-+−–—✓✔✅✗✘✕❌]\ufe0f?/;

function pairOf(line: Span): Pair {
  const text = sign.exec(line.text)?.[0] ?? "";
  return { span: part(line, text.length), label: { text, source: line.source, offset: line.offset } };
}

const isApart = (text: string): boolean => !/^[-+−–—]\S/.test(text);

export const readSigned: LayoutReader = (all, job) => {
  if (!all.some(({ text }) => sign.test(text))) return undefined;
  const hasPlus = all.some(({ text }) => /^[+✓✔✅]/u.test(text));
  const below = afterHeadings(all, job, hasPlus ? startOf(all, sign) : undefined);
  const items =
    below.length === 1 ? listItems(below, job, /(?<![-+]) (?=[-+])/) : withoutLineEndings(below, job);
  const lines = withoutEllipsis(items, job);
  const pairs = lines.map(pairOf);
  const words = pairs.map(({ span }) => span.text);
  const signs = pairs.flatMap(({ label }) => readLabel(label.text) ?? []);
  const areApart = textsOf(lines).every(isApart) && words.some((word) => /[^-+*/\s]/.test(word));
  const bothWays = new Set(signs).size === 2;
  // The signs of `+1` and `-12`, or of `x`, `- x` and `- - x`, are symbols.
  const areNumbers = /^[\d.]*[2-9.][\d.]*$/.test(words.join("").slice(0, 999));
  const arePlain =
    !areNumbers && areDistinct(words) && !words.some((word) => sign.test(word) || /^1?[,;|\t]/.test(word));
  const areSolid = arePlain && !words.some((word) => /\s|^$/.test(word));
  const isSure =
    signs.length === pairs.length
      ? areApart || (bothWays && arePlain)
      : areApart && (hasPlus ? bothWays && arePlain && 3 * signs.length >= 2 * pairs.length : areSolid);
  if (!job.layout && !isSure) return undefined;
  // `+ ab` can mean nothing else, and needs no notice. `+ 1 2` may be a sum.
  return labelled(pairs, undefined, areApart && areSolid && signs.length === pairs.length ? undefined : job);
};

const title =
  /^(#+ *|\/\/ *|\[(?=[aArRpPnN]\w{5})|[-=]{2,} +)?(?:[-•*] +(?=.*:))?([^:=\]]{1,40}?) *(\]$| [-=]{2,}$|:|=(?= *[[{])|$)/;

export const readSections: LayoutReader = (lines, job) => {
  const above = { name: "", accepted: true, isBare: false, own: [] as Span[] };
  const sections: (typeof above)[] = [];
  for (const line of lines) {
    const [whole = "", before, name = "", after] = title.exec(line.text) ?? [];
    const isBare = !before && !after;
    const mayBeTitle = !isBare || /^(?:accept|reject|positive|negative|(?:in)?valid|[-+]{1,3}$)/i.test(name);
    const accepted = mayBeTitle ? labelOfGroup(name.replace(/^([-+])\1+$/, "$1")) : undefined;
    if (accepted !== undefined) sections.push({ name, accepted, isBare, own: [] });
    const rest = accepted === undefined ? line : part(line, whole.length);
    if (rest.text) (sections.at(-1) ?? above).own.push(rest);
  }
  if (sections.every(({ accepted }) => accepted)) return undefined;
  const words = sections.flatMap(({ own }) => own);
  const isTitled = sections.some(({ accepted }) => accepted) && areTitles(above.own, words);
  above.own = [...afterHeadings(above.own, job, isTitled ? above.own.length : undefined)];
  // In a dictionary "negative" is a word. A title without a colon needs words of its own, and its opposite or a capital.
  const isUnlike = (pattern: RegExp): boolean =>
    ![...above.own, ...words].some(({ text }) => pattern.test(text));
  const isSure = ({ name, isBare, own }: typeof above): boolean =>
    !isBare ||
    (own.length > 0 &&
      (/^\p{Lu}/u.test(name)
        ? isTitled || isUnlike(/^\p{Lu}/u)
        : isTitled && sections.length === 2 && isUnlike(/^[-+]\S/)));
  if (!job.layout && !sections.every(isSure)) return undefined;
  job.say(`${citedAll(sections.map(({ name }) => name))} were read as labels of the words below.`);

  // Where one section has sentences, the only line of another is a sentence too.
  const hasSentences = sections.some(
    ({ own }) => own.length > 1 && own.some(({ text }) => /^[^,;{]*\w\s[^,;{]*$/.test(text)),
  );
  return [above, ...sections].flatMap(({ accepted, own }) => {
    const typed = withoutComments(own, job);
    const repeatsTitle = (line: Span): boolean =>
      isApart(line.text) && readLabel(pairOf(line).label.text) === accepted;
    const items = typed.every(repeatsTitle)
      ? typed.map((line) => pairOf(line).span)
      : withoutMarkers(typed, job);
    const spans = hasSentences && items.length === 1 ? items : plainWords(items, job)[1];
    return spans.map((span) => ({ span, accepted }));
  });
};
