// What a grammar's methods and `check` take and return.

import type { GrammarData, ParseTree, Rule, Word } from "../../formats/values.ts";
import type { Stoppable } from "../synthesis/results.ts";
import type { Grammar } from "./grammar.ts";

export interface WordsOptions extends Stoppable {
  /** The shortest length; 0 by default. */
  readonly from?: number;
  /** The longest length; by default 1,000 more than `from`. */
  readonly depth?: number;
  readonly limit?: number;
}

export interface RandomWordsOptions extends Stoppable {
  /** The shortest length; 0 by default. */
  readonly from?: number;
  /** The longest length; by default 20 more than the shortest word's, or more if those words are too few. */
  readonly depth?: number;
  readonly seed?: number;
}

export type TreeNode = {
  /** The node derives the word's symbols from `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
  /** Positions in the list. */
  readonly children: readonly number[];
} & ({ readonly terminal: string } | { readonly variable: string; readonly rule: number });

/** A derivation tree's nodes in preorder. Unlike a nested tree, it survives postMessage at any depth. */
export type FlatTree = readonly TreeNode[];

export interface Failure {
  /** The length of the longest prefix that some word of the language begins with. */
  readonly at: number;
  /** The symbols that can follow that prefix. */
  readonly expected: readonly string[];
  /** Whether that prefix is itself a word of the language. */
  readonly complete: boolean;
}

export interface Parse<Tree = ParseTree> {
  readonly accepted: boolean;
  readonly trees: readonly Tree[];
  /** There are other trees: past the limit, or too large to spell out. */
  readonly more: boolean;
  readonly failure?: Failure;
}

export interface Useless {
  /** The grammar has no words at all. */
  readonly empty: boolean;
  /** Variables that derive no word. */
  readonly unproductive: readonly string[];
  /** Variables that no derivation from the start holds. */
  readonly unreachable: readonly string[];
}

export interface AmbiguousWord {
  readonly word: Word;
  /** Two, unless they are too large to spell out. */
  readonly trees: readonly FlatTree[];
}

export interface Ambiguity {
  /** No word up to this length has two trees. */
  readonly depth: number;
  /** A shortest word that has. */
  readonly witness?: AmbiguousWord;
}

export interface Smaller {
  readonly grammar: Grammar;
  /** It has the same words up to this length, and on a sample of longer ones. */
  readonly depth: number;
}

export interface CykTable {
  readonly word: Word;
  readonly accepted: boolean;
  /** The grammar that the table is about, which is in Chomsky form. */
  readonly grammar: Grammar;
  readonly converted: boolean;
  /** `cells[n - 1][from]` holds the variables that derive the n symbols from that position on. */
  readonly cells: readonly (readonly (readonly string[])[])[];
}

export type NormalForm = "chomsky" | "greibach";
export type RequiredForm = NormalForm | "regular";

/** What an exercise asks for besides the language. */
export interface Requirements {
  readonly form?: RequiredForm;
  readonly unambiguous?: boolean;
  readonly maxRules?: number;
}

export interface CheckOptions extends Requirements, Stoppable {
  /** The solution's text is a regular expression. */
  readonly regex?: boolean;
  /** Also look for the fault and the repair. */
  readonly repair?: boolean;
}

/** A requirement that the grammar fails. The message is a sentence for its author. */
export type Unmet = { readonly message: string } & (
  | { readonly kind: "form"; readonly form: RequiredForm; readonly rule: number }
  | ({ readonly kind: "ambiguous" } & AmbiguousWord)
  | { readonly kind: "rules"; readonly rules: number; readonly most: number }
);

/** The rule at that position becomes `to`. Without a position `to` is added, and without `to` the rule goes. */
export interface Edit {
  readonly rule: number | null;
  readonly to: Rule | null;
}

/** Where to look: at a rule, or without one at a variable that lacks a rule. */
export interface Fault {
  readonly variable: string;
  readonly rule: number | null;
}

/** Plain data. Every `rule` is a position in the rules of the grammar that was checked. */
export interface Verdict {
  /** The same words, and no requirement unmet. */
  readonly passed: boolean;
  readonly same: boolean;
  /** All words were compared up to this length. */
  readonly depth: number;
  /** How many longer words were compared, and the length of the longest. */
  readonly sampled: { readonly words: number; readonly longest: number };
  /** A word of the solution that the grammar lacks. If it is no longer than `depth`, it is a shortest one. */
  readonly missing: Word | null;
  /** Likewise, a word that the grammar should not generate. */
  readonly surplus: Word | null;
  readonly surplusTree: FlatTree | null;
  readonly unmet: readonly Unmet[];
  readonly fault: Fault | null;
  /** The grammar after the fewest edits found, with its own names. */
  readonly repair: GrammarData | null;
  readonly edits: readonly Edit[];
}
