// Turns the text of each word into symbols, and checks the sample as a whole.
import { checkLimit, limits } from "../limits.ts";
import type { Split } from "../reading.ts";
import { errorAt, positionOf, type Span } from "../source.ts";
import {
  apartFromBrackets,
  characters,
  cited,
  isCharacter,
  normalized,
  quotation,
  spellsEmptyWord,
} from "../symbols.ts";
import type { Sample, Word } from "../values.ts";
import { writeWord } from "../word.ts";
import { type Entry, isFormal, lettersOf, spread } from "./entry.ts";

/** Quotes count as such around every word, or around just those that hold a separator, as spreadsheets put them. */
function withoutQuotes(
  texts: string[],
  isEmpty: (text: string) => boolean,
): { texts: string[]; notices: string[] } {
  const quoted = texts.filter((text) => quotation(text));
  const [example] = quoted;
  if (example === undefined) return { texts, notices: [] };
  const bare = texts.filter((text) => !quotation(text) && !isEmpty(text));
  const needed =
    quoted.every((text) => /[\s,;]/.test(text)) && !bare.some((text) => text.includes(example.charAt(0)));
  if (bare.length === 0 || needed)
    return { texts: texts.map((text) => quotation(text)?.trim() ?? text), notices: [] };
  return {
    texts,
    notices: [`Only some words are in quotes, so those of ${cited(example)} were read as symbols.`],
  };
}

/** Among words such as ab and aabb, these can only mean the empty word. In a dictionary they are words. */
function emptyWordTest(texts: readonly string[]): (text: string) => boolean {
  const isName = (text: string): boolean => /^(?:lambda|empty(?: word| string)?)$/i.test(text);
  const others = spread(texts).filter((text) => !isName(text) && !spellsEmptyWord(text));
  const named =
    others.length > 0 && isFormal(lettersOf(others)) && !others.some((text) => text.includes("m"));
  return (text) => text === "" || spellsEmptyWord(text) || (named && isName(text));
}

/** Spaces separate tokens, except in `a + a` beside `a+a`, where they are only a habit. */
function detectSplit(texts: readonly string[]): { split: Split; notices: string[] } {
  const spaced = texts.filter((text) => /\s/.test(text));
  if (spaced.length === 0) return { split: "characters", notices: [] };
  const tokens = new Set(
    spread(spaced).flatMap((text) => text.split(/\s+/, limits.wordLength).flatMap(apartFromBrackets)),
  );
  const isRunTogether = (text: string): boolean => {
    const symbols = /\s/.test(text) ? [] : characters(text, limits.wordLength);
    const known = symbols.filter((symbol) => tokens.has(symbol));
    return (
      symbols.length > 1 &&
      (known.length === symbols.length || (known.length > 0 && /[^\p{L}\p{N}]/u.test(text)))
    );
  };
  const example = [...tokens].every(isCharacter) ? spread(texts).find(isRunTogether) : undefined;
  if (example === undefined) {
    // One stray space must not quietly turn every other word into a single symbol.
    const strangers = spread(texts).filter((text) => /^\S{2,}$/.test(text) && !tokens.has(text));
    const doubt = `Because of the space in ${cited(spaced[0] ?? "")}, ${cited(strangers[0] ?? "")} was read as one symbol. If it is not, choose the split “characters”.`;
    return { split: "tokens", notices: strangers.length > spaced.length ? [doubt] : [] };
  }
  const notice = `Spaces were ignored, because ${cited(example)} has none. If it is one symbol, choose the split “tokens”, at spaces.`;
  return { split: "characters", notices: [notice] };
}

function contradiction(word: Word, earlier: Entry, later: Entry): Error {
  const [yes, no] = (later.accepted ? [later, earlier] : [earlier, later]).map(
    ({ span }) => positionOf(span).line,
  );
  const where =
    yes === no
      ? `both accepted and rejected on line ${yes}`
      : `accepted on line ${yes} and rejected on line ${no}`;
  return errorAt(
    later.span,
    "contradiction",
    `The word ${cited(writeWord(word))} is ${where}. Remove one of the two.`,
  );
}

/** The words in the order of their first appearance, each once. */
function collected(entries: readonly Entry[], symbolsOf: (entry: Entry, at: number) => Word): Sample {
  const sample = { accepted: [] as Word[], rejected: [] as Word[] };
  const seen = new Map<string, Entry>();
  const alphabet = new Set<string>();
  let current: Span;
  const where = (): ReturnType<typeof positionOf> => positionOf(current);
  entries.forEach((entry, at) => {
    current = entry.span;
    const word = symbolsOf(entry, at);
    checkLimit("wordLength", word.length, where);
    const key = word.join("\0");
    const earlier = seen.get(key);
    if (earlier && earlier.accepted !== entry.accepted) throw contradiction(word, earlier, entry);
    if (earlier) return;
    checkLimit("words", seen.set(key, entry).size, where);
    for (const symbol of word) alphabet.add(symbol);
    checkLimit("symbols", alphabet.size, where);
    (entry.accepted ? sample.accepted : sample.rejected).push(word);
  });
  return sample;
}

export function spelled(
  entries: readonly Entry[],
  override?: Split,
): Sample & { split: Split; notices: string[] } {
  const typed = entries.map(({ span, symbols }) => (symbols ? "" : normalized(span.text)));
  const isEmpty = emptyWordTest(typed);
  const unquoted = withoutQuotes(typed, isEmpty);
  const texts = unquoted.texts.map((text) => (isEmpty(text) ? "" : text));
  const { split, notices } = override ? { split: override, notices: [] } : detectSplit(texts);

  const sample = collected(entries, ({ symbols }, at) => {
    const text = texts[at] ?? "";
    if (symbols || text === "") return symbols ?? [];
    if (split === "characters") return characters(text.replace(/\s+/g, ""), limits.wordLength);
    const tokens = text.split(/\s+/, limits.wordLength + 1);
    return override ? tokens : tokens.flatMap(apartFromBrackets);
  });
  const hasTokens = entries.some(({ symbols }) => symbols && !symbols.every(isCharacter));
  return { ...sample, split: hasTokens ? "tokens" : split, notices: [...unquoted.notices, ...notices] };
}
