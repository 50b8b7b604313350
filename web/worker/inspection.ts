// Calls that look into one grammar, given as JSON.

import type { Ambiguity, CykTable, Failure, FlatTree } from "../api/grammars/values.ts";
import type { Determinism } from "../api/lessons/values.ts";
import { CovergramError } from "../formats/errors.ts";
import type { Word } from "../formats/values.ts";
import { readWord, writeWord } from "../formats/word.ts";
import { type GrammarFormat, writeGrammar } from "../formats/write-grammar.ts";
import { variedWords } from "./grammar-patterns.ts";
import type { Job } from "./job.ts";
import { grammarOf, packGrammar } from "./packed.ts";
import type { PackedGrammar } from "./sources.ts";

const MOST_TREES = 10;
/** The tester opens on the last of this many words: long enough for a tree worth seeing. */
const OPENING_WORDS = 4;
/** The table of a longer word fits no screen. */
const LONGEST_CYK_WORD = 30;

export interface Test {
  readonly word: Word;
  /** The word as it could be typed. */
  readonly text: string;
  readonly trees: readonly FlatTree[];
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
  const { trees, more, failure } = await grammar.parseFlat(word, { limit: MOST_TREES, signal });
  return { word, text: writeWord(word, input.alphabet), trees, more, failure };
}

export type Cyk = Omit<CykTable, "grammar"> & { readonly grammar: PackedGrammar };

export async function fillCyk(input: { grammar: string; word: Word }, { signal }: Job): Promise<Cyk> {
  if (input.word.length > LONGEST_CYK_WORD) {
    throw new CovergramError("limit", `The table is drawn for words of up to ${LONGEST_CYK_WORD} symbols.`);
  }
  const table = await (await grammarOf(input.grammar)).cyk(input.word, { signal });
  return { ...table, grammar: packGrammar(table.grammar) };
}

export async function findAmbiguity(input: { grammar: string }, { signal }: Job): Promise<Ambiguity> {
  return (await grammarOf(input.grammar)).ambiguity({ signal });
}

export async function checkContexts(
  input: { grammar: string; depth: number },
  { signal }: Job,
): Promise<Determinism> {
  return (await grammarOf(input.grammar)).checkDeterminism(input.depth, { signal });
}

export const exportGrammar = ({ grammar, format }: { grammar: string; format: GrammarFormat }): string =>
  writeGrammar(JSON.parse(grammar), format);
