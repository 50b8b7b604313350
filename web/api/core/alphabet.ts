// Spelling: between the symbols and names that callers use and the numbers that the core works on.
import type { CoreGrammar, CoreRule, CoreWord } from "#core";
import type { GrammarData, GrammarSymbol, Rule, Word } from "../../formats/values.ts";

import { namesOf, plainNames } from "./names.ts";

/** A grammar's variables in the core's order: the start, then the others as they come up. */
export function variablesOf(grammar: GrammarData): string[] {
  const found = new Set([grammar.start]);
  for (const { head, body } of grammar.rules) {
    found.add(head);
    for (const symbol of body) if ("variable" in symbol) found.add(symbol.variable);
  }
  return [...found];
}

/** Symbols are numbered in alphabetical order, so the core's order of words is the caller's. */
export class Alphabet {
  readonly symbols: readonly string[];
  readonly #numbers = new Map<string, number>();
  readonly #names: string[] = [];
  readonly #decoded = new Map<string | number, GrammarSymbol>();
  readonly #plainNames = plainNames((name) => this.#numbers.has(name));

  /** All the symbols of these words. */
  constructor(words: readonly Word[]) {
    const found = new Set<string>();
    for (const word of words) for (const symbol of word) found.add(symbol);
    this.symbols = [...found].sort();
    for (const symbol of this.symbols) this.#numbers.set(symbol, this.#numbers.size);
  }

  /** With the words' new symbols numbered last, as they come, so that no number changes. */
  extended(words: readonly Word[]): Alphabet {
    const larger = new Alphabet([]);
    for (const symbol of new Set([...this.symbols, ...words.flat()])) {
      larger.#numbers.set(symbol, (larger.symbols as string[]).push(symbol) - 1);
    }
    return larger;
  }

  /** Symbols from outside the alphabet share one number that no other has. */
  #number(symbol: string): number {
    return this.#numbers.get(symbol) ?? this.symbols.length;
  }

  encode(word: Word): CoreWord {
    return String.fromCharCode(...word.map((symbol) => this.#number(symbol)));
  }

  decode(word: CoreWord): Word {
    const symbols = new Array<string>(word.length);
    for (let at = 0; at < word.length; at++) symbols[at] = this.symbols[word.charCodeAt(at)] as string;
    return symbols;
  }

  /** Rules keep their positions, and variables are numbered as `variablesOf` lists them. */
  encodeGrammar(grammar: GrammarData): CoreGrammar {
    const variables = new Map(variablesOf(grammar).map((name, number) => [name, number]));
    const numberOf = (name: string): number => variables.get(name) as number;
    const encoded = (symbol: GrammarSymbol): number =>
      "terminal" in symbol ? this.#number(symbol.terminal) : -1 - numberOf(symbol.variable);
    return {
      rules: grammar.rules.map(({ head, body }) => ({ head: numberOf(head), body: body.map(encoded) })),
    };
  }

  /** S, A, B and so on to Z, then S1, A1…, leaving out any name that is also a terminal. */
  variableName(variable: number): string {
    while (this.#names.length <= variable) this.#names.push(this.#plainNames.next().value);
    return this.#names[variable] as string;
  }

  /** One object serves all of a symbol's occurrences, of which a large grammar has millions. */
  #decodeSymbol(symbol: number, name: (variable: number) => string): GrammarSymbol {
    const key = symbol < 0 ? name(-1 - symbol) : symbol;
    let decoded = this.#decoded.get(key);
    if (!decoded) {
      decoded = typeof key === "string" ? { variable: key } : { terminal: this.symbols[key] as string };
      this.#decoded.set(key, decoded);
    }
    return decoded;
  }

  decodeRule({ head, body }: CoreRule, name: (variable: number) => string): Rule {
    return { head: name(head), body: body.map((symbol) => this.#decodeSymbol(symbol, name)) };
  }

  decodeGrammar({ rules }: CoreGrammar): GrammarData {
    const names = namesOf(rules, this.symbols);
    const name = (variable: number): string => names[variable] as string;
    return { start: name(0), rules: rules.map((rule) => this.decodeRule(rule, name)) };
  }
}
