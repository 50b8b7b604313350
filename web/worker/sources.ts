// The forms in which large things cross between the page and its workers.
//
// Copying a string takes next to no time, while copying 100,000 arrays would stall the main thread.
// So a sample crosses as the text it was read from, and a grammar as JSON.

import type { SavedRun } from "../api/links/saved-run.ts";
import type { GrammarData } from "../formats/values.ts";

export const sampleFields = [
  "words",
  "wrong",
  "split",
  "layout",
  "task",
  "decide",
  "depth",
  "answers",
  "omitted",
] as const;
export const synthesisFields = ["method", "form", "lead", "effort", "seed"] as const;
export const lessonFields = [
  ...sampleFields,
  ...(["learner", "yesNo", "strict", "width", "seed", "conjecture"] as const),
  ...(["teacher", "teacherKind", "teacherDepth", "handOver", "played"] as const),
] as const;

/** `sampleOf` reads it. */
export type SampleSource = Pick<SavedRun, (typeof sampleFields)[number]>;
export type SynthesisSource = SampleSource & Pick<SavedRun, (typeof synthesisFields)[number]>;
/** One box of text. */
export type TypedSource = Pick<SavedRun, "words" | "split" | "layout">;
/** `turnOf` replays it. */
export type LessonSource = Pick<SavedRun, (typeof lessonFields)[number]>;

/** `grammarOf` unpacks it. */
export interface PackedGrammar {
  readonly json: string;
  /** The first rules, to draw: all of them, unless there are fewer here than `rules`. */
  readonly excerpt: GrammarData;
  readonly rules: number;
  readonly size: number;
  readonly alphabet: readonly string[];
}

export function pick<Field extends keyof SavedRun>(
  run: SavedRun,
  fields: readonly Field[],
): Pick<SavedRun, Field> {
  return Object.fromEntries(fields.map((field) => [field, run[field]])) as Pick<SavedRun, Field>;
}
