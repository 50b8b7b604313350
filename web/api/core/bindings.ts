// The WebAssembly module's functions, and the core's values as wasm/convert.hpp copies them.
import type { AntEventOf, LeftOut } from "../synthesis/trace.ts";
import type { LessonBindings } from "./lesson-bindings.ts";

/** Each code unit is a terminal's number. */
export type CoreWord = string;

/** Variable 0 starts. In a body, a terminal is its number and variable v is -1 - v. */
export interface CoreRule {
  readonly head: number;
  readonly body: readonly number[];
}

export interface CoreGrammar {
  readonly rules: readonly CoreRule[];
}

export interface CoreSample {
  readonly accepted: readonly CoreWord[];
  readonly rejected: readonly CoreWord[];
  readonly depth: number | undefined;
}

export interface CoreDifference {
  readonly word: CoreWord;
  readonly generated: boolean;
}

/** A leftmost derivation. */
export type CoreTree = readonly { readonly rule: number }[];

export interface CoreParse {
  readonly found: { readonly trees: readonly CoreTree[]; readonly more: boolean };
  readonly failure?: { readonly at: number; readonly expected: CoreWord; readonly complete: boolean };
}

export interface Handle {
  delete(): void;
}

export interface CoreJob<Result> extends Handle {
  /** True once the result is there. */
  step(): boolean;
  result(): Result;
}

export interface CoreParser extends Handle {
  accepts(word: CoreWord): boolean;
}

export interface CoreSynthesisOptions {
  readonly method: number;
  readonly form: number;
  readonly lead: number;
  readonly effort: number;
  readonly seed: number;
  readonly report: boolean;
  readonly trace: boolean;
}

export type CoreAntEvent = AntEventOf<CoreWord, number, CoreRule>;

export interface CoreOutcome {
  /** A position in the core's `Ending`. */
  readonly ending: number;
  readonly findings: {
    readonly grammar: CoreGrammar;
    readonly omission?: { words: CoreWord[]; grammar: CoreGrammar; likely: boolean };
    readonly rivals: readonly { grammar: CoreGrammar; word: CoreWord; accepts: boolean }[];
  };
  readonly trace: { readonly events: readonly CoreAntEvent[]; readonly leftOut: LeftOut };
}

export interface CoreSynthesis extends Handle {
  /** A position in the core's `Step`. */
  step(): number;
  fraction(): number;
  checked(): { grammar: CoreGrammar; moment: number };
  outcome(): CoreOutcome;
}

export interface Core extends LessonBindings {
  parser(grammar: CoreGrammar): CoreParser;
  listWords(
    grammar: CoreGrammar,
    range: { from: number; depth: number; limit: number | undefined },
  ): CoreJob<{ words: CoreWord[]; exhausted: boolean }>;
  countWords(grammar: CoreGrammar, depth: number): CoreJob<number[]>;
  parse(grammar: CoreGrammar, word: CoreWord, mostTrees: number): CoreJob<CoreParse>;
  compare(
    tested: CoreGrammar,
    other: CoreGrammar,
    depth: number,
  ): CoreJob<{ difference?: CoreDifference; sameUpTo: number }>;
  check(grammar: CoreGrammar, sample: CoreSample): CoreJob<CoreDifference | undefined>;
  findNeeds(grammar: CoreGrammar, words: readonly CoreWord[]): CoreJob<number[][]>;
  synthesis(sample: CoreSample, options: CoreSynthesisOptions): CoreSynthesis;
  readonly mostAntSymbols: number;
  readonly mostAntNeighbours: number;
}
