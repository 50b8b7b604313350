// One word as a person types it and sees it. Reading what was written gives the word back.
import { checkLimit, limits } from "./limits.ts";
import { characters, isCharacter, normalized, quotation, spellsEmptyWord } from "./symbols.ts";
import type { Word } from "./values.ts";

const hasSpace = (symbol: string): boolean => /[\s\p{Cc}]/u.test(symbol);

/** Symbols stand side by side if the whole alphabet is characters, and spaced otherwise. */
export function writeWord(word: Word, alphabet: readonly string[] = word): string {
  if (word.length === 0) return "ε";
  const joined = word.join("");
  const misleads = spellsEmptyWord(joined) || quotation(joined) !== undefined;
  if (!misleads && !hasSpace(joined) && alphabet.every(isCharacter)) return joined;
  const needsQuotes = (symbol: string): boolean =>
    hasSpace(symbol) ||
    symbol.startsWith('"') ||
    quotation(symbol) !== undefined ||
    (misleads && word.length === 1);
  return word.map((symbol) => (needsQuotes(symbol) ? JSON.stringify(symbol) : symbol)).join(" ");
}

/** The text as a row of the alphabet's symbols, longest first, if it is one. */
function segmented(text: string, alphabet: readonly string[]): string[] | undefined {
  const longestFirst = alphabet.filter((symbol) => text.includes(symbol)).sort((a, b) => b.length - a.length);
  const symbolAt = new Map([[text.length, ""]]);
  for (let at = text.length - 1; at >= 0; at--) {
    const symbol = longestFirst.find((next) => symbolAt.has(at + next.length) && text.startsWith(next, at));
    if (symbol) symbolAt.set(at, symbol);
  }
  const symbols = [];
  for (let at = 0, symbol = symbolAt.get(0); symbol; at += symbol.length, symbol = symbolAt.get(at)) {
    symbols.push(symbol);
  }
  return symbolAt.has(0) ? symbols : undefined;
}

const jsonString = /"(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})+"/u.source;
const tokenPattern = new RegExp(`${jsonString}(?!\\S)|\\S+`, "gu");
const wholeString = new RegExp(`^${jsonString}$`, "u");

/** With an alphabet, spaces are optional: `id+id` is three symbols if `id` and `+` are known. */
export function readWord(text: string, alphabet: readonly string[] = []): Word {
  const typed = normalized(text).trim();
  if (spellsEmptyWord(typed)) return [];
  const tokens = typed.match(tokenPattern) ?? [];
  checkLimit("wordLength", tokens.length);
  const spaced = alphabet.length > 0 ? !alphabet.every(isCharacter) : tokens.length > 1;
  const hasQuoteSymbol = alphabet.some((symbol) => /["'“‘]/.test(symbol));

  const word = tokens.flatMap((token) => {
    const inside: string | undefined = wholeString.test(token) ? JSON.parse(token) : quotation(token);
    if (inside !== undefined && (alphabet.includes(inside) || /\s/.test(inside))) return [inside];
    const bare = hasQuoteSymbol ? token : (inside ?? token);
    const single = characters(bare, limits.wordLength);
    if (!spaced) return single;
    return (single.length <= 100 * limits.wordLength && segmented(bare, alphabet)) || [bare];
  });
  checkLimit("wordLength", word.length);
  return word;
}

/** A word that was read under another split, as it is in this alphabet: `i·d` becomes `id`, or the reverse. */
export function respelled(word: Word, alphabet: readonly string[]): Word {
  if (alphabet.length === 0 || word.every((symbol) => alphabet.includes(symbol))) return word;
  if (alphabet.every(isCharacter)) return word.flatMap((symbol) => characters(symbol));
  return segmented(word.join(""), alphabet) ?? word;
}
