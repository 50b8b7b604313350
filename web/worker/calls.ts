// Everything that the page can ask of a worker. A call takes plain data and a `Job`, and returns plain data.
import * as consequences from "./consequences.ts";
import { readExercise } from "./exercise-element.ts";
import * as exercises from "./exercises.ts";
import * as grammarWords from "./grammar-words.ts";
import * as grammars from "./grammars.ts";
import * as inspection from "./inspection.ts";
import type { Job } from "./job.ts";
import * as lessons from "./lessons.ts";
import * as links from "./links.ts";
import { isGrammar, preview, previewWrong, withWords } from "./samples.ts";
import { checkSaved, synthesize } from "./synthesis.ts";
import * as traces from "./traces.ts";

export const calls = {
  preview,
  previewWrong,
  isGrammar,
  withWords,
  checkSaved,
  synthesize,
  readExercise,
  ...consequences,
  ...exercises,
  ...lessons,
  ...links,
  ...grammars,
  ...grammarWords,
  ...inspection,
  ...traces,
};

type Calls = typeof calls;
export type CallName = keyof Calls;
export type Input<Name extends CallName> = Parameters<Calls[Name]>[0];
export type Output<Name extends CallName> = Awaited<ReturnType<Calls[Name]>>;
export type Progress<Name extends CallName> =
  Parameters<Calls[Name]> extends [unknown, Job<infer Reported>] ? Reported : never;
