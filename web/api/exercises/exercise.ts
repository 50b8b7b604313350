// An exercise and a student's work on it, as a link keeps them (docs/exercises.md).
import * as v from "valibot";
import type { Requirements } from "../grammars/values.ts";
import { type Stage, stages } from "./stages.ts";

export interface Exercise extends Requirements {
  /** The student writes a grammar for the task, or discovers the language by asking. */
  readonly kind?: "write" | "discover";
  readonly task?: string;
  /** The language, as it was typed. */
  readonly solution: string;
  readonly solutionKind?: "grammar" | "regex";
  /** The last stage that a student may open. By default, all of them. */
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

const whole = "a whole number from 1";

/** A failed check's message says what was expected. */
/** @internal */
export const exerciseFields = {
  kind: v.picklist(["write", "discover"], "write or discover"),
  task: v.string(),
  solution: v.string(),
  solutionKind: v.picklist(["grammar", "regex"], "grammar or regex"),
  form: v.picklist(["chomsky", "greibach", "regular"], "chomsky, greibach or regular"),
  unambiguous: v.boolean("1 or 0"),
  maxRules: v.pipe(v.number(whole), v.integer(whole), v.minValue(1, whole)),
  feedback: v.picklist(stages, "verdict, words, rule or repair"),
};

/** @internal */
export const exerciseSchema = v.required(v.partial(v.object(exerciseFields)), [
  "solution",
]) satisfies v.GenericSchema<unknown, Exercise>;

/** @internal */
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
