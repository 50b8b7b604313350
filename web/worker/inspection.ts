// Calls that look into one grammar, given as JSON.

import type { Determinism } from "../api/lessons/values.ts";
import type { Failure } from "../api/synthesis/results.ts";
import { limits } from "../formats/limits.ts";
import { readGrammar } from "../formats/read-grammar.ts";
import type { Difference, Word } from "../formats/values.ts";
import { readWord, writeWord } from "../formats/word.ts";
import { type GrammarFormat, writeGrammar } from "../formats/write-grammar.ts";
import type { Job } from "./job.ts";
import { grammarOf, packGrammar } from "./packed.ts";
import { longest, sampleOf } from "./sample-of.ts";
import type { PackedGrammar, SampleSource } from "./sources.ts";
import { flatten, type TreeNode } from "./trees.ts";

export * from "./grammars.ts";

const MOST_TREES = 10;
/** The tester opens on the last of this many words: long enough for a tree worth seeing. */
const OPENING_WORDS = 4;
const LENGTHS_LISTED = 8;
const WORDS_PER_LENGTH = 8;
const WORDS_OF_OPEN_LENGTH = 200;
/** Where `counts` stops counting. */
const UNCOUNTABLE = 2 ** 31 - 1;
/** How far past the sample a copy is compared with the grammar that was found. */
const FURTHER = 4;

export interface Test {
  readonly word: Word;
  /** The word as it could be typed. */
  readonly text: string;
  readonly trees: readonly (readonly TreeNode[])[];
  readonly more: boolean;
  readonly failure?: Failure;
}

/** Without a text, tests one of the grammar's own words. */
export async function testWord(input: { grammar: string; text?: string }, { signal }: Job): Promise<Test> {
  const grammar = await grammarOf(input.grammar);
  const word =
    input.text === undefined
      ? ((await grammar.words({ limit: OPENING_WORDS, signal })).at(-1) ?? [])
      : readWord(input.text, grammar.terminals);
  const { trees, more, failure } = await grammar.parse(word, { limit: MOST_TREES, signal });
  return { word, text: writeWord(word, grammar.terminals), trees: trees.map(flatten), more, failure };
}

export interface LengthRow {
  readonly length: number;
  readonly words: readonly Word[];
  /** How many there are of this length, unless they are too many to count. */
  readonly total: number | undefined;
}

/** The first words of each of the next lengths that have any, and more of the `open` one. Rows are reported as they come. */
export async function wordsByLength(
  input: { grammar: string; from: number; open?: number },
  { signal, report }: Job<LengthRow[]>,
): Promise<{ rows: LengthRow[]; next?: number }> {
  const grammar = await grammarOf(input.grammar);
  const rows: LengthRow[] = [];
  for (let from = input.from; from <= limits.wordLength; ) {
    const [first] = await grammar.words({ from, depth: limits.wordLength, limit: 1, signal });
    if (!first) break;
    const { length } = first;
    if (rows.length === LENGTHS_LISTED) return { rows, next: length };
    const limit = length === input.open ? WORDS_OF_OPEN_LENGTH : WORDS_PER_LENGTH;
    const words = await grammar.words({ from: length, depth: length, limit, signal });
    const total = words.length < limit ? words.length : (await grammar.counts(length, { signal }))[length];
    rows.push({ length, words, total: total === UNCOUNTABLE ? undefined : total });
    report(rows);
    from = length + 1;
  }
  return { rows };
}

export async function checkContexts(
  input: { grammar: string; depth: number },
  { signal }: Job,
): Promise<Determinism> {
  return (await grammarOf(input.grammar)).checkDeterminism(input.depth, { signal });
}

export const exportGrammar = ({ grammar, format }: { grammar: string; format: GrammarFormat }): string =>
  writeGrammar(JSON.parse(grammar), format);

export const readCopy = ({ text }: { text: string }): PackedGrammar => packGrammar(readGrammar(text));

export interface CopyCheck {
  readonly words: number;
  readonly depth: number | undefined;
  /** A shortest word on which the copy and the sample disagree. */
  readonly difference?: Difference;
}

export async function checkCopy(
  input: { copy: string; sample: SampleSource },
  { signal }: Job,
): Promise<CopyCheck> {
  const sample = sampleOf(input.sample);
  const difference = await (await grammarOf(input.copy)).check(sample, sample.depth, { signal });
  return { words: sample.accepted.length + sample.rejected.length, depth: sample.depth, difference };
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
