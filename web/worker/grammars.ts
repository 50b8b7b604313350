// Calls about a grammar that a person writes: reading it, and holding it to a sample.
import { limits } from "../formats/limits.ts";
import { readGrammar } from "../formats/read-grammar.ts";
import type { Difference } from "../formats/values.ts";
import type { Job } from "./job.ts";
import { turnOf } from "./lesson-of.ts";
import { grammarOf, packGrammar } from "./packed.ts";
import { longest, sampleOf, type WholeSample } from "./sample-of.ts";
import type { LessonSource, PackedGrammar, SampleSource } from "./sources.ts";

const FURTHER = 4;

export interface Written {
  readonly grammar: PackedGrammar;
  /** What the reader said of the text. */
  readonly notices: readonly string[];
}

/** The alphabet, if there is one, tells how the text's terminals are cut. */
export async function readRules({
  text,
  alphabet,
}: {
  text: string;
  alphabet?: readonly string[];
}): Promise<Written> {
  const read = readGrammar(text, { alphabet });
  return { grammar: packGrammar(read), notices: read.notices ?? [] };
}

/** A hidden teacher's answers are not in the run, so its lesson is replayed for them. */
async function everythingKnown(source: LessonSource, signal: AbortSignal): Promise<WholeSample> {
  if (source.teacher === undefined) return sampleOf(source);
  const { answers } = await turnOf(source, { signal });
  return sampleOf({ answers });
}

export interface CopyCheck {
  readonly words: number;
  readonly depth: number | undefined;
  /** A shortest word on which the copy and the sample disagree. */
  readonly difference?: Difference;
}

export async function checkCopy(
  input: { copy: string; sample: LessonSource },
  { signal }: Job,
): Promise<CopyCheck> {
  const { accepted, rejected, depth } = await everythingKnown(input.sample, signal);
  const difference = await (await grammarOf(input.copy)).check({ accepted, rejected }, depth, { signal });
  return { words: accepted.length + rejected.length, depth, difference };
}

/** `generated` is about the copy. */
export async function compareCopy(
  input: { copy: string; grammar: string; sample: SampleSource },
  { signal }: Job,
): Promise<{ depth: number; difference?: Difference }> {
  const sample = sampleOf(input.sample);
  const depth = Math.min((sample.depth ?? longest(sample.accepted)) + FURTHER, limits.wordLength);
  const [copy, found] = [await grammarOf(input.copy), await grammarOf(input.grammar)];
  return { depth, difference: await copy.compare(found, depth, { signal }) };
}
