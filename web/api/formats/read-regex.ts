// Turns a regular expression into a grammar of the words that it matches as a whole.
//
// Each group, class and repetition becomes a variable, so the grammar is about as long as the expression.
// The syntax is JavaScript's. Without slashes around it, the textbooks' ε, ∅, ∪ and spacing work too.
import { type AST, RegExpParser, RegExpSyntaxError } from "@eslint-community/regexpp";
import { CovergramError } from "../errors.ts";
import { checkLimit, limits } from "../limits.ts";
import type { GrammarData, GrammarSymbol, Rule } from "../values.ts";
import { withinLimits } from "./grammar/size.ts";
import { errorAt, part, type Span, wholeText } from "./source.ts";
import { cited } from "./symbols.ts";

type Body = GrammarSymbol[];

interface Expression extends Span {
  readonly flags: string;
  readonly textbook: boolean;
}

const longestExpression = 100_000;
const classes = {
  digit: "0123456789",
  word: "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_",
  space: " ",
};

const refusal = (expression: Expression, at: number, message: string): CovergramError =>
  errorAt({ ...expression, offset: expression.offset + at }, "syntax", message);

function expressionOf(source: string | RegExp): Expression {
  const whole = part(wholeText(String(source).normalize()));
  if (whole.text === "")
    throw new CovergramError("empty", "There is no regular expression. Write one such as (ab)*.");
  if (whole.text.length > longestExpression) {
    throw new CovergramError(
      "limit",
      "The regular expression is longer than the limit of 100,000 characters.",
    );
  }
  const flags = /^\/.+\/([dgimsuvy]*)$/s.exec(whole.text)?.[1];
  if (flags !== undefined) {
    return {
      ...whole,
      text: whole.text.slice(1, -1 - flags.length),
      offset: whole.offset + 1,
      flags,
      textbook: false,
    };
  }
  // Each replacement keeps the length, and with it the positions.
  const text = whole.text.replace(/\\.|\[[^\]]*\]?|[∪∣∗]|\^\*|\^\+/g, (mark) =>
    /^[∪∣]/.test(mark) ? "|" : mark === "∗" ? "*" : mark.startsWith("^") ? `${mark.charAt(1)} ` : mark,
  );
  const expression = {
    ...whole,
    text: text.replace(/\\.|\[[^\]]*\]?| +[*+?]?/g, closeUp),
    flags: "",
    textbook: true,
  };
  refuseDoubtfulPlus(expression, whole.text);
  return expression;
}

/** `a *` repeats the a, not the space. */
const closeUp = (mark: string): string => (mark.startsWith(" ") ? mark.trim().padEnd(mark.length) : mark);

/** Textbooks write (a+b)* for (a|b)*. A + that could not mean "or", or any |, shows which is meant. */
function refuseDoubtfulPlus(expression: Expression, typed: string): void {
  const bare = typed.replace(/\\.|\[[^\]]*\]?/g, (mark) => "a".repeat(mark.length));
  const at = bare.indexOf("+");
  if (at < 0 || /[|∪∣?{]|\^\+|\+ *(?:[)$]|$)/.test(bare) || bare !== typed) return;
  const message =
    "Here + could mean “or” or “one or more”. Write | for “or”, or put the whole expression between slashes, as in /a+b/.";
  throw errorAt({ ...expression, offset: expression.offset + at }, "ambiguous", message);
}

function parse(expression: Expression): AST.Pattern {
  const { text, flags } = expression;
  // Unicode mode keeps an emoji whole, but forbids harmless escapes such as \-.
  const unicode = /[uv]/.test(flags) || /[\u{10000}-\u{10ffff}]/u.test(text);
  try {
    return new RegExpParser().parsePattern(text, 0, text.length, { unicode });
  } catch (error) {
    if (!(error instanceof RegExpSyntaxError)) throw error;
    const cause = error.message.slice(error.message.lastIndexOf(": ") + 2).toLowerCase();
    throw refusal(
      expression,
      error.index,
      `This is not a regular expression: ${cause}. Put \\ before a character that stands for itself.`,
    );
  }
}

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
    if (Math.max(min, max === Number.POSITIVE_INFINITY ? 0 : max) > limits.wordLength) {
      throw new CovergramError(
        "limit",
        `${cited(node.raw)} repeats more often than the limit of 1,000 symbols in a word.`,
      );
    }
    const inner = this.#element(node.element);
    const once =
      inner.length > 1 && Math.max(min, max === Number.POSITIVE_INFINITY ? 0 : max) > 1
        ? this.variable(() => [inner])
        : inner;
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

export function readRegex(source: string | RegExp): GrammarData {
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
  return withinLimits({
    start: "S",
    rules: [...rules.filter(isStart), ...rules.filter((rule) => !isStart(rule))],
  });
}
