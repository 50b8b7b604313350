// What the gallery is made of. An entry holds input only: its grammar is computed when it is opened.
import type { SavedRun } from "../../api/links/saved-run.ts";

export type Entry = SavedRun & { readonly title: string; readonly note: string };

export interface Shelf {
  readonly heading: string;
  readonly entries: readonly Entry[];
}

/** As `played`: the hidden teacher has answered everything. */
export const TO_THE_END = 1_000_000;

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** The words over a and b, from length 1 to the depth, that pass a test. */
export function wordsOverAB(depth: number, test: (word: string) => boolean): string {
  const ofLength = (length: number): string[] =>
    length === 0 ? [""] : ofLength(length - 1).flatMap((word) => [`${word}a`, `${word}b`]);
  return range(1, depth).flatMap(ofLength).filter(test).join(" ");
}

/** The words up to the depth that three counts of at least 1 spell, shortest first. */
export function wordsOfCounts(
  depth: number,
  spell: (i: number, j: number, k: number) => string | false,
): string {
  const counts = range(1, depth);
  const words = counts.flatMap((i) => counts.flatMap((j) => counts.flatMap((k) => spell(i, j, k) || [])));
  return words
    .filter(({ length }) => length <= depth)
    .sort((a, b) => a.length - b.length)
    .join(" ");
}

export const occurrences = (word: string, letter: string): number => word.split(letter).length - 1;
