// Calls about the words that the user typed.
import { CovergramError } from "../formats/errors.ts";
import { limits } from "../formats/limits.ts";
import { readGrammar } from "../formats/read-grammar.ts";
import type { Reading, ReadSample } from "../formats/reading.ts";
import type { Word } from "../formats/values.ts";
import { addWords } from "../formats/write-sample.ts";
import { longest, typedSample, wrongSample } from "./sample-of.ts";
import type { SampleSource, TypedSource } from "./sources.ts";

/** How many words of a kind the page shows. */
export const PREVIEW_WORDS = 36;

export interface Excerpt {
  readonly first: readonly Word[];
  readonly total: number;
}

export interface Preview {
  readonly accepted: Excerpt;
  readonly rejected: Excerpt;
  readonly longest: number;
  readonly alphabet: readonly string[];
  readonly reading: Reading;
  readonly notices: readonly string[];
}

const excerpt = (words: readonly Word[]): Excerpt => ({
  first: words.slice(0, PREVIEW_WORDS),
  total: words.length,
});

function previewOf({ accepted, rejected, reading, notices }: ReadSample): Omit<Preview, "alphabet"> {
  return {
    accepted: excerpt(accepted),
    rejected: excerpt(rejected),
    longest: longest(accepted),
    reading,
    notices,
  };
}

/** How the box of words is read. */
export function preview(source: TypedSource): Preview {
  const typed = typedSample(source);
  return { ...previewOf(typed), alphabet: typed.alphabet.slice(0, limits.symbols) };
}

export const previewWrong = (source: SampleSource): Omit<Preview, "alphabet"> =>
  previewOf(wrongSample(source));

/** Whether a text that was given as words can be read as a grammar. */
export function isGrammar({ text }: { text: string }): boolean {
  try {
    return readGrammar(text).rules.length > 0;
  } catch (error) {
    if (error instanceof CovergramError) return false;
    throw error;
  }
}

/** The text with more words, in the user's own layout, or undefined if that cannot hold them. */
export function withWords({
  words = "",
  split,
  layout,
  more,
}: TypedSource & { more: readonly Word[] }): string | undefined {
  const longer = addWords(words, more, { split, layout });
  const rewritten =
    longer.startsWith('{"') && typedSample({ words, split, layout }).reading.layout !== "json";
  return rewritten ? undefined : longer;
}
