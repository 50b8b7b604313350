// The syntax of a regular expression: JavaScript's, and without slashes around it the textbooks' too.
import { type AST, RegExpParser, RegExpSyntaxError } from "@eslint-community/regexpp";
import { CovergramError } from "../errors.ts";
import { errorAt, part, type Span, skipped, wholeText } from "../source.ts";
import { characters, cited } from "../symbols.ts";
import { filler, unwrapped } from "../wrapping.ts";

export interface Expression extends Span {
  readonly flags: string;
  readonly textbook: boolean;
  readonly notices: readonly string[];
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

const slashed = /^\/.+\/([dgimsuvy]*)$/s;

export function expressionOf(source: string | RegExp): Expression {
  const given = part(wholeText(String(source)));
  if (given.text.length > longestExpression) {
    throw new CovergramError(
      "limit",
      "The regular expression is longer than the limit of 100,000 characters.",
    );
  }
  const typed = slashed.test(given.text) ? given : part(unwrapped(given, { verbatim: /\\[()[\]]/g }));
  if (typed.text === "")
    throw new CovergramError("empty", "There is no regular expression. Write one such as (ab)*.");
  const whole = composed({ ...typed, text: typed.text.replaceAll(filler, " ") });
  const flags = slashed.exec(whole.text)?.[1];
  if (flags !== undefined) {
    const text = whole.text.slice(1, -1 - flags.length);
    return { ...whole, text, offset: whole.offset + 1, flags, textbook: false, notices: [] };
  }
  // Escapes and classes mean the same in every notation, so nothing is looked for inside them.
  const bare = whole.text.replace(/\\[^e]|\[(?:\\.|[^\]\\])*\]?/g, (mark) => "\0".repeat(mark.length));
  const foreign = /[∩Σ¬ⁿ]|\^\{? *[a-z](?<!^..)|\s(?:or|and|not|[-−∖])\s/.exec(bare);
  if (foreign) {
    const message = `${cited(foreign[0].trim())} is not supported. Use symbols, groups, |, *, + and ?, or put the expression between slashes.`;
    throw errorAt(part(whole, foreign.index), "syntax", message);
  }
  const command = whole.text.search(/(?<!\\)\\(?![dwsntux])[a-z]{3}/i);
  if (command >= 0)
    throw errorAt(
      part(whole, command),
      "syntax",
      `The command ${/\\[a-z]+/i.exec(whole.text.slice(command))} is not known. Type the symbol itself.`,
    );
  const [name = ""] = /^[rRLE][\d₀-₉]? += /.exec(whole.text) ?? [];
  const notices = [
    ...(name ? [skipped([part(whole, 0, name.length)], "a name")] : []),
    ...doubtPlus(whole, bare),
  ];
  return {
    ...whole,
    text: inJavaScript(whole.text.slice(name.length).padStart(whole.text.length)),
    flags: "",
    textbook: true,
    notices,
  };
}

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** What textbooks write, and what JavaScript has for it. */
const spellings: readonly (readonly [RegExp, (mark: string) => string])[] = [
  [/\\e(?![a-z]{2})|\b(?:eps|epsilon|lambda)\b/, () => "ε"],
  [/[∪∣∨]|(?<= )U(?= )/, () => "|"],
  [/\^ *\{ *[*∗] *\}|\^ *[*∗]|[∗⋆＊]/, () => "*"],
  [/\^ *\{ *\+ *\}|\^ *\+|⁺/, () => "+"],
  [
    /(?<=.)\^(?:\{[\d,]+\}|\d)|[⁰¹²³⁴-⁹]+/,
    (mark) =>
      `{${Array.from(mark.replace(/[{}^]/g, ""), (digit) => (/[\d,]/.test(digit) ? digit : superscripts.indexOf(digit))).join("")}}`,
  ],
  // Braces are a set of words, unless they hold a count that has something to repeat.
  [/(?=\{)(?<=[^\s|(] *)\{ *\d+ *(?:, *\d* *)?\}(?! *[*^])/, (mark) => mark.replaceAll(" ", "")],
  [/\{[^{},]+(?:,[^{},]+)+\}/, (mark) => `(${mark.slice(1, -1).replaceAll(",", "|")})`],
];

/** Positions are kept, except after a power. */
function inJavaScript(typed: string): string {
  const kept = String.raw`\\.|\[(?:\\.|[^\]\\])*\]?`;
  const pattern = new RegExp(`${spellings.map(([{ source }]) => `(${source})`).join("|")}|${kept}`, "g");
  const text = typed.replace(pattern, (mark, ...groups) => {
    const spell = spellings.find((_, at) => groups[at] !== undefined)?.[1];
    return spell ? spell(mark).padEnd(mark.length) : mark;
  });
  // `a *` repeats the a, not the space.
  return text.replace(new RegExp(String.raw`${kept}|\s+(?:[*+?]|\{[\d,]+\})?`, "g"), (mark) =>
    /^\s/.test(mark) ? mark.trim().padEnd(mark.length) : mark,
  );
}

/**
 * Textbooks write (a+b)* for (a|b)*. A + surely repeats if it follows a class or an escape, if some + in the same
 * brackets has nothing after it, or if | is used for "or".
 */
function doubtPlus(whole: Span, typed: string): string[] {
  if (/[|∪∣]/.test(typed)) return [];
  const bare = typed.replace(/\^ *\{? *\+/g, (mark) => "*".repeat(mark.length));
  const levels: { first?: number; isSure?: boolean }[] = [{}];
  const closed: typeof levels = [];
  for (const { 0: mark, index } of bare.matchAll(/[()+]/g)) {
    const level = levels.at(-1) ?? {};
    if (mark === "(") levels.push({});
    else if (mark === ")" && levels.length > 1) closed.push(levels.pop() ?? {});
    else if (mark === "+") {
      level.first ??= index;
      level.isSure ||= bare[index - 1] === "\0" || /^ *(?:[)$?]|$)/.test(bare.slice(index + 1, index + 9));
    }
  }
  const isDoubtful = ({ first, isSure }: (typeof levels)[number]): boolean => first !== undefined && !isSure;
  const { first } = [...closed, ...levels].find(isDoubtful) ?? {};
  if (first === undefined) return [];
  // Outside all brackets, any other sign of a programmer's notation makes "one or more" the likely meaning.
  if (!closed.some(isDoubtful) && (/[?\0]|\{\d/.test(bare) || closed.some(({ isSure }) => isSure))) {
    return ["Each + was read as “one or more”. Write | for “or”."];
  }
  const message =
    "Here + could mean “or” or “one or more”. Write | for “or”, or put the whole expression between slashes, as in /a+b/.";
  throw errorAt(part(whole, first), "ambiguous", message);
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
