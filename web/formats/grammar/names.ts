// The names that head a rule, and how to find them inside unspaced text.
import { characters } from "../symbols.ts";
import type { Token } from "./tokens.ts";

/** A name such as S, A1 or E'. A grammar that has only these may do without spaces. */
export const isLetterName = (name: string): boolean => /^\p{L}(?:_?[\d₀-₉]+)?'*$/u.test(name);

export class Names {
  readonly #kinds = new Map<string, Set<Token["kind"]>>();
  /** The lengths of the names that were written bare, longest first. */
  readonly #lengths: number[];
  readonly all: readonly string[];
  readonly areLetters: boolean;

  /** `helpers` were made for the operators of EBNF, and say nothing of how the grammar spells its names. */
  constructor(heads: readonly Token[], helpers: readonly Token[] = []) {
    for (const { text, kind } of heads) this.#kinds.set(text, (this.#kinds.get(text) ?? new Set()).add(kind));
    const bare = heads.filter(({ kind }) => kind === "text");
    this.#lengths = [...new Set(bare.map(({ text }) => text.length))].sort((a, b) => b - a);
    this.all = [...this.#kinds.keys()];
    this.areLetters = this.all.every(isLetterName);
    for (const { text } of helpers) this.#kinds.set(text, new Set());
  }

  /** In `<a> ::= a <a> | "a"` only <a> is the variable: a name counts when it is written as its head was. */
  has({ text, kind }: Pick<Token, "text" | "kind">): boolean {
    const kinds = this.#kinds.get(text);
    if (!kinds || kind === "styled" || kind === "angled") return kinds !== undefined;
    return kinds.has(kind) || (kind === "text" && (kinds.has("styled") || kinds.has("quoted")));
  }

  isBare(text: string): boolean {
    return this.has({ text, kind: "text" });
  }

  /** The text as variables, longest first, and the single characters between them. */
  cut(text: string): string[] {
    const pieces: string[] = [];
    let skip = 0;
    let at = 0;
    for (const character of characters(text)) {
      if (skip <= 0) {
        const length = this.#lengths.find(
          (n) => n >= character.length && this.isBare(text.slice(at, at + n)),
        );
        pieces.push(length ? text.slice(at, at + length) : character);
        skip = pieces.at(-1)?.length ?? 0;
      }
      skip -= character.length;
      at += character.length;
    }
    return pieces;
  }
}
