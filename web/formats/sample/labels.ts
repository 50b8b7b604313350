// The ways of saying that a word is, or is not, in the language.

const yes =
  "1|\\+1?|1[.,]0+|y|t|yes|true|accept(?:ed|s)?|pos(?:itives?)?|in|valid|good|right|correct|members?|ok|" +
  "grammatical|[✓✔✅☑]\ufe0f?|ja|wahr|oui|vrai|s[ií]|verdadero";
const no =
  "0|[-−–—]1?|0[.,]0+|n|f|no|false|reject(?:ed|s)?|neg(?:atives?)?|out|not in|invalid|bad|wrong|incorrect|" +
  "non-?members?|not accepted|ungrammatical|[✗✘✕❌]\ufe0f?|nein|falsch|non|faux|falso";
const label = new RegExp(`^(?:(${yes})|${no})$`, "iu");

export function readLabel(text: string): boolean | undefined {
  const match = label.exec(text);
  return match ? match[1] !== undefined : undefined;
}

/** Labels that could just as well be symbols of a word. */
export const isTerse = (text: string): boolean => /^(?:[-+−–—]?[\d.,]*|[a-z])$/i.test(text);

const noun = "(?:word|string|example|sample|sentence|input|sequence|expression)s?";
const group = new RegExp(`^(?:${noun}[ _])?(.*?)(?:[ _]?${noun}| (?:the )?language| L)?$`, "i");

/** The label that a name such as “Rejected words” or “S+” gives to the words under it. */
export function labelOfGroup(name: string): boolean | undefined {
  if (name.length > 40) return undefined;
  const core = /^[A-Z][_^]?([-+−])$/.exec(name)?.[1] ?? group.exec(name)?.[1] ?? "";
  return /^(?:[\d.,]+|[a-z])$/i.test(core) ? undefined : readLabel(core);
}

const wordColumn = new RegExp(`^(?:.*[ _])?(?:${noun}|text|str|w|wort|mot|palabra)$`, "i");
const labelColumn =
  /label|class|result|answer|status|target|expected|output|language|^in[ _]?L\b|^is[ _]|\?$/i;

export const namesWords = (name: string): boolean => name.length <= 40 && wordColumn.test(name);

export const namesLabels = (name: string): boolean =>
  labelColumn.test(name) || labelOfGroup(name) !== undefined;

export const labelAdvice = "Use 1 or 0, yes or no, true or false.";
