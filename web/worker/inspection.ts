// Calls that look into one grammar, given as JSON.

import type { Determinism } from "../api/lessons/values.ts";
import type { Failure } from "../api/synthesis/results.ts";
import type { Word } from "../formats/values.ts";
import { readWord, writeWord } from "../formats/word.ts";
import { type GrammarFormat, writeGrammar } from "../formats/write-grammar.ts";
import { variedWords } from "./grammar-patterns.ts";
import type { Job } from "./job.ts";
import { grammarOf } from "./packed.ts";
import { flatten, type TreeNode } from "./trees.ts";

const MOST_TREES = 10;
/** The tester opens on the last of this many words: long enough for a tree worth seeing. */
const OPENING_WORDS = 4;

export interface Test {
  readonly word: Word;
  /** The word as it could be typed. */
  readonly text: string;
  readonly trees: readonly (readonly TreeNode[])[];
  readonly more: boolean;
  readonly failure?: Failure;
}

/** Without a text, tests one of the grammar's own words. */
export async function testWord(
  input: { grammar: string; alphabet: readonly string[]; text?: string },
  { signal }: Job,
): Promise<Test> {
  const grammar = await grammarOf(input.grammar);
  const word =
    input.text === undefined
      ? ((await variedWords(grammar, { limit: OPENING_WORDS, signal })).at(-1) ?? [])
      : readWord(input.text, input.alphabet);
  const { trees, more, failure } = await grammar.parse(word, { limit: MOST_TREES, signal });
  return { word, text: writeWord(word, input.alphabet), trees: trees.map(flatten), more, failure };
}

export async function checkContexts(
  input: { grammar: string; depth: number },
  { signal }: Job,
): Promise<Determinism> {
  return (await grammarOf(input.grammar)).checkDeterminism(input.depth, { signal });
}

export const exportGrammar = ({ grammar, format }: { grammar: string; format: GrammarFormat }): string =>
  writeGrammar(JSON.parse(grammar), format);
