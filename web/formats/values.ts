// The plain values of the interface. All of them survive JSON and postMessage.

/** A word is an array of symbols. */
export type Word = readonly string[];

export type GrammarSymbol = { readonly terminal: string } | { readonly variable: string };

export interface Rule {
  readonly head: string;
  readonly body: readonly GrammarSymbol[];
}

export interface GrammarData {
  readonly start: string;
  readonly rules: readonly Rule[];
}

/** A grammar that was read from text. */
export interface ReadGrammar extends GrammarData {
  /** Sentences for a person, about what was skipped or may be a slip. Absent if there are none. */
  readonly notices?: readonly string[];
}

export interface Sample {
  readonly accepted: readonly Word[];
  readonly rejected: readonly Word[];
}

/** A node of a derivation tree. `rule` is a position in the grammar's rules. */
export type ParseTree =
  | { readonly terminal: string }
  | { readonly variable: string; readonly rule: number; readonly children: readonly ParseTree[] };

/** A shortest word on which a grammar and a sample, or two grammars, disagree. */
export interface Difference {
  readonly word: Word;
  /** Whether the grammar under test generates the word. */
  readonly generated: boolean;
}
