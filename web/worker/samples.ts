// Calls about the words that the user typed.
import type { Reading } from "../formats/reading.ts";
import type { Word } from "../formats/values.ts";
import { addWords } from "../formats/write-sample.ts";
import { longest, typedSample } from "./sample-of.ts";
import type { TypedSource } from "./sources.ts";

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
  readonly reading: Reading;
  readonly notices: readonly string[];
}

const excerpt = (words: readonly Word[]): Excerpt => ({
  first: words.slice(0, PREVIEW_WORDS),
  total: words.length,
});

/** How a box of text is read. */
export function preview(source: TypedSource): Preview {
  const { accepted, rejected, reading, notices } = typedSample(source);
  return {
    accepted: excerpt(accepted),
    rejected: excerpt(rejected),
    longest: longest(accepted),
    reading,
    notices,
  };
}

/** The text with more words, in the user's own layout. */
export function withWords({
  words = "",
  split,
  layout,
  more,
}: TypedSource & { more: readonly Word[] }): string {
  return addWords(words, more, { split, layout });
}
