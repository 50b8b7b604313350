// A grammar that answers questions about itself. It is plain data with methods: there is nothing to free.

import type { Core, CoreDifference, CoreGrammar, CoreParser } from "#core";
import { CovergramError } from "../../formats/errors.ts";
import { terminalsOf } from "../../formats/grammar/size.ts";
import { limits } from "../../formats/limits.ts";
import type { Difference, GrammarData, ReadGrammar, Rule, Word } from "../../formats/values.ts";
import { writeGrammar } from "../../formats/write-grammar.ts";
import { encodeSample, grammarFrom, sampleFrom, wordFrom } from "../arguments/inputs.ts";
import { checkKeys, ranged, ranges, wholeNumber } from "../arguments/options.ts";
import { Alphabet, variablesOf } from "../core/alphabet.ts";
import { loadCore, loadedCore } from "../core/load.ts";
import { finish } from "../core/run.ts";
import type { Determinism } from "../lessons/values.ts";
import type { SampleInput, Stoppable, WordInput } from "../synthesis/results.ts";
import { inForm } from "./forms.ts";
import { checkSize, largestToShrink, sizeOf } from "./limit.ts";
import { ambiguousWord, flatTree, nestedTree } from "./trees.ts";
import type {
  Ambiguity,
  CykTable,
  FlatTree,
  NormalForm,
  Parse,
  RandomWordsOptions,
  Smaller,
  Useless,
  WordsOptions,
} from "./values.ts";

const longestCykWord = 100;
/** Random words are at first up to this much longer than the shortest word. */
const randomLengths = 20;

/** Only the grammar last asked keeps its parser, so that a run of questions is quick and nothing leaks. */
let recent: { readonly grammar: Grammar; readonly core: Core; readonly parser: CoreParser } | undefined;

export class Grammar implements GrammarData {
  readonly start: string;
  readonly rules: readonly Rule[];
  readonly #notices: readonly string[];
  #ownAlphabet: Alphabet | undefined;

  /** From text in any notation that `readGrammar` knows, or from plain data. */
  static async from(source: string | GrammarData): Promise<Grammar> {
    if (source instanceof Grammar) return source;
    const data = grammarFrom(source);
    await loadCore();
    return new Grammar(data);
  }

  /** @internal For the library itself, once the core has loaded. Callers use `Grammar.from`. */
  constructor({ start, rules, notices = [] }: ReadGrammar) {
    this.start = start;
    this.rules = rules;
    this.#notices = notices;
  }

  /** What the reader said of the text. */
  get notices(): readonly string[] {
    return this.#notices;
  }

  /** The sum over the rules of 1 + the length of the right side. */
  get size(): number {
    return sizeOf(this);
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

  /** For the methods whose work grows faster than the grammar. */
  get #encodedIfModest(): CoreGrammar {
    checkSize(this);
    return this.#encoded;
  }

  #encodeWord(word: WordInput): string {
    return this.#alphabet.encode(wordFrom(word, this.terminals));
  }

  #encodeWords(words: readonly WordInput[]): string[] {
    if (!Array.isArray(words)) throw new CovergramError("syntax", "The words must be an array.");
    return words.map((word) => this.#encodeWord(word));
  }

  #names(variables: readonly number[], all = variablesOf(this)): string[] {
    return variables.map((variable) => all[variable] as string);
  }

  toString(): string {
    return writeGrammar(this);
  }

  toJSON(): GrammarData {
    return { start: this.start, rules: this.rules };
  }

  accepts(word: WordInput): boolean {
    const core = loadedCore();
    if (recent?.grammar !== this || recent.core !== core) {
      const parser = core.parser(this.#encoded);
      recent?.parser.delete();
      recent = { grammar: this, core, parser };
    }
    return core.accepts(recent.parser, this.#encodeWord(word));
  }

  /** As `accepts` for each word, but it can be stopped. */
  async acceptsEach(words: readonly WordInput[], options: Stoppable = {}): Promise<boolean[]> {
    const signal = signalOf(options);
    return [...(await finish(loadedCore().acceptsEach(this.#encoded, this.#encodeWords(words)), signal))];
  }

  /** By length, then alphabetically. With a limit, the cost does not grow with the number of words left out. */
  async words(options: WordsOptions = {}): Promise<Word[]> {
    const signal = signalOf(options, "from", "depth", "limit");
    const farthest = 2 * limits.wordLength + 1;
    const from = wholeNumber("shortest length", options.from ?? 0, 0, limits.wordLength + 1);
    const depth = wholeNumber("depth", options.depth ?? from + limits.wordLength, 0, farthest);
    const limit = wholeNumber("limit", options.limit ?? 2 ** 30, 0, 2 ** 30);
    const listing = await finish(loadedCore().listWords(this.#encoded, { from, depth, limit }), signal);
    if (listing.exhausted) {
      const message = `There are too many words up to length ${depth} to list. Ask for shorter words, or fewer.`;
      throw new CovergramError("limit", message);
    }
    return listing.words.map((word) => this.#alphabet.decode(word));
  }

  /** Different words, each of a random length. There are fewer than `count` only if few others exist. */
  async randomWords(count: number, options: RandomWordsOptions = {}): Promise<Word[]> {
    const signal = signalOf(options, "from", "depth", "seed");
    const wanted = wholeNumber("number of words", count, 0, limits.words);
    const from = wholeNumber("shortest length", options.from ?? 0, 0, limits.wordLength);
    const seed = ranged("seed", options.seed);
    const farthest = ranged("depth", options.depth) ?? limits.wordLength;
    const [first] = await this.words({ from, depth: farthest, limit: 1, signal });
    if (!first) return [];
    let drawn: readonly string[] | undefined;
    for (let span = options.depth === undefined ? randomLengths : farthest; ; span *= 2) {
      const depth = Math.min(first.length + span, farthest);
      const more = await finish(
        loadedCore().drawWords(this.#encodedIfModest, wanted, from, depth, seed),
        signal,
      );
      drawn = more ?? drawn;
      if (!more || more.length === wanted || depth === farthest) break;
    }
    if (drawn) return drawn.map((word) => this.#alphabet.decode(word));
    throw new CovergramError(
      "limit",
      "The grammar is too large to draw words that long. Give a smaller depth.",
    );
  }

  /** How many words there are of each length from 0, up to the depth or as far as memory allows. 2³¹ - 1 means at least. */
  async counts(depth: number, options: Stoppable = {}): Promise<number[]> {
    const signal = signalOf(options);
    return [...(await finish(loadedCore().countWords(this.#encoded, requiredDepth(depth)), signal))];
  }

  /** Up to `limit` derivation trees, or where the word goes wrong. */
  async parse(word: WordInput, options?: Stoppable & { limit?: number }): Promise<Parse> {
    const parse = await this.parseFlat(word, options);
    return { ...parse, trees: parse.trees.map(nestedTree) };
  }

  /** As `parse`, with each tree as a list of nodes that know their spans. */
  async parseFlat(word: WordInput, options: Stoppable & { limit?: number } = {}): Promise<Parse<FlatTree>> {
    const signal = signalOf(options, "limit");
    const most = wholeNumber("limit", options.limit ?? 10, 1, 1000);
    const job = loadedCore().parse(this.#encoded, this.#encodeWord(word), most);
    const { found, failure } = await finish(job, signal);
    if (failure === undefined) {
      return {
        accepted: true,
        trees: found.trees.map((tree) => flatTree(tree, this.rules)),
        more: found.more,
      };
    }
    const expected = this.#alphabet.decode(failure.expected);
    return { accepted: false, trees: [], more: false, failure: { ...failure, expected } };
  }

  /** The table of the CYK algorithm, for the grammar's Chomsky form. */
  async cyk(input: WordInput, options: Stoppable = {}): Promise<CykTable> {
    const word = wordFrom(input, this.terminals);
    if (word.length > longestCykWord) {
      throw new CovergramError("limit", `A CYK table is made for words of up to ${longestCykWord} symbols.`);
    }
    const grammar = await this.inForm("chomsky", options);
    const job = loadedCore().cykTable(grammar.#encoded, grammar.#encodeWord(word));
    const variables = variablesOf(grammar);
    const table = await finish(job, options.signal);
    const cells = table.map((row) => row.map((cell) => grammar.#names(cell, variables)));
    const accepted = cells.at(-1)?.[0]?.includes(grammar.start) ?? grammar.accepts(word);
    return { word, accepted, grammar, converted: grammar !== this, cells };
  }

  /** A shortest word with two trees, as far as a fixed amount of work reaches. */
  async ambiguity(options: Stoppable = {}): Promise<Ambiguity> {
    const signal = signalOf(options);
    const found = await finish(loadedCore().findAmbiguity(this.#encodedIfModest), signal);
    const witness = ambiguousWord(found, this.rules, this.#alphabet);
    return { depth: found.depth, ...(witness && { witness }) };
  }

  useless(): Useless {
    const { unproductive, unreachable } = loadedCore().findUseless(this.#encoded);
    const empty = unproductive.includes(0);
    return { empty, unproductive: this.#names(unproductive), unreachable: this.#names(unreachable) };
  }

  /** The same language in a normal form. Variables that remain keep their names. */
  async inForm(form: NormalForm, options: Stoppable = {}): Promise<Grammar> {
    signalOf(options)?.throwIfAborted();
    return Grammar.from(inForm(this, this.#encodedIfModest, this.#alphabet, form));
  }

  /** The smallest grammar found with the same words, if it is smaller than this one. */
  async smaller(options: Stoppable = {}): Promise<Smaller | undefined> {
    const signal = signalOf(options);
    checkSize(this, largestToShrink);
    const found = await finish(loadedCore().findSmaller(this.#encoded), signal);
    return found && { grammar: new Grammar(this.#alphabet.decodeGrammar(found.grammar)), depth: found.depth };
  }

  /** The first word up to the depth that just one of the two generates. `generated` is about this one. */
  async compare(
    other: string | GrammarData,
    depth: number,
    options: Stoppable = {},
  ): Promise<Difference | undefined> {
    const signal = signalOf(options);
    const wanted = requiredDepth(depth);
    const second = await Grammar.from(other);
    const alphabet = new Alphabet([this.terminals, second.terminals]);
    const job = loadedCore().compare(alphabet.encodeGrammar(this), alphabet.encodeGrammar(second), wanted);
    const { difference, sameUpTo } = await finish(job, signal);
    if (difference !== undefined || sameUpTo === wanted) return spelled(difference, alphabet);
    const message = `The grammars have the same words up to length ${sameUpTo}, and too many beyond it to compare. Use that depth.`;
    throw new CovergramError("limit", message);
  }

  /** The first word on which the sample disagrees. Up to the depth, if given, unlisted words are rejected. */
  async check(input: SampleInput, depth?: number, options: Stoppable = {}): Promise<Difference | undefined> {
    const signal = signalOf(options);
    const sample = sampleFrom(input, this.terminals);
    const alphabet = new Alphabet([this.terminals, ...sample.accepted, ...sample.rejected]);
    const { encoded } = encodeSample(sample, alphabet, ranged("depth", depth));
    return spelled(await finish(loadedCore().check(alphabet.encodeGrammar(this), encoded), signal), alphabet);
  }

  /** Looks up to the depth for a variable that lacks a word which fits one of its contexts. */
  async checkDeterminism(depth: number, options: Stoppable = {}): Promise<Determinism> {
    const signal = signalOf(options);
    const job = loadedCore().checkDeterminism(this.#encoded, requiredDepth(depth));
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
  async needs(words: readonly WordInput[], options: Stoppable = {}): Promise<number[][]> {
    const signal = signalOf(options);
    const encoded = this.#encodeWords(words);
    return (await finish(loadedCore().findNeeds(this.#encoded, encoded), signal)).map((needed) => [
      ...needed,
    ]);
  }
}

/** Refuses any option but the signal and the others named. */
function signalOf(options: Stoppable, ...others: string[]): AbortSignal | undefined {
  checkKeys(options, [...others, "signal"]);
  return options.signal;
}

const requiredDepth = (depth: number): number => wholeNumber("depth", depth, 0, ranges.depth.max);

function spelled(difference: CoreDifference | undefined, alphabet: Alphabet): Difference | undefined {
  return difference && { word: alphabet.decode(difference.word), generated: difference.generated };
}
