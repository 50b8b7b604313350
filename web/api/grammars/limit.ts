// The size past which marking, converting or analysing a grammar would take more than some seconds.

import { CovergramError } from "../../formats/errors.ts";
import type { GrammarData } from "../../formats/values.ts";

/** The cover of 100,000 ordinary words has about half of it. */
const largestOfAll = 1_000_000;
/** Simplifying can take quadratic time, and the search gains little on a large grammar. */
export const largestToShrink = 5000;

/** The sum over the rules of 1 + the length of the right side. */
export const sizeOf = ({ rules }: GrammarData): number =>
  rules.reduce((total, { body }) => total + 1 + body.length, 0);

export function checkSize(grammar: GrammarData, largest = largestOfAll): void {
  if (sizeOf(grammar) <= largest) return;
  const message = `The grammar has more than ${largest.toLocaleString("en")} symbols in its rules, which is too many for this.`;
  throw new CovergramError("limit", message);
}
