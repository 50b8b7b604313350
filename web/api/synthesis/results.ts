// What `cover`, `fit` and a grammar's methods take and return.

import type { Sample, Word } from "../../formats/values.ts";
import type { Form, Method } from "../arguments/options.ts";
import type { Grammar } from "../grammars/grammar.ts";
import type { Trace } from "./trace.ts";

/** A string is read as a person would type the word: by characters, or by tokens if it has spaces. */
export type WordInput = string | Word;

/** A list of words stands for accepted words. */
export type SampleInput =
  | readonly WordInput[]
  | { readonly accepted: readonly WordInput[]; readonly rejected?: readonly WordInput[] };

export interface Stoppable {
  /** Stops the work within a few milliseconds. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface Progress {
  /** From 0 to 1. The search may end early, once it has settled. */
  readonly fraction: number;
  /** A better grammar than any before, checked against the sample. */
  readonly grammar?: Grammar;
}

export interface FitOptions extends Stoppable {
  readonly form?: Form;
  readonly lead?: number;
  readonly effort?: number;
  readonly seed?: number;
  readonly trace?: boolean;
  readonly onProgress?: (progress: Progress) => void;
}

export interface CoverOptions extends FitOptions {
  readonly method?: Method;
  /** Up to this length, every other word is rejected. By default, that of the longest accepted word. */
  readonly depth?: number;
}

/** Words whose absence makes the cover larger, and the smaller grammar of the sample with them. */
export interface Omission {
  readonly words: readonly Word[];
  readonly grammar: Grammar;
  /** Otherwise the gain is slight: worth a question, not a claim. */
  readonly likely: boolean;
}

/** A grammar of similar size that agrees with the sample too, and a shortest word that tells it apart. */
export interface Rival {
  readonly grammar: Grammar;
  readonly word: Word;
  /** Whether it is the rival that generates the word. */
  readonly accepts: boolean;
}

/** A listed word that is probably mistyped or mislabelled, and the grammar of the sample without it. */
export interface Suspect {
  readonly word: Word;
  /** Its label in the sample. */
  readonly accepted: boolean;
  readonly grammar: Grammar;
}

export interface Result {
  readonly grammar: Grammar;
  /** The grammar has no unlisted word up to the length of the longest, so the words look like a whole list. */
  readonly complete: boolean;
  /** No pattern was found: the grammar does no more than list the words. */
  readonly onlyLists: boolean;
  /** It is `complete`, and every smaller grammar of its form was tried and has other words. False says nothing. */
  readonly smallest: boolean;
  /** The words of `suspects`. */
  readonly doubtful: readonly Word[];
  readonly suspects: readonly Suspect[];
  /** As it was read, without repeats. */
  readonly sample: Sample;
  /** Undefined for `fit`. */
  readonly depth: number | undefined;
  /** The words of a likely omission. */
  readonly missing: readonly Word[];
  readonly omission?: Omission;
  /** The one whose word is most worth asking about comes first. */
  readonly rivals: readonly Rival[];
  /** What the reader said of the input. */
  readonly notices: readonly string[];
  readonly trace?: Trace;
  /** From the sample having been read, to the final grammar and to the end. */
  readonly ms: { readonly found: number; readonly total: number };
}
