// Calls that run a method again and return what it did, for the steppers. A seed gives the same run.
import type { Ending, PaperEvent } from "../api/lessons/values.ts";
import type { AntTrace } from "../api/synthesis/trace.ts";
import type { Job } from "./job.ts";
import { turnOf } from "./lesson-of.ts";
import { packGrammar } from "./packed.ts";
import type { LessonSource, PackedGrammar, SynthesisSource } from "./sources.ts";
import { synthesisOf } from "./synthesis.ts";

/** LA can have thousands of counterexamples. These many are looked at from the start, and from the end. */
const FIRST_EVENTS = 600;
const LAST_EVENTS = 12;
/** After a word that brings new variables, the first few diagnoses stand for the rest. */
const DIAGNOSES_KEPT = 12;

export interface AntRun extends AntTrace {
  /** The events leave it out, as the paper does. */
  readonly hasEmptyWord: boolean;
}

export async function traceAnts(source: SynthesisSource, { signal }: Job): Promise<AntRun> {
  const { trace, sample } = await synthesisOf(source, { trace: true, signal });
  return { ...(trace as AntTrace), hasEmptyWord: sample.accepted.some((word) => word.length === 0) };
}

export interface PaperResult {
  readonly reason: Ending["reason"];
  readonly grammar: PackedGrammar;
  /** How many candidate rules were never struck out. The grammar is these, simplified. */
  readonly standing: number;
  /** The length up to which a hidden teacher compared. */
  readonly depth?: number;
  readonly notice?: string;
}

export interface PaperRun {
  readonly events: readonly PaperEvent[];
  /** Present once the lesson has ended. */
  readonly result?: PaperResult;
}

export async function traceLesson(source: LessonSource, { signal }: Job): Promise<PaperRun> {
  const turnWith = (from: number, count: number) =>
    turnOf(source, { events: { from, count }, examples: false, signal });
  const first = (await turnWith(0, FIRST_EVENTS)).paper?.events ?? [];
  const { paper, next, guess, depth, notice } = await turnWith(-LAST_EVENTS, LAST_EVENTS);
  const { events: last = [], standing = 0 } = paper ?? {};
  const telling = first.filter((_, at) =>
    first.slice(Math.max(0, at - DIAGNOSES_KEPT), at + 1).some(({ kind }) => kind === "contexts"),
  );
  const events = [...telling.filter(({ index }) => index < (last[0]?.index ?? 0)), ...last];
  if (next.kind !== "end") return { events };
  return { events, result: { reason: next.reason, grammar: packGrammar(guess), standing, depth, notice } };
}
