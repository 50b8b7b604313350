// The syntax of a regular expression: JavaScript's, and without slashes around it the textbooks' too.
import { type AST, RegExpParser, RegExpSyntaxError } from "@eslint-community/regexpp";
import { CovergramError } from "../errors.ts";
import { errorAt, part, type Span, wholeText } from "../source.ts";
import { characters, cited } from "../symbols.ts";

export interface Expression extends Span {
  readonly flags: string;
  readonly textbook: boolean;
}

const longestExpression = 100_000;

export const refusal = (expression: Expression, at: number, message: string): CovergramError =>
  errorAt({ ...expression, offset: expression.offset + at }, "syntax", message);

/** The syntax repeats code points, so a character must be one, if only after its accents are composed. */
function composed(typed: Span): Span {
  let at = 0;
  const pieces = characters(typed.text).map((character) => {
    const piece = [...character].length === 1 ? character : character.normalize();
    if ([...piece].length > 1 && piece !== "\r\n") {
      const message = `${cited(character)} is made of several characters, which a regular expression takes apart. Use a grammar.`;
      throw errorAt(part(typed, at), "syntax", message);
    }
    at += character.length;
    return piece;
  });
  return { ...typed, text: pieces.join("") };
}

export function expressionOf(source: string | RegExp): Expression {
  const typed = part(wholeText(String(source)));
  if (typed.text === "")
    throw new CovergramError("empty", "There is no regular expression. Write one such as (ab)*.");
  if (typed.text.length > longestExpression) {
    throw new CovergramError(
      "limit",
      "The regular expression is longer than the limit of 100,000 characters.",
    );
  }
  const whole = composed(typed);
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

export function parse(expression: Expression): AST.Pattern {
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
