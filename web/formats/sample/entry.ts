// What every layout hands on: a word still as text, with its label.

import type { Layout } from "../reading.ts";
import { positionOf, type Span } from "../source.ts";
import { cited } from "../symbols.ts";
import type { Word } from "../values.ts";

export interface Entry {
  readonly span: Span;
  readonly accepted: boolean;
  /** Present where the layout itself tells the symbols apart. */
  readonly symbols?: Word;
}

export interface Found {
  readonly layout: Layout;
  readonly entries: readonly Entry[];
  readonly notices: readonly string[];
}

/** Reads lines in one layout, or declines. With `insist` the user has named the layout, so doubts don't count. */
export type LayoutReader = (lines: readonly Span[], override: { insist: boolean }) => Found | undefined;

export const skipped = (line: Span, reason: string): string =>
  `Line ${positionOf(line).line}, ${cited(line.text)}, was skipped as ${reason}.`;

/** At most 400 items, evenly spread: enough to judge the style of a long list. */
export function spread<Item>(items: readonly Item[]): readonly Item[] {
  const stride = Math.ceil(items.length / 400);
  return stride <= 1 ? items : items.filter((_, at) => at % stride === 0);
}

export const lettersOf = (texts: readonly string[]): Set<string> =>
  new Set(texts.flatMap((text) => text.slice(0, 200).match(/\p{L}/gu) ?? []));

/** Words over a handful of letters, as in a course on formal languages; English never passes for these. */
export const isFormal = (letters: ReadonlySet<string>): boolean => letters.size <= 5;
