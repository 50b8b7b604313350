// Turns a regular expression into a grammar of the words that it matches as a whole.
//
// Each group, class and repetition becomes a variable, so the grammar is about as long as the expression.
import type { AST } from "@eslint-community/regexpp";
import { CovergramError } from "./errors.ts";
import { withinLimits } from "./grammar/size.ts";
import { checkLimit, limits } from "./limits.ts";
import { type Expression, expressionOf, parse, refusal } from "./regex/expression.ts";
import { cited } from "./symbols.ts";
import type { GrammarSymbol, ReadGrammar, Rule } from "./values.ts";

type Body = GrammarSymbol[];

const classes = {
  digit: "0123456789",
  word: "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_",
  space: " ",
};

class Translation {
  readonly rules: Rule[] = [];
  readonly #expression: Expression;
  #variables = 0;

  constructor(expression: Expression) {
    this.#expression = expression;
  }

  /** A new variable. `bodies` gets it, for recursion. */
  variable(bodies: (self: GrammarSymbol) => Body[]): Body {
    const number = this.#variables++;
    const head = number === 0 ? "S" : (Array.from("ABCDEFGHIJKLMNOPQR")[number - 1] ?? `V${number}`);
    for (const body of bodies({ variable: head })) checkLimit("rules", this.rules.push({ head, body }));
    return [{ variable: head }];
  }

  alternatives({ alternatives }: { alternatives: readonly AST.Alternative[] }): Body[] {
    return alternatives.map(({ elements }) => elements.flatMap((element) => this.#element(element)));
  }

  #refuse(node: AST.Node, reason: string): never {
    throw refusal(this.#expression, node.start, `${cited(node.raw)} ${reason}`);
  }

  #oneOf(symbols: readonly string[]): Body {
    const cased = this.#expression.flags.includes("i")
      ? symbols.flatMap((symbol) => [symbol, symbol.toLowerCase(), symbol.toUpperCase()])
      : symbols;
    const terminals = [...new Set(cased.map((symbol) => symbol.normalize()))].map((terminal) => [
      { terminal },
    ]);
    return terminals.length === 1 ? (terminals[0] as Body) : this.variable(() => terminals);
  }

  #members(node: AST.CharacterClassElement | AST.CharacterClass | AST.CharacterSet): string[] {
    if (node.type === "Character") return [String.fromCodePoint(node.value)];
    if (node.type === "CharacterClassRange") {
      const length = node.max.value - node.min.value + 1;
      checkLimit("symbols", length);
      return Array.from({ length }, (_, at) => String.fromCodePoint(node.min.value + at));
    }
    if (node.type === "CharacterClass" && !node.negate) {
      const members = new Set<string>();
      for (const element of node.elements) {
        for (const member of this.#members(element)) checkLimit("symbols", members.add(member).size);
      }
      return [...members];
    }
    if (node.type === "CharacterSet" && node.kind !== "any" && node.kind !== "property" && !node.negate) {
      return [...classes[node.kind]];
    }
    return this.#refuse(node, "stands for too many symbols. List the ones you mean, as in [ab].");
  }

  #repeated(node: AST.Quantifier): Body {
    const { min, max } = node;
    const copies = max === Number.POSITIVE_INFINITY ? min : max;
    if (copies > limits.wordLength) {
      throw new CovergramError(
        "limit",
        `${cited(node.raw)} repeats more often than the limit of 1,000 symbols in a word.`,
      );
    }
    const inner = this.#element(node.element);
    // A variable keeps nested repetitions from multiplying.
    const once = inner.length > 1 && copies > 1 ? this.variable(() => [inner]) : inner;
    const times = (count: number): Body => Array.from({ length: Math.max(count, 0) }, () => once).flat();
    if (max === Number.POSITIVE_INFINITY) {
      return [...times(min - 1), ...this.variable((self) => [min === 0 ? [] : once, [...once, self]])];
    }
    let optional: Body = [];
    for (let count = min; count < max; count++) {
      const rest = optional;
      optional = this.variable(() => [[], [...once, ...rest]]);
    }
    return [...times(min), ...optional];
  }

  #element(node: AST.Element): Body {
    switch (node.type) {
      case "Character":
        if (this.#expression.textbook && node.parent.type !== "CharacterClass") {
          if (/^[\sεϵλΛ·∘]$/.test(node.raw)) return [];
          if (node.raw === "∅") return this.variable(() => []);
        }
        return this.#oneOf(this.#members(node));
      case "CharacterClass":
      case "CharacterSet":
        return this.#oneOf(this.#members(node));
      case "Group":
      case "CapturingGroup":
        if (node.type === "Group" && node.modifiers) break;
        return node.alternatives.length === 1
          ? (this.alternatives(node)[0] as Body)
          : this.variable(() => this.alternatives(node));
      case "Quantifier":
        return this.#repeated(node);
      case "Assertion": {
        const siblings =
          node.parent.type === "Alternative" && node.parent.parent.type === "Pattern"
            ? node.parent.elements
            : [];
        if (
          node === siblings.at(node.kind === "start" ? 0 : -1) &&
          (node.kind === "start" || node.kind === "end")
        )
          return [];
      }
    }
    return this.#refuse(node, "is not supported. Use symbols, groups, classes, |, *, +, ? and {n,m}.");
  }
}

export function readRegex(source: string | RegExp): ReadGrammar {
  const expression = expressionOf(source);
  const translation = new Translation(expression);
  try {
    translation.variable(() => translation.alternatives(parse(expression)));
  } catch (error) {
    if (error instanceof RangeError)
      throw refusal(expression, 0, "This regular expression is nested too deeply.");
    throw error;
  }
  // A variable's rules are complete only after those of its parts.
  const isStart = ({ head }: Rule): boolean => head === "S";
  const { rules } = translation;
  const grammar = withinLimits({
    start: "S",
    rules: [...rules.filter(isStart), ...rules.filter((rule) => !isStart(rule))],
  });
  return expression.notices.length > 0 ? { ...grammar, notices: expression.notices } : grammar;
}
