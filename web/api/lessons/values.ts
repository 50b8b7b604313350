// The plain values of a lesson: a run of questions and answers. All of them survive JSON and postMessage.
//
// A lesson is a function of its options and its answers. An answer is a fact about the language, never
// "yes to question 3", so the list keeps its meaning after an edit, with the other learner, or when a
// later version would have asked other questions.

import type { GrammarData, Rule, Word } from "../../formats/values.ts";
import type { Learner } from "../arguments/options.ts";
import type { SampleInput } from "../synthesis/results.ts";

export interface LessonOptions {
  /** By default frugal, or program if many `questions` are allowed or the hidden teacher is large. */
  readonly learner?: Learner;
  /** What is known beforehand. With a depth, every other word up to that length is rejected. */
  readonly words?: SampleInput & { readonly depth?: number };
  /** Ask only about single words, once one word of the language is known. For the frugal learner. */
  readonly yesNo?: boolean;
  /** LA's longest right side, k. The default is 2. */
  readonly width?: number;
  /** LA's rules are A → a and A → B…C only, as in the paper. It may then stall. */
  readonly strict?: boolean;
  /** LA starts from these rules alone, as in the paper's example of `diag`. */
  readonly conjecture?: Conjecture;
  /** A hidden language, which answers when a turn asks it to `play`. */
  readonly teacher?: GrammarData;
  /** The length up to which the hidden teacher compares. By default it looks as far as it can. */
  readonly depth?: number;
  /** The most questions that may be asked. */
  readonly questions?: number;
  readonly seed?: number;
}

export interface Conjecture {
  readonly grammar: GrammarData;
  /** The context of each variable but the start. */
  readonly variables: readonly ContextVariable[];
}

export type Answer =
  /** Whether a word is in the language; null is "don't know". The word need not have been asked. */
  | { readonly kind: "member"; readonly word: Word; readonly accepted: boolean | null }
  /** "The guess is wrong about this word." `accepted` is the truth. */
  | { readonly kind: "counterexample"; readonly word: Word; readonly accepted: boolean }
  /** "This is my language." It ends the lesson if it is the last answer, and is passed over otherwise. */
  | {
      readonly kind: "confirmed";
      readonly grammar: GrammarData;
      /** The length up to which a hidden teacher compared all words. */
      readonly depth?: number;
    }
  /** "I can't tell whether the guess is right." */
  | { readonly kind: "unsure" };

/** A counterexample may come without its label, which is then the opposite of the guess's. */
export type Reply =
  Answer | { readonly kind: "counterexample"; readonly word: Word; readonly accepted?: undefined };

export interface TurnOptions {
  /** How many further questions the hidden teacher answers: 1 to step, Infinity to finish. */
  readonly play?: number;
  /** Which of LA's events to return. A negative `from` counts from the end. */
  readonly events?: { readonly from: number; readonly count: number };
  /** Whether to return LA's rules as they stand, too. There may be many thousands. */
  readonly raw?: boolean;
  /** False spares the work of choosing the words that come with a guess. */
  readonly examples?: boolean;
  /** Hears of the guess now and then while the hidden teacher plays. */
  readonly onProgress?: (progress: { readonly questions: number; readonly guess: GrammarData }) => void;
  readonly signal?: AbortSignal;
}

export type Question =
  | {
      readonly kind: "member";
      readonly word: Word;
      /** Where several words can be answered at once: `word`, then the others. */
      readonly batch?: readonly Word[];
    }
  /** "Is the guess your language?" A guess with no rules is best put as "Give a word of your language". */
  | ({ readonly kind: "equivalent" } & Examples);

/** Words that would show a wrong grammar to be wrong, few enough to read at a glance. */
export interface Examples {
  /** Words that the grammar generates. */
  readonly generated: readonly Word[];
  /** Words that look like those, and that it leaves out. */
  readonly nearMisses: readonly Word[];
}

/** Two answers that disagree about a word, by position. Flip or remove either to go on. */
export interface Contradiction {
  readonly kind: "contradiction";
  readonly word: Word;
  /** What the earlier one says of the word. */
  readonly accepted: boolean;
  /** "words" is the `words` option. */
  readonly earlier: number | "words";
  readonly later: number;
}

export interface Ending {
  readonly kind: "end";
  /**
   * confirmed: the teacher said yes. settled: nothing is left to ask, and nobody has confirmed the guess.
   * stalled: `word` is a counterexample that adds nothing to LA. limit: `word` would take LA past its limit,
   * or, with no word, the frugal learner has asked as much as it will.
   */
  readonly reason: "confirmed" | "settled" | "stalled" | "limit";
  readonly word?: Word;
}

export interface QuestionCounts {
  readonly member: number;
  readonly equivalent: number;
}

/** Where a lesson stands after its answers. */
export interface Turn {
  readonly learner: Learner;
  readonly next: Question | Contradiction | Ending;
  /** The current guess, simplified. At the end it is the result. */
  readonly guess: GrammarData;
  /** The list to keep: the replies with their labels filled in, then what the hidden teacher played. */
  readonly answers: readonly Answer[];
  readonly questions: QuestionCounts;
  /** Every symbol seen so far. */
  readonly alphabet: readonly string[];
  /** A sentence for a person: why the last word was no counterexample, the contradiction, or the ending. */
  readonly notice?: string;
  /** The length up to which the hidden teacher has compared all words, or was asked to. */
  readonly depth?: number;
  /** Present when the learner is LA. */
  readonly paper?: PaperState;
}

export interface PaperState {
  readonly variables: readonly ContextVariable[];
  /** Candidate rules that still stand, and those struck out. */
  readonly standing: number;
  readonly struck: number;
  readonly eventCount: number;
  readonly events: readonly PaperEvent[];
  readonly raw?: GrammarData;
}

/** A variable of LA stands for the words y that make before·y·after a word of the language. */
export interface ContextVariable {
  readonly variable: string;
  readonly before: Word;
  readonly after: Word;
}

export type PaperEvent = {
  /** Its position among all the events. */
  readonly index: number;
  /** The counterexample. */
  readonly word: Word;
  /** Whether an earlier answer refuted the guess, so that nobody was asked. */
  readonly recalled: boolean;
} & (
  | {
      /** A positive counterexample: one variable for each way to cut a stretch out of the word. */
      readonly kind: "contexts";
      readonly contexts: readonly (ContextVariable & { readonly fresh: boolean })[];
      /** How many candidate rules that adds. */
      readonly added: number;
    }
  | {
      /** A negative counterexample: `diag` descends its derivation tree to a wrong rule. */
      readonly kind: "diagnosis";
      /** The derivation tree in preorder; node 0 is the root. */
      readonly nodes: readonly DerivationNode[];
      readonly probes: readonly Probe[];
      /** Absent while `diag` waits for the answer to its last probe. */
      readonly struck?: { readonly node: number; readonly rule: Rule };
    }
  /** The empty word, which the paper leaves out, is only noted. */
  | { readonly kind: "empty"; readonly accepted: boolean }
);

export type DerivationNode = {
  /** The node derives the counterexample's symbols from `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
  /** Positions in `nodes`. */
  readonly children: readonly number[];
} & ({ readonly terminal: string } | ContextVariable);

/** One question of `diag`: is the node's stretch, put into its variable's context, in the language? */
export interface Probe {
  readonly node: number;
  readonly word: Word;
  /** No sends `diag` down into the node. null is "don't know"; absent while the question is open. */
  readonly accepted?: boolean | null;
  /** Whether the transcript already held the answer. */
  readonly recalled: boolean;
}

/** The variable may stand between `before` and `after`, and so may the word, which it does not derive. */
export interface DeterminismWitness extends ContextVariable {
  readonly word: Word;
}

export interface Determinism {
  /** One with the shortest whole word, if the grammar is not c-deterministic. */
  readonly witness?: DeterminismWitness;
  /** There is no witness up to this length. With too many words it falls short of the depth asked for. */
  readonly checked: number;
}
