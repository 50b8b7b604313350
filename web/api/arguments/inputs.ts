// What callers pass in, checked and made into plain values.

import type { CoreSample, CoreWord } from "#core";
import { CovergramError } from "../../formats/errors.ts";
import { checkLimit } from "../../formats/limits.ts";
import { readGrammar } from "../../formats/read-grammar.ts";
import { readWords } from "../../formats/read-sample.ts";
import { cited, isEpsilon, spellsEmptyWord } from "../../formats/symbols.ts";
import type { GrammarData, GrammarSymbol, ReadGrammar, Rule, Sample, Word } from "../../formats/values.ts";
import { readWord, respelled, writeWord } from "../../formats/word.ts";
import type { Alphabet } from "../core/alphabet.ts";
import { spellingOf } from "../core/spelling.ts";
import type { SampleInput, WordInput } from "../synthesis/results.ts";
import { checkKeys } from "./options.ts";

/** What the reader said of the input. */
export interface Noticed {
  readonly notices: readonly string[];
}

const isName = (value: unknown): boolean => typeof value === "string" && value !== "";

function checkWord(word: WordInput): void {
  if (typeof word === "string") return;
  if (!Array.isArray(word) || !word.every(isName)) {
    throw new CovergramError("syntax", "A word must be a string, or an array of strings that are not empty.");
  }
  checkLimit("wordLength", word.length);
}

/** The alphabet tells how to split a string. */
export function wordFrom(word: WordInput, alphabet: readonly string[]): Word {
  checkWord(word);
  return typeof word === "string" ? readWord(word, alphabet) : word;
}

/** Without an alphabet, the accepted words are read together, as the lines of a list are, and supply it. */
export function sampleFrom(input: SampleInput, alphabet?: readonly string[]): Sample & Noticed {
  const given = (Array.isArray(input) ? { accepted: input } : { ...input }) as {
    accepted?: readonly WordInput[];
    rejected?: readonly WordInput[];
    notices?: readonly string[];
  };
  const { accepted, rejected = [], notices = [] } = given;
  if (!Array.isArray(accepted) || !Array.isArray(rejected)) {
    const message =
      "A sample must be an array of words, or {accepted, rejected}. Text goes through readSample.";
    throw new CovergramError("syntax", message);
  }
  checkKeys(given, ["accepted", "rejected", "reading", "notices"], "key of a sample");
  checkLimit("words", accepted.length + rejected.length);
  const each = (words: readonly WordInput[], known: readonly string[]): Word[] =>
    words.map((word) => (isNameOfEmpty(word) ? respelled([word], known) : wordFrom(word, known)));
  if (alphabet !== undefined || ![accepted, rejected].some((words) => words.some(isText))) {
    return { accepted: each(accepted, alphabet ?? []), rejected: each(rejected, alphabet ?? []), notices };
  }
  accepted.forEach(checkWord);
  const read = readWords(accepted, { literal: true });
  read.words.forEach(checkWord);
  return {
    accepted: read.words,
    rejected: each(rejected, [...new Set(read.words.flat())]),
    notices: [...notices, ...read.notices],
  };
}

/** In a program's sample, `eps` and `λ` are words like any other. */
const isNameOfEmpty = (word: WordInput): word is string =>
  typeof word === "string" && spellsEmptyWord(word) && !isEpsilon(word);

const isText = (word: WordInput): boolean => typeof word === "string";

/** The sample without its repeats, and the same for the core. */
export function encodeSample(
  given: Sample,
  alphabet: Alphabet,
  depth: number | undefined,
): { sample: Sample; encoded: CoreSample } {
  const keyed = (words: readonly Word[]): Map<CoreWord, Word> => {
    const found = new Map<CoreWord, Word>();
    for (const word of words) found.set(alphabet.encode(word), word);
    return found;
  };
  const accepted = keyed(given.accepted);
  const rejected = keyed(given.rejected);
  for (const [key, word] of rejected) {
    if (!accepted.has(key)) continue;
    const message = `The word ${cited(writeWord(word))} is both accepted and rejected. Remove one of the two.`;
    throw new CovergramError("contradiction", message);
  }
  return {
    sample: { accepted: [...accepted.values()], rejected: [...rejected.values()] },
    encoded: {
      accepted: [...accepted.keys()],
      rejected: [...rejected.keys()],
      depth: depth ?? -1,
      spelling: spellingOf(alphabet),
    },
  };
}

/** The limit on rules is for text only: the cover of a large sample may have more. */
export function checkGrammar(grammar: GrammarData): GrammarData {
  const isSymbol = (symbol: GrammarSymbol): boolean =>
    typeof symbol === "object" &&
    symbol !== null &&
    isName("terminal" in symbol ? symbol.terminal : symbol.variable);
  const isRule = (rule: Rule): boolean =>
    isName(rule?.head) && Array.isArray(rule.body) && rule.body.every(isSymbol);
  if (isName(grammar?.start) && Array.isArray(grammar.rules) && grammar.rules.every(isRule)) return grammar;
  const message =
    "A grammar must be text, or {start, rules} with rules such as {head, body: [{terminal}, {variable}]}.";
  throw new CovergramError("syntax", message);
}

/** From text, which is read in the alphabet if there is one, or from data. */
export function grammarFrom(
  source: string | GrammarData,
  alphabet?: readonly string[],
): GrammarData & Noticed {
  const {
    start,
    rules,
    notices = [],
  }: ReadGrammar = typeof source === "string" ? readGrammar(source, { alphabet }) : checkGrammar(source);
  return { start, rules, notices };
}
