// Calls about a grammar that a person writes: reading it, rewriting it, and holding it to a sample.

import { check } from "../api/grammars/check.ts";
import { Grammar } from "../api/grammars/grammar.ts";
import type { NormalForm, Useless } from "../api/grammars/values.ts";
import { terminalsOf } from "../formats/grammar/size.ts";
import { limits } from "../formats/limits.ts";
import { readGrammar } from "../formats/read-grammar.ts";
import type { Difference, ReadGrammar } from "../formats/values.ts";
import { writeGrammar } from "../formats/write-grammar.ts";
import type { Job } from "./job.ts";
import { turnOf, typedFor } from "./lesson-of.ts";
import { grammarOf, packGrammar } from "./packed.ts";
import { sampleOf, type WholeSample } from "./sample-of.ts";
import type { LessonSource, PackedGrammar } from "./sources.ts";

export interface Written {
  readonly grammar: PackedGrammar;
  /** What the reader said of the text. */
  readonly notices: readonly string[];
  readonly useless: Useless;
}

/** A grammar most of whose symbols are new is about other words, and the alphabet says nothing of how to cut it. */
function readIn(text: string, alphabet: readonly string[] | undefined): ReadGrammar {
  const read = readGrammar(text, { alphabet });
  const terminals = terminalsOf(read);
  const known = terminals.filter((symbol) => alphabet?.includes(symbol) ?? true);
  return 2 * known.length >= terminals.length ? read : readGrammar(text);
}

/** The alphabet, if there is one, tells how the text's terminals are cut. */
export async function readRules({
  text,
  alphabet,
}: {
  text: string;
  alphabet?: readonly string[];
}): Promise<Written> {
  const read = readIn(text, alphabet);
  const useless = (await Grammar.from(read)).useless();
  return { grammar: packGrammar(read), notices: read.notices ?? [], useless };
}

export type Rewriting = NormalForm | "smaller";

export interface Rewritten {
  readonly grammar: PackedGrammar;
  /** For the editor. Absent if it has more rules than the editor takes. */
  readonly text?: string;
  /** The length up to which the words were compared. A normal form has the same words by construction. */
  readonly depth?: number;
}

/** null if no smaller grammar was found. */
export async function rewrite(
  input: { grammar: string; rewriting: Rewriting },
  { signal }: Job,
): Promise<Rewritten | null> {
  const own = await grammarOf(input.grammar);
  const found: { grammar: Grammar; depth?: number } | undefined =
    input.rewriting === "smaller"
      ? await own.smaller({ signal })
      : { grammar: await own.inForm(input.rewriting, { signal }) };
  if (!found) return null;
  const { grammar, depth } = found;
  const text = grammar.rules.length > limits.rules ? undefined : writeGrammar(grammar);
  return { grammar: packGrammar(grammar), text, depth };
}

/** A hidden teacher's answers are not in the run, so its lesson is replayed for them. */
async function everythingKnown(source: LessonSource, signal: AbortSignal): Promise<WholeSample> {
  if (source.teacher === undefined) return sampleOf(source);
  const { answers } = await turnOf(source, { examples: false, signal });
  return sampleOf({ ...typedFor(source), answers });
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

export interface Comparison {
  readonly depth: number;
  /** `generated` is about the copy. */
  readonly difference?: Difference;
}

export async function compareCopy(
  input: { copy: string; grammar: string },
  { signal }: Job,
): Promise<Comparison> {
  const { depth, missing, surplus } = await check(JSON.parse(input.copy), JSON.parse(input.grammar), {
    signal,
  });
  const generated = surplus !== null && surplus.length <= (missing?.length ?? Number.POSITIVE_INFINITY);
  const word = generated ? surplus : missing;
  return { depth, difference: word ? { word, generated } : undefined };
}
