// Turns the text of each word into symbols, and checks the sample as a whole.
import { checkLimit, limits } from "../limits.ts";
import type { Split } from "../reading.ts";
import { errorAt, positionOf } from "../source.ts";
import { characters, cited, isCharacter, isEpsilon, normalized, quotation, tokensOf } from "../symbols.ts";
import type { Sample, Word } from "../values.ts";
import { asWritten, isEmptyWord, tokensIn, writeWord } from "../word.ts";
import { type Entry, type Job, spread } from "./job.ts";

/** Each word as its symbols where they are certain, and otherwise as text without the quotes around it. */
function unquoted(entries: readonly Entry[], job: Job, isList: boolean): (string | Word)[] {
  const texts = entries.map(({ span, symbols }) => (symbols ? "" : normalized(span.text).trim()));
  const typed = texts.filter((text, at) => !entries[at]?.literal && !isEmptyWord(text, job.alphabet));
  const quoted = typed.filter((text) => quotation(text));
  const hasQuote = (text: string): boolean => text.includes(quoted[0]?.charAt(0) ?? '"');
  // A spreadsheet quotes just the cells that hold its separator, and so do people in a list.
  const areNeeded = typed
    .filter(hasQuote)
    .every((text) => quotation(text) && (isList ? /[\s,;]/ : /[,;]/).test(text));
  const enclose = areNeeded || (quoted.length === typed.length && !job.alphabet.some(hasQuote));
  // What `covergram words` prints has quotes around single symbols.
  const arePrinted = typed.every((text) => !/\s"|"\s/.test(text) || asWritten(text));
  const kept = enclose ? undefined : quoted.find((text) => !asWritten(text));
  const phrase =
    arePrinted &&
    typed.find((text) => !(enclose && quotation(text)) && /"\w+ /.test(text) && asWritten(text));
  if (phrase)
    job.say(`What is in quotes in ${cited(phrase)} was read as one symbol.`, "To keep quotes, use JSON.");
  if (kept)
    job.say(
      `Only some words are in quotes, so those of ${cited(kept)} were not taken off.`,
      "Quote all or none.",
    );
  const named = texts.find(
    (text, at) => /^eps/i.test(text) && !entries[at]?.literal && isEmptyWord(text, job.alphabet),
  );
  if (named)
    job.say(`${cited(named)} was read as the empty word.`, "If it is a word, put every word in quotes.");
  return entries.map(({ symbols, literal }, at) => {
    const text = texts[at] ?? "";
    if (symbols || (!literal && isEmptyWord(text, job.alphabet))) return symbols ?? [];
    const inside = literal ? text : enclose ? quotation(text)?.trim() || undefined : undefined;
    return inside === undefined ? (arePrinted && asWritten(text)) || text : isEpsilon(inside) ? [] : inside;
  });
}

/** Spaces separate tokens, except in `a b` beside `aabb`, where they are only a habit. */
function detectSplit(texts: readonly string[], job: Job): Split {
  const spaced = spread(texts.filter((text) => /\s/.test(text)));
  if (spaced.length === 0) return "characters";
  const tokensIn = (some: string[]): string[] => some.flatMap((text) => tokensOf(text.slice(0, 5000)));
  const tokens = new Set(tokensIn(spaced));
  const strangers = tokensIn(spread(texts)).filter((token) => !isCharacter(token) && !tokens.has(token));
  const joined =
    [...tokens].every(isCharacter) &&
    strangers.find((token) => characters(token).every((symbol) => tokens.has(symbol)));
  if (joined)
    job.say(
      `Spaces were ignored, because ${cited(joined)} has none.`,
      "If it is one symbol, choose the split “tokens”.",
    );
  // One stray space must not quietly turn every other word into a single symbol.
  else if (strangers.length > spaced.length) {
    const doubt = `Because of the space in ${cited(spaced[0] ?? "")}, ${cited(strangers[0] ?? "")} was read as one symbol.`;
    job.say(doubt, "If it is not, choose the split “characters”.");
  }
  return joined ? "characters" : "tokens";
}

/** The split of these words, and a way to get each by its position, so that a limit stops the work early. */
export function spelled(
  entries: readonly Entry[],
  job: Job,
  isList = false,
): { split: Split; wordOf: (at: number) => Word } {
  const words = unquoted(entries, job, isList);
  const isLong = (word?: string | Word): boolean => typeof word === "object" && !word.every(isCharacter);
  const hasTokens = job.hasTokens || words.some((word, at) => isLong(word) && !entries[at]?.symbols);
  const texts = words.filter((word) => typeof word === "string");
  const split =
    job.split ?? (hasTokens ? "tokens" : job.alphabet.length > 0 ? "characters" : detectSplit(texts, job));
  const wordOf = (at: number): Word => {
    const word = words[at] ?? [];
    if (typeof word !== "string") return word;
    if (split === "characters") return characters(word.replace(/\s+/g, ""), limits.wordLength);
    const pieces = word.split(/\s+/, limits.wordLength + 1);
    return job.split && job.alphabet.length === 0
      ? pieces
      : pieces.flatMap((piece) => tokensIn(piece, job.alphabet));
  };
  return { split: words.some(isLong) ? "tokens" : split, wordOf };
}

/** The words in the order of their first appearance, each once. */
export function collected(entries: readonly Entry[], wordOf: (at: number) => Word): Sample {
  const sample = { accepted: [] as Word[], rejected: [] as Word[] };
  const [seen, alphabet] = [new Map<string, Entry>(), new Set<string>()];
  entries.forEach((entry, at) => {
    const [word, where] = [wordOf(at), () => positionOf(entry.span)];
    checkLimit("wordLength", word.length, where);
    const key = word.join("\0");
    const earlier = seen.get(key);
    if (earlier && earlier.accepted !== entry.accepted) {
      const [yes, no] = (entry.accepted ? [entry, earlier] : [earlier, entry]).map(
        ({ span }) => positionOf(span).line,
      );
      const both = `The word ${cited(writeWord(word))} is accepted on line ${yes} and rejected on line ${no}.`;
      throw errorAt(entry.span, "contradiction", `${both} Remove one of the two.`);
    }
    if (earlier) return;
    checkLimit("words", seen.set(key, entry).size, where);
    for (const symbol of word) checkLimit("symbols", alphabet.add(symbol).size, where);
    (entry.accepted ? sample.accepted : sample.rejected).push(word);
  });
  return sample;
}
