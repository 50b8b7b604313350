// The ways of saying that a word is, or is not, in the language. A label is certain, or else refused.
import { errorAt, type Span } from "../source.ts";
import { cited, citedAll } from "../symbols.ts";
import type { Entry, Job } from "./job.ts";

/** Answers, which mean the opposite under a name such as "rejected". */
const yes = "\\+?1|1[.,]0+|\\+|y|t|yes|true|[✓✔✅☑]\ufe0f?|ja|wahr|oui|vrai|s[ií]|verdadero";
const no = "0|[-−–—]1?|0[.,]0+|n|f|no|false|[✗✘✕❌]\ufe0f?|nein|falsch|non|faux|falso";
const good =
  "accept(?:ed|s)?|pos(?:itives?)?|in(?: L| (?:the )?language)?|∈(?: ?L)?|valid|good|right|correct|members?|ok|" +
  "grammatical|pass(?:ed|es)?|match(?:ed|es)?|legal|allowed";
const bad =
  `(?:not?[ _]|non-?|in|un|il)(?:${good}|examples?)|reject(?:ed|s)?|neg(?:atives?)?|out|∉(?: ?L)?|bad|wrong|` +
  "fail(?:ed|s)?|counter-?examples?";
export const labelSource = `(?:is )?(?:${bad}|${good})|${yes}|${no}`;
const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, "iu");
const [label, accepts, answer] = [
  whole(labelSource),
  whole(`(?:is )?(?:${good})|${yes}`),
  whole(`${yes}|${no}`),
];

export const isLabel = (text: string): boolean => label.test(text);
export const readLabel = (text: string): boolean | undefined =>
  isLabel(text) ? accepts.test(text) : undefined;

/** Labels that could just as well be symbols of a word. */
export const isTerse = (text: string): boolean => /^(?:[-+−–—]?[\d.,]*|[a-z])$/i.test(text);

export const wordNoun = "(?:word|string|example|sample|sentence|input|sequence|expression)";
const verb = "(?:that |which )?(?:(?:is|are|should(?: be)?|must(?: be)?)[ _]?)?";
const group = whole(`(?:${wordNoun}s?[ _])?${verb}(.*?)(?:[ _]?${wordNoun}s?| by .*)?\\??`);

/** The label that a name such as “Rejected words”, “is_valid” or “S+” gives to the words under it. */
export function labelOfGroup(name: string): boolean | undefined {
  if (name.length > 40) return undefined;
  const core = /^[A-Z][_^]?([-+−])$/.exec(name)?.[1] ?? (isLabel(name) ? name : group.exec(name)?.[1]) ?? "";
  return /^(?:[\d.,]+|[a-z])$/i.test(core) ? undefined : readLabel(core.replace("not be ", "not "));
}

const wordColumn = whole(`(?:[\\p{L} ]{1,20}[ _])?(?:${wordNoun}s?|text|str|wort|mot|palabra)`);
export const namesWords = (name: string): boolean => wordColumn.test(name) && labelOfGroup(name) !== false;

export const namesLabels = (name: string): boolean =>
  /^(?:label|class|result|answer|status|target|expected|outcome|grade|verdict)s?$/i.test(name) ||
  labelOfGroup(name) !== undefined;

const negation =
  /\b(?:not?|non\w*|never|un\w+|in(?:valid|correct)|reject\w*|neg\w*|fail\w*|err\w*|bad|wrong|exclu\w+|forbid\w*|ill\w+|mis\w+|out\w*side)\b|n't/i;
const aside =
  /^(?:id|n[or]\.?|#|index|len(?:gth)?|size|count|freq\w*|notes?|comments?|remarks?|description)$/i;

export interface Column {
  readonly name: string;
  readonly values: readonly string[];
}

export const holdsNumbers = ({ values }: Column): boolean =>
  values.every((value) => /^\d*$/.test(value)) && values.some((value) => Number(value) > 1);

/** Of the columns beside the words, the one for their labels. Only notes and numbers are plainly something else. */
export function labelColumn(all: readonly Column[], header: Span, job: Job): Column | undefined {
  const columns = all.filter(({ name, values }) => namesLabels(name) || values.some(Boolean));
  const possible = columns.filter(
    (column) => namesLabels(column.name) || !(aside.test(column.name) || holdsNumbers(column)),
  );
  const likely = possible.filter(
    ({ name, values }) => namesLabels(name) || values.filter(Boolean).every(isLabel),
  );
  const called = possible.filter(({ name }) => /^labels?$/i.test(name));
  const [chosen, rival] = [called, likely, possible].find(({ length }) => length > 0) ?? [];
  if (chosen && rival) {
    const either = `Either ${cited(chosen.name)} or ${cited(rival.name)} could hold the labels.`;
    throw errorAt(header, "ambiguous", `${either} Call the right column “label”.`);
  }
  const others = columns.flatMap((other) => (other === chosen ? [] : other.name || other.values.join(" ")));
  if (others.length > 0) job.say(`These columns were skipped: ${citedAll(others)}.`);
  return chosen;
}

/** A word, and the text that should be its label. */
export type Pair = Omit<Entry, "accepted"> & { readonly label: Span };

/** `name` is that of the labels' column, if it has one. Without one, it is enough to label the rejected words. */
export function labelled(pairs: readonly Pair[], name: string | undefined, job?: Job): Entry[] {
  const texts = [...new Set(pairs.map(({ label }) => label.text))];
  const column = name ? ` in the column ${cited(name)}` : "";
  const isInverted = (text: string): boolean => answer.test(text) && labelOfGroup(name ?? "") === false;
  const values = new Map(texts.filter(isLabel).map((text) => [text, readLabel(text) !== isInverted(text)]));
  const isNegated = negation.test(name?.replace(/_|(?<=\p{Ll})(?=\p{Lu})/gu, " ") ?? "");
  if (pairs[0] && isNegated && texts.some((text) => answer.test(text) && !isInverted(text))) {
    const message = `A yes${column} may mean that a word is rejected. Call the column “accepted” or “rejected”.`;
    throw errorAt(pairs[0].label, "ambiguous", message);
  }
  const meanings = [...values]
    .slice(0, 9)
    .map(([text, way]) => `${cited(text)} as ${way ? "accepted" : "rejected"}`);
  job?.say(`The labels${column} were read: ${meanings.join(", ")}.`);
  if (name === undefined && !texts.some(readLabel)) values.set("", true);
  return pairs.map(({ label, span, symbols, literal }) => {
    const accepted = values.get(label.text);
    if (accepted !== undefined) return { span, symbols, literal, accepted };
    const problem = label.text
      ? `${cited(label.text)} is no label`
      : `The word ${cited(span.text)} has no label`;
    throw errorAt(label, "syntax", `${problem}${column}. Use + or -, 1 or 0, yes or no.`);
  });
}
