// How a text was read as words: what a reader reports, and what a user may override.
import type { Sample } from "./values.ts";

export const splits = ["characters", "tokens"] as const;
export const layouts = ["lines", "list", "signed", "sections", "table", "abbadingo", "json"] as const;

/** What a symbol is: one character, or whatever stands between spaces. */
export type Split = (typeof splits)[number];

/** Where the words stand in the text. The first two have no labels. */
export type Layout = (typeof layouts)[number];

export interface Reading {
  readonly layout: Layout;
  readonly split: Split;
}

/** The symbols of the run that a text belongs to. The text may still bring new ones. */
export interface InAlphabet {
  readonly alphabet?: readonly string[];
}

/** What is known in advance about a list of words. */
export type Override = Partial<Reading> & InAlphabet;

export interface ReadSample extends Sample {
  readonly reading: Reading;
  /** Sentences for a person, about what was skipped and what could have been read another way. */
  readonly notices: readonly string[];
}
