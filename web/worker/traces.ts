// Calls that run a method again and return what it did, for the steppers. A seed gives the same run.
import type { PaperEvent } from "../api/lessons/values.ts";
import type { AntTrace } from "../api/synthesis/trace.ts";
import type { Job } from "./job.ts";
import { turnOf } from "./lesson-of.ts";
import type { LessonSource, SynthesisSource } from "./sources.ts";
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

export async function traceLesson(source: LessonSource, { signal }: Job): Promise<PaperEvent[]> {
  const range = async (from: number, count: number): Promise<readonly PaperEvent[]> =>
    (await turnOf(source, { events: { from, count }, signal })).paper?.events ?? [];
  const first = await range(0, FIRST_EVENTS);
  const last = await range(-LAST_EVENTS, LAST_EVENTS);
  const telling = first.filter((_, at) =>
    first.slice(Math.max(0, at - DIAGNOSES_KEPT), at + 1).some(({ kind }) => kind === "contexts"),
  );
  return [...telling.filter(({ index }) => index < (last[0]?.index ?? 0)), ...last];
}
