// An exercise and a student's work on it, as a link keeps them (docs/exercises.md).
import * as v from "valibot";

/** The stages of feedback, in the order in which a student opens them. */
export const stages = ["verdict", "words", "rule", "repair"] as const;
export type Stage = (typeof stages)[number];

export interface Exercise {
  /** The student writes a grammar for the task, or discovers the language by asking. */
  readonly kind?: "write" | "discover";
  readonly task?: string;
  /** The language, as it was typed. */
  readonly solution: string;
  readonly solutionKind?: "grammar" | "regex";
  readonly form?: "chomsky" | "greibach";
  readonly unambiguous?: boolean;
  readonly maxRules?: number;
  /** The last stage that a student may open. */
  readonly feedback?: Stage;
}

/** One of the two questions, as it was typed: is this word in the language, and is this its grammar? */
export interface Query {
  readonly kind: "word" | "grammar";
  readonly text: string;
  /** The last stage of feedback that was opened. */
  readonly seen?: Stage;
}

/** It holds no verdicts: they are worked out again, so that a link cannot claim one. */
export interface Work {
  /** The grammar in the box. */
  readonly draft?: string;
  readonly queries?: readonly Query[];
}

export const exerciseSchema = v.object({
  kind: v.optional(v.picklist(["write", "discover"], "write or discover")),
  task: v.optional(v.string()),
  solution: v.string(),
  solutionKind: v.optional(v.picklist(["grammar", "regex"], "grammar or regex")),
  form: v.optional(v.picklist(["chomsky", "greibach"], "chomsky or greibach")),
  unambiguous: v.optional(v.boolean("1 or 0")),
  maxRules: v.optional(v.pipe(v.number("a whole number"), v.integer("a whole number"))),
  feedback: v.optional(v.picklist(stages, `one of ${stages.join(", ")}`)),
}) satisfies v.GenericSchema<unknown, Exercise>;

export const workSchema = v.object({
  draft: v.optional(v.string()),
  queries: v.optional(
    v.array(
      v.object({
        kind: v.picklist(["word", "grammar"]),
        text: v.string(),
        seen: v.optional(v.picklist(stages)),
      }),
    ),
  ),
}) satisfies v.GenericSchema<unknown, Work>;
