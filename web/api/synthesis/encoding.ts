// Numbers a sample for `cover` and `fit`.
import type { CoreSample } from "#core";
import { checkLimit } from "../../formats/limits.ts";
import type { Sample } from "../../formats/values.ts";
import { encodeSample } from "../arguments/inputs.ts";
import { Alphabet } from "../core/alphabet.ts";
import { rangesAround } from "../core/spelling.ts";

/** Mere examples may stand for digits and letters that they lack, so those get numbers too. */
export function encodeForSearch(
  given: Sample,
  depth: number | undefined,
): { alphabet: Alphabet; sample: Sample; encoded: CoreSample } {
  const { symbols } = new Alphabet([...given.accepted, ...given.rejected]);
  checkLimit("symbols", symbols.length);
  const alphabet = new Alphabet([symbols, ...(depth === undefined ? rangesAround(symbols) : [])]);
  return { alphabet, ...encodeSample(given, alphabet, depth) };
}
