// Tells the core which symbols are digits, letters, spaces, quotes and brackets.
import type { CoreSpelling } from "#core";
import { series } from "../../formats/classes.ts";
import type { Word } from "../../formats/values.ts";
import type { Alphabet } from "./alphabet.ts";

const ranges = series.map((all) => [...all]);
const bracketPairs = ["()", "[]", "{}", "<>", "⟨⟩", "«»", "“”"].map((pair) => [...pair]);

/** Each range of digits or letters that has one of these symbols. A grammar may use all of such a range. */
export const rangesAround = (symbols: readonly string[]): Word[] =>
  ranges.filter((range) => range.some((symbol) => symbols.includes(symbol)));

export function spellingOf(alphabet: Alphabet): CoreSpelling {
  const { symbols } = alphabet;
  const like = (pattern: RegExp): string => alphabet.encode(symbols.filter((s) => pattern.test(s)).sort());
  return {
    digits: like(/^\d+$/),
    lower: like(/^\p{Ll}$/u),
    upper: like(/^\p{Lu}$/u),
    spaces: like(/^\s$/),
    quotes: like(/^["'`]$/),
    brackets: alphabet.encode(bracketPairs.filter((pair) => pair.every((s) => symbols.includes(s))).flat()),
    connectors: like(/^\p{Pc}$/u),
  };
}
