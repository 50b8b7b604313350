// The sizes of input that every method copes with, and the refusal of anything larger.
import { CovergramError, type Position } from "./errors.ts";

export const limits = {
  bytes: 5 * 2 ** 20,
  words: 100_000,
  wordLength: 1000,
  symbols: 1000,
  rules: 200_000,
} as const;

export type Limit = keyof typeof limits;

const count = (limit: Limit): string => String(limits[limit]).replace(/\d{3}$/, ",$&");

const refusals: Record<Limit, string> = {
  bytes: "The text is larger than the limit of 5 MB. Use a part of it.",
  words: `There are more words than the limit of ${count("words")}. Keep the shortest ones.`,
  wordLength: `A word is longer than the limit of ${count("wordLength")} symbols. Leave it out, or put each word on its own line.`,
  symbols: `There are more distinct symbols than the limit of ${count("symbols")}. If whole words were taken for symbols, choose the split “characters”.`,
  rules: `The grammar has more rules than the limit of ${count("rules")}.`,
};

/** Refuses a size past the limit. `where` runs only then, because finding a position takes a pass over the text. */
export function checkLimit(limit: Limit, size: number, where?: () => Position): void {
  if (size > limits[limit]) throw new CovergramError("limit", refusals[limit], where?.());
}

export function checkTextSize(text: string): void {
  checkLimit("bytes", text.length);
  // A UTF-16 code unit takes at most three bytes of UTF-8.
  if (3 * text.length > limits.bytes) checkLimit("bytes", new TextEncoder().encode(text).length);
}
