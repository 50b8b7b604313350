// One word as a person types it and sees it. Reading what was written gives the word back.
import { checkLimit, limits } from "./limits.ts";
import {
  characters,
  isCharacter,
  isEpsilon,
  normalized,
  quotation,
  spellsEmptyWord,
  tokensOf,
} from "./symbols.ts";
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

const jsonString = /"(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})+"/u.source;
const piecePattern = new RegExp(`${jsonString}(?!\\S)|\\S+`, "gu");
const wholeString = new RegExp(`^${jsonString}$`, "u");

/** The word that `writeWord` spells like this, if it had a reason to use quotes or to space out characters. */
export function asWritten(text: string): Word | undefined {
  if (!/"|^\S(?: \S){1,20}$|^(['`“‘„«]) .* \S$/u.test(text)) return undefined;
  const pieces = text.match(piecePattern) ?? [];
  const word = pieces.map((piece): string => (wholeString.test(piece) ? JSON.parse(piece) : piece));
  const isQuoted = word.some((symbol, at) => symbol !== pieces[at]);
  const isSpaced = word.length > 1 && word.every(isCharacter);
  return (isQuoted || isSpaced) && writeWord(word) === text ? word : undefined;
}

/** The text as a row of the alphabet's symbols, longest first, if it is one. */
export function segmented(text: string, alphabet: readonly string[]): string[] | undefined {
  if (alphabet.length === 0 || text.length > 100 * limits.wordLength) return undefined;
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

/** Text without spaces, in the alphabet's symbols as far as they spell it. A name that they do not spell is one symbol. */
export const tokensIn = (text: string, alphabet: readonly string[]): string[] =>
  segmented(text, alphabet) ??
  (text.length === 1 ? [text] : tokensOf(text).flatMap((token) => segmented(token, alphabet) ?? token));

/** Over the letters e, p and s, `eps` is a word like any other. */
export const isEmptyWord = (text: string, alphabet: readonly string[]): boolean =>
  isEpsilon(text) || (spellsEmptyWord(text) && !segmented(text, alphabet));

function withinLength(word: Word): Word {
  checkLimit("wordLength", word.length);
  return word;
}

/** With an alphabet, spaces are optional, unless they are symbols: `id+id` is three symbols if `id` and `+` are known. */
export function readWord(text: string, alphabet: readonly string[] = []): Word {
  const keepsSpaces = alphabet.includes(" ") && alphabet.every(isCharacter);
  const typed = keepsSpaces ? normalized(text) : normalized(text).trim();
  if (isEmptyWord(typed, alphabet)) return [];
  if (keepsSpaces) return withinLength(asWritten(typed) ?? characters(typed, limits.wordLength));
  const pieces = typed.match(piecePattern) ?? [];
  checkLimit("wordLength", pieces.length);
  const spaced = alphabet.length > 0 ? !alphabet.every(isCharacter) : pieces.length > 1;
  const hasQuoteSymbol = alphabet.some((symbol) => /["'“‘]/.test(symbol));

  const word = pieces.flatMap((piece) => {
    const inside: string | undefined = wholeString.test(piece) ? JSON.parse(piece) : quotation(piece);
    if (inside !== undefined && (alphabet.includes(inside) || inside.trim() === "")) return inside || [];
    // Quotes may also stand around a whole word of several symbols.
    if (inside && pieces.length === 1 && !hasQuoteSymbol) return readWord(inside, alphabet);
    const bare = hasQuoteSymbol ? piece : (inside ?? piece);
    return spaced ? tokensIn(bare, alphabet) : characters(bare, limits.wordLength);
  });
  return withinLength(word);
}

/** A word that was read under another split, as it is in this alphabet: `i·d` becomes `id`, or the reverse. */
export function respelled(word: Word, alphabet: readonly string[]): Word {
  if (alphabet.length === 0 || word.every((symbol) => alphabet.includes(symbol))) return word;
  if (alphabet.every(isCharacter)) return word.flatMap((symbol) => characters(symbol));
  return segmented(word.join(""), alphabet) ?? word.flatMap((symbol) => tokensIn(symbol, alphabet));
}
