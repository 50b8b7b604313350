// Decides where one symbol ends and the next begins: `aSb` is three symbols, and `else` is one.
//
// A grammar is compact (every character a symbol) or spaced (every token a symbol). Compact grammars show
// themselves by variables that touch letters. In a spaced one a token still comes apart around a variable,
// as `(E)` does, or when it only runs known terminals together, as in `S → a S b | ab`.
import { characters, cited, isCharacter, tokensOf } from "../symbols.ts";
import { respelled } from "../word.ts";
import type { Alternative } from "./alternatives.ts";
import type { Names } from "./names.ts";
import type { Context } from "./notation.ts";
import type { Token } from "./tokens.ts";

const wordOrMark = /[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*'*|[^\p{L}\p{N}]+/gu;
const wordsOf = (text: string): string[] => text.match(wordOrMark) ?? [];
const isWord = (text: string): boolean => /^[\p{L}\p{N}]/u.test(text);

/** Textbooks write E → E+E | id without spaces, and mean one symbol by id. */
const customary = /^(?:id|ident|identifier|num|number|int|digit|letter|var|const|atom|true|false|nil)$/;

/** Words such as ab, xxy and 0011 are no names: all their letters are neighbours, and so are all their digits. */
function areSpelledOut(words: readonly string[]): boolean {
  const codes = [...new Set(words.join(""))].map((symbol) => symbol.charCodeAt(0)).sort((a, b) => a - b);
  const areClose = (some: number[]): boolean => (some.at(-1) ?? 0) - (some[0] ?? 0) < 3;
  return (
    codes.length > 0 &&
    areClose(codes.filter((code) => code < 58)) &&
    areClose(codes.filter((code) => code >= 58))
  );
}

class Spacing {
  readonly #names: Names;
  readonly #runs: readonly Token[];
  /** The terminals of one character that stand alone somewhere. */
  readonly #singles = new Set<string>();
  readonly #isTokenized: boolean;
  readonly #context: Context;
  readonly isCompact: boolean;

  constructor(alternatives: readonly Alternative[], names: Names, isTokenized: boolean, context: Context) {
    [this.#names, this.#isTokenized, this.#context] = [names, isTokenized, context];
    this.#runs = alternatives.flatMap(({ runs }) => runs).filter((run) => !names.has(run));
    for (const { text } of this.#runs) if (isCharacter(text)) this.#singles.add(text);
    const glued = this.#words().filter((word) => this.#isGlued(word));
    for (const word of glued) for (const piece of names.cut(word)) this.#singles.add(piece);

    const spaced = alternatives.filter(({ runs }) => runs.some((run, at) => at > 0 && run.spaced));
    const isToken = (word: string): boolean =>
      isWord(word) && !isCharacter(word) && !names.isBare(word) && !this.#isGlued(word);
    const touches = alternatives.some(({ runs }) =>
      runs.some((run, at) => this.#touchesLetter(runs[at - 1], run)),
    );
    const isUnspaced = spaced.length === 0 && names.areLetters && !isTokenized;
    const tokens = this.#words().filter(isToken);
    const isTextbook = names.areLetters && !isTokenized && areSpelledOut(tokens);
    const hasSpacedToken = spaced.some(({ runs }) =>
      runs.some(({ kind, text }) => kind === "text" && wordsOf(text).some(isToken)),
    );
    this.isCompact =
      isUnspaced || ((glued.length > 0 || touches || isTextbook) && (!hasSpacedToken || isTextbook));
  }

  #words(): string[] {
    return [...new Set(this.#runs.flatMap(({ kind, text }) => (kind === "text" ? wordsOf(text) : [])))];
  }

  #touchesLetter(before: Token | undefined, run: Token): boolean {
    return (
      before?.kind === "text" && run.kind === "angled" && !run.spaced && /[\p{L}\p{N}]$/u.test(before.text)
    );
  }

  /** Whether a word has variables in it. The S of `Sam` and the e of `else` are none. */
  #isGlued(word: string): boolean {
    const names = this.#names;
    if (!/\p{Lu}/u.test(word) || names.isBare(word)) return false;
    const pieces = names.cut(word);
    const others = pieces.filter((piece) => !names.isBare(piece));
    if (!pieces.some((piece) => names.isBare(piece) && /^\p{Lu}/u.test(piece))) return false;
    if (others.every((piece) => this.#singles.has(piece))) return true;
    if (others.some((piece) => /\p{Lu}/u.test(piece)))
      return names.areLetters && /^.{2}$|^\P{Lu}/u.test(word);
    return names.areLetters ? !/^\p{Lu}\p{Ll}{2,}$/u.test(word) : /^\P{Lu}/u.test(word) && others.length <= 2;
  }

  #runsTogether(text: string): string[] {
    const symbols = /^[\p{L}\p{N}()[\]{}]+$/u.test(text) ? characters(text) : [text];
    if (this.#isTokenized || symbols.length === 1 || !symbols.every((symbol) => this.#singles.has(symbol)))
      return [text];
    const { alphabet, notices } = this.#context;
    // Beside a class of letters, every keyword is made of known terminals.
    if (alphabet.length === 0 && notices.length < 3 && /\p{L}{2}/u.test(text)) {
      notices.push(
        `${cited(text)} was read as ${symbols.length} terminals, since each is used alone too. If it is one, put it in quotes.`,
      );
    }
    return symbols;
  }

  #customaryWords: Set<string> | undefined;

  /** `id` is two symbols after all if i or d is used elsewhere. */
  #isCustomary(word: string): boolean {
    if (!customary.test(word)) return false;
    if (!this.#customaryWords) {
      const words = this.#words();
      const letters = new Set(words.filter((other) => !customary.test(other)).flatMap((other) => [...other]));
      this.#customaryWords = new Set(
        words.filter((other) => ![...other].every((letter) => letters.has(letter))),
      );
    }
    return this.#customaryWords.has(word);
  }

  /** The symbols that a run of tokens spells. */
  symbolsOf(run: Token): string[] {
    const { kind, text } = run;
    const names = this.#names;
    if (kind === "quoted" || kind === "angled" || names.has(run) || this.#context.terminals.has(text))
      return [text];
    if (kind !== "text") return this.#runsTogether(text);
    const words = wordsOf(text);
    if (this.isCompact) {
      if (!words.some((word) => this.#isCustomary(word))) return names.cut(text);
      return words.flatMap((word) => (this.#isCustomary(word) ? [word] : names.cut(word)));
    }
    const isTag = /^<\/?\w{2,}>$/.test(text);
    if (isTag || !words.some((word) => names.isBare(word) || this.#isGlued(word))) {
      return (this.#isTokenized && !/[()[\]{},]/.test(text) ? [text] : tokensOf(text)).flatMap((token) =>
        this.#runsTogether(token),
      );
    }
    return words.flatMap((word) => {
      if (names.isBare(word)) return [word];
      return !isWord(word) || this.#isGlued(word) ? names.cut(word) : this.#runsTogether(word);
    });
  }
}

/** Terminals that touch are one stretch of text, which the alphabet cuts anew: `i`, `d` may be `id`, or the reverse. */
export function inAlphabet(runs: readonly Token[], names: Names, alphabet: readonly string[]): Token[] {
  const stretches: Token[][] = [];
  for (const run of runs) {
    const before = stretches.at(-1)?.[0];
    const touches =
      before?.kind === "text" && run.kind === "text" && !run.spaced && !names.has(before) && !names.has(run);
    if (touches) stretches.at(-1)?.push(run);
    else stretches.push([run]);
  }
  return stretches.flatMap((stretch) => {
    const [first, typed] = [stretch[0] as Token, stretch.map(({ text }) => text)];
    const symbols = names.has(first) || first.kind === "angled" ? typed : respelled(typed, alphabet);
    return symbols.length === typed.length
      ? stretch
      : symbols.map((text) => ({ ...first, kind: "typewriter" as const, text }));
  });
}

/** Each alternative as one token for each symbol. */
export function spaceOut(
  alternatives: readonly Alternative[],
  names: Names,
  isTokenized: boolean,
  context: Context,
): Alternative[] {
  const spacing = new Spacing(alternatives, names, isTokenized, context);
  return alternatives.map(({ head, runs }) => ({
    head,
    runs: runs.flatMap((run) => {
      const { kind, source } = run;
      let offset = run.offset;
      return spacing.symbolsOf(run).map((text) => {
        const symbol = { kind, text, source, offset, spaced: run.spaced && offset === run.offset };
        offset += text.length;
        return symbol;
      });
    }),
  }));
}
