// What the writers share: quoting, and the choice of a spelling that reads back.
//
// The reader forgives much, so a bare spelling can mislead it: `S → a .` seems to end in a full stop.
// Instead of repeating its rules, a writer tries its spellings from the plainest to the safest,
// and keeps the first that the reader gives back unchanged.
import { CovergramError } from "../errors.ts";
import { limits } from "../limits.ts";
import { type Table, tableOf } from "./layout.ts";
import { readNotation } from "./notation.ts";

export type Writer = (table: Table, terminals: ReadonlySet<string>) => string;

/** A run is written in the order of its symbols, whatever the order of its rules. */
const contentOf = (table: Table): string =>
  JSON.stringify(
    [...table].map(([head, bodies]) => [head, bodies.map((body) => JSON.stringify(body)).sort()]),
  );

function readsBack(text: string, table: Table): boolean {
  try {
    return contentOf(tableOf(readNotation({ text, source: text, offset: 0 }))) === contentOf(table);
  } catch (error) {
    if (error instanceof CovergramError) return false;
    throw error;
  }
}

/** The last spelling is safe whatever the symbols are. */
export function firstFaithful<Choice>(
  table: Table,
  choices: readonly Choice[],
  write: (choice: Choice) => string,
): string {
  const isTooLargeToRead = [...table.values()].flat().length > limits.rules;
  for (const choice of choices.slice(0, -1)) {
    const text = write(choice);
    if (isTooLargeToRead || text.length > limits.bytes || readsBack(text, table)) return text;
  }
  return write(choices.at(-1) as Choice);
}

export const same = (text: string): string => text;
export const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
export const doubleQuoted = (symbol: string): string =>
  JSON.stringify(symbol).replace(/[\p{Cc}\u2028\u2029]/gu, unicodeEscape);
