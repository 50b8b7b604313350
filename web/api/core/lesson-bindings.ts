// The core's side of a lesson. Enumerations are positions in the lists here.
import type { CoreGrammar, CoreJob, CoreRule, CoreSample, CoreWord, Handle } from "./bindings.ts";

export const answerKinds = ["member", "counterexample", "confirmed", "unsure"] as const;
export const promptKinds = ["member", "equivalent", "confirmed", "settled", "stalled", "limit"] as const;

export interface CoreAnswer {
  readonly about: number;
  readonly word: CoreWord;
  readonly accepted?: boolean | null;
}

export interface CoreContext {
  readonly before: CoreWord;
  readonly after: CoreWord;
}

export interface CoreLessonOptions {
  readonly learner: number;
  readonly words: CoreSample;
  /** 1 for yes/no only. */
  readonly questions: number;
  readonly shape: { readonly width: number | undefined; readonly strict: boolean };
  readonly conjecture: { grammar: CoreGrammar; variables: CoreContext[] } | undefined;
  readonly teacher: CoreGrammar | undefined;
  readonly depth: number | undefined;
  readonly seed: number;
}

export interface CoreExchange {
  readonly prompt: { readonly wants: number; readonly word: CoreWord };
  readonly answers: readonly CoreAnswer[];
  readonly contradiction?: { word: CoreWord; accepted: boolean; earlier: number; later: number };
  readonly needless: boolean;
  readonly checked: number;
}

export interface CoreShownGuess {
  readonly grammar: CoreGrammar;
  readonly examples: { readonly generated: CoreWord[]; readonly nearMisses: CoreWord[] };
}

export interface CoreDiagnosis {
  readonly kind: "diagnosis";
  readonly word: CoreWord;
  readonly tree: readonly { symbol: number; from: number; to: number; children: number[] }[];
  readonly probes: readonly { node: number; word: CoreWord; recalled: boolean; accepted?: boolean }[];
  readonly node: number;
  readonly wrong?: CoreRule;
}

export interface CorePaperEvent {
  readonly recalled: boolean;
  readonly step:
    | { kind: "contexts"; word: CoreWord; variables: number[]; firstFresh: number; added: number }
    | CoreDiagnosis
    | { kind: "empty"; accepted: boolean };
}

export interface CorePaperReport {
  readonly variables: readonly CoreContext[];
  readonly standing: number;
  readonly struck: number;
  readonly eventCount: number;
  readonly firstEvent: number;
  readonly events: readonly CorePaperEvent[];
  readonly raw?: CoreGrammar;
  readonly hasEmptyWord: boolean;
}

export interface CoreLesson extends Handle {
  rewind(keep: number): number;
  report(request: { from: number; count: number; raw: boolean }): CorePaperReport | undefined;
}

export interface LessonBindings {
  lesson(options: CoreLessonOptions): CoreLesson;
  hear(lesson: CoreLesson, replies: readonly CoreAnswer[], play: number): CoreJob<CoreExchange>;
  show(lesson: CoreLesson): CoreJob<CoreShownGuess>;
  checkDeterminism(
    grammar: CoreGrammar,
    depth: number,
  ): CoreJob<{ witness?: CoreContext & { variable: number; word: CoreWord }; checked: number }>;
  readonly mostPaperVariables: number;
  readonly mostPaperRules: number;
  readonly longestPaperCounterexample: number;
}
