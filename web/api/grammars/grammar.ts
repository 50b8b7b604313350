// A grammar that answers questions about itself. It is plain data with methods: there is nothing to free.

import type { Core, CoreDifference, CoreGrammar, CoreParser, CoreTreeNode } from "#core";
import { CovergramError } from "../../formats/errors.ts";
import { limits } from "../../formats/limits.ts";
import { readGrammar } from "../../formats/read-grammar.ts";
import type { Difference, GrammarData, ParseTree, Rule, Word } from "../../formats/values.ts";
import { writeGrammar } from "../../formats/write-grammar.ts";
import { checkGrammar, encodeSample, sampleFrom, wordFrom } from "../arguments/inputs.ts";
import { ranged, ranges, wholeNumber } from "../arguments/options.ts";
import { Alphabet, terminalsOf, variablesOf } from "../core/alphabet.ts";
import { loadCore } from "../core/load.ts";
import { finish } from "../core/run.ts";
import type { Determinism } from "../lessons/values.ts";
import type { Parse, SampleInput, Stoppable, WordInput, WordsOptions } from "../synthesis/results.ts";

/** Only the grammar last asked keeps its parser, so that a run of questions is quick and nothing leaks. */
let recent: { readonly grammar: Grammar; readonly parser: CoreParser } | undefined;

export class Grammar implements GrammarData {
  readonly start: string;
  readonly rules: readonly Rule[];
  readonly #core: Core;
  #ownAlphabet: Alphabet | undefined;

  /** From text in any notation that `readGrammar` knows, or from plain data. */
  static async from(source: string | GrammarData): Promise<Grammar> {
    if (source instanceof Grammar) return source;
    const data = typeof source === "string" ? readGrammar(source) : checkGrammar(source);
    return new Grammar(data, await loadCore());
  }

  /** @internal For the library itself. Callers use `Grammar.from`. */
  constructor({ start, rules }: GrammarData, core: Core) {
    this.start = start;
    this.rules = rules;
    this.#core = core;
  }

  /** The sum over the rules of 1 + the length of the right side. */
  get size(): number {
    return this.rules.reduce((total, { body }) => total + 1 + body.length, 0);
  }

  /** In alphabetical order. */
  get terminals(): readonly string[] {
    return this.#alphabet.symbols;
  }

  get #alphabet(): Alphabet {
    this.#ownAlphabet ??= new Alphabet([terminalsOf(this)]);
    return this.#ownAlphabet;
  }

  get #encoded(): CoreGrammar {
    return this.#alphabet.encodeGrammar(this);
  }

  #encodeWord(word: WordInput): string {
    return this.#alphabet.encode(wordFrom(word, this.terminals));
  }

  toString(): string {
    return writeGrammar(this);
  }

  toJSON(): GrammarData {
    return { start: this.start, rules: this.rules };
  }

  accepts(word: WordInput): boolean {
    if (recent?.grammar !== this) {
      const parser = this.#core.parser(this.#encoded);
      recent?.parser.delete();
      recent = { grammar: this, parser };
    }
    return this.#core.accepts(recent.parser, this.#encodeWord(word));
  }

  /** By length, then alphabetically. With a limit, the cost does not grow with the number of words left out. */
  async words({ signal, ...options }: WordsOptions = {}): Promise<Word[]> {
    const farthest = 2 * limits.wordLength + 1;
    const from = wholeNumber("shortest length", options.from ?? 0, 0, limits.wordLength + 1);
    const depth = wholeNumber("depth", options.depth ?? from + limits.wordLength, 0, farthest);
    const limit = wholeNumber("limit", options.limit ?? 2 ** 30, 0, 2 ** 30);
    const listing = await finish(this.#core.listWords(this.#encoded, { from, depth, limit }), signal);
    if (listing.exhausted) {
      const message = `There are too many words up to length ${depth} to list. Ask for shorter words, or fewer.`;
      throw new CovergramError("limit", message);
    }
    return listing.words.map((word) => this.#alphabet.decode(word));
  }

  /** How many words there are of each length from 0, up to the depth or as far as memory allows. 2³¹ - 1 means at least. */
  async counts(depth: number, { signal }: Stoppable = {}): Promise<number[]> {
    return [...(await finish(this.#core.countWords(this.#encoded, requiredDepth(depth)), signal))];
  }

  /** Up to `limit` derivation trees, or where the word goes wrong. */
  async parse(word: WordInput, { limit = 10, signal }: Stoppable & { limit?: number } = {}): Promise<Parse> {
    const most = wholeNumber("limit", limit, 1, 1000);
    const { found, failure } = await finish(
      this.#core.parse(this.#encoded, this.#encodeWord(word), most),
      signal,
    );
    if (failure === undefined) {
      return { accepted: true, trees: found.trees.map((tree) => nested(tree, this.rules)), more: found.more };
    }
    const expected = this.#alphabet.decode(failure.expected);
    return { accepted: false, trees: [], more: false, failure: { ...failure, expected } };
  }

  /** The first word up to the depth that just one of the two generates. `generated` is about this one. */
  async compare(
    other: string | GrammarData,
    depth: number,
    { signal }: Stoppable = {},
  ): Promise<Difference | undefined> {
    const wanted = requiredDepth(depth);
    const second = await Grammar.from(other);
    const alphabet = new Alphabet([this.terminals, second.terminals]);
    const job = this.#core.compare(alphabet.encodeGrammar(this), alphabet.encodeGrammar(second), wanted);
    const { difference, sameUpTo } = await finish(job, signal);
    if (difference !== undefined || sameUpTo === wanted) return spelled(difference, alphabet);
    const message = `The grammars have the same words up to length ${sameUpTo}, and too many beyond it to compare. Use that depth.`;
    throw new CovergramError("limit", message);
  }

  /** The first word on which the sample disagrees. Up to the depth, if given, unlisted words are rejected. */
  async check(
    input: SampleInput,
    depth?: number,
    { signal }: Stoppable = {},
  ): Promise<Difference | undefined> {
    const sample = sampleFrom(input, this.terminals);
    const alphabet = new Alphabet([this.terminals, ...sample.accepted, ...sample.rejected]);
    const { encoded } = encodeSample(sample, alphabet, ranged("depth", depth));
    return spelled(await finish(this.#core.check(alphabet.encodeGrammar(this), encoded), signal), alphabet);
  }

  /** Looks up to the depth for a variable that lacks a word which fits one of its contexts. */
  async checkDeterminism(depth: number, { signal }: Stoppable = {}): Promise<Determinism> {
    const job = this.#core.checkDeterminism(this.#encoded, requiredDepth(depth));
    const { witness, checked } = await finish(job, signal);
    if (witness === undefined) return { checked };
    const decode = (word: string): Word => this.#alphabet.decode(word);
    const { before, after, word } = witness;
    const variable = variablesOf(this)[witness.variable] as string;
    return {
      checked,
      witness: { variable, before: decode(before), after: decode(after), word: decode(word) },
    };
  }

  /** For each rule, the positions of the words that the grammar would lose without it. */
  async needs(words: readonly WordInput[], { signal }: Stoppable = {}): Promise<number[][]> {
    const encoded = words.map((word) => this.#encodeWord(word));
    return (await finish(this.#core.findNeeds(this.#encoded, encoded), signal)).map((needed) => [...needed]);
  }
}

const requiredDepth = (depth: number): number => wholeNumber("depth", depth, 0, ranges.depth.max);

function spelled(difference: CoreDifference | undefined, alphabet: Alphabet): Difference | undefined {
  return difference && { word: alphabet.decode(difference.word), generated: difference.generated };
}

/** Backwards through a leftmost derivation, a node's subtrees are on top of the stack, the first uppermost. */
function nested(derivation: readonly CoreTreeNode[], rules: readonly Rule[]): ParseTree {
  const built: ParseTree[] = [];
  for (const { rule } of derivation.toReversed()) {
    const { head, body } = rules[rule] as Rule;
    const children = body.map((symbol) => ("terminal" in symbol ? symbol : (built.pop() as ParseTree)));
    built.push({ variable: head, rule, children });
  }
  return built[0] as ParseTree;
}
