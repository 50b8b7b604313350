// Cuts statements into alternatives, each a row of tokens with touching text joined.
import { series } from "../classes.ts";
import { checkLimit } from "../limits.ts";
import { errorAt } from "../source.ts";
import { characters, cited, isEllipsis, spellsEmptyWord } from "../symbols.ts";
import { segmented } from "../word.ts";
import { Expansion, groupIn, isEbnf, postfixIn } from "./ebnf.ts";
import { Names } from "./names.ts";
import type { Context } from "./notation.ts";
import type { Statement } from "./statements.ts";
import { isMark, joined, type Token } from "./tokens.ts";

export interface Alternative {
  readonly head: Token;
  readonly runs: readonly Token[];
}

/**
 * `;` ends the rules of `S → aS; S → b;` but is a terminal of `stmt → id = expr ;`. A mark is punctuation
 * when every rule has it (the last may do without), and no rule uses it inside.
 */
function isPunctuation(mark: string, statements: readonly Statement[]): boolean {
  if (statements.some(({ separator }) => separator === mark)) return true;
  if (statements.some(({ body }) => body.some((token, at) => isMark(token, mark) && at < body.length - 1))) {
    return statements.length > 1 && statements.every(({ body }) => isMark(body.at(-1), mark));
  }
  const ends = statements.map(({ body }) => body.at(-1)).filter((token) => isMark(token, mark));
  const [first] = ends;
  const last = statements.at(-1)?.body.at(-1);
  if (!first || ends.length === statements.length) return mark !== "," || ends.length > 1;
  if (isMark(last, mark)) return mark === "." && ends.length === 1 && !last?.spaced;
  return ends.length === statements.length - 1 && (ends.length > 1 || mark === "." || !first.spaced);
}

/** λ stands for nothing only when it is alone: it is a terminal of `λ x . E`. So does `null` beside quoted terminals. */
function withoutEmptyWord(
  runs: readonly Token[],
  names: Names,
  hasQuotes: boolean,
  context: Context,
): readonly Token[] {
  const isEmpty = ({ kind, text }: Token): boolean => {
    if (text === "" || kind === "quoted" || kind === "typewriter") return text === "";
    if (names.has({ kind, text }) || names.isBare(text)) return false;
    if (runs.length > 1) return /^(?:[εϵ]|epsilon)$/.test(text);
    if (text.length > 1 && context.alphabet.includes(text)) return false;
    if (spellsEmptyWord(text) || text === "%empty" || (kind === "angled" && text === "empty")) return true;
    const isNamed = /^(?:empty|lambda)$/.test(text) || (hasQuotes && text === "null");
    if (!isNamed || segmented(text, context.alphabet)) return false;
    context.notices.push(
      `${cited(text)} was read as ε, the empty word. If it is a terminal, put it in quotes.`,
    );
    return true;
  };
  return runs.filter((run) => !isEmpty(run));
}

/** The alternatives that the dots stand for in `0 | 1 | … | 9`, or that `0..9` and `a-z` stand for alone. */
function range(rows: readonly (readonly Token[])[], at: number): Token[][] | undefined {
  const [before, own, after] = [at - 1, at, at + 1].map((row) =>
    rows[row]?.length === 1 ? rows[row][0] : undefined,
  );
  if (own?.kind !== "text") return undefined;
  const [, first, last] = /^(?=[01]-9|a-z|A-Z|.\.\.)(\w)(?:-|\.{2,3})(\w)$/.exec(own.text) ?? [];
  const [from = "", to = ""] = isEllipsis(own.text) ? [before?.text, after?.text] : [first, last];
  const all =
    from.length === 1 && to.length === 1 && series.find((some) => some.includes(from) && some.includes(to));
  const members = all ? characters(all.slice(all.indexOf(from), all.indexOf(to) + 1)) : [];
  const meant = first ? members : members.slice(1, -1);
  return meant.length > 0 ? meant.map((text) => [{ ...(first ? own : (before as Token)), text }]) : undefined;
}

/** Textbooks number their rules in the margin: (1), (2) and so on. */
function withoutNumbers(statements: readonly Statement[]): readonly Statement[] {
  const isNumbered = ({ body }: Statement, at: number): boolean =>
    body.at(-3)?.spaced === true &&
    body
      .slice(-3)
      .map(({ text }) => text)
      .join("") === `(${at + 1})`;
  if (statements.length < 2 || !statements.every(isNumbered)) return statements;
  return statements.map((statement) => ({ ...statement, body: statement.body.slice(0, -3) }));
}

/** In a grammar that does not quote its terminals, a mark of EBNF is one of them, but never in silence. */
function doubtOperators(body: readonly Token[], marks: string, { alphabet, notices }: Context): void {
  const group = groupIn(body);
  if (group && !alphabet.includes(group.text)) {
    const doubt = `This ${cited(group.text)} could be a terminal, or could group the alternatives up to its partner.`;
    throw errorAt(group, "ambiguous", `${doubt} Write the alternatives out, or put each terminal in quotes.`);
  }
  const mark =
    postfixIn(body) ?? body.find((token, at) => isMark(token, marks) && body[at - 1]?.kind !== "pattern");
  if (mark && !alphabet.includes(mark.text))
    notices.push(`${cited(mark.text)} was read as a terminal. To use EBNF, put every terminal in quotes.`);
}

export interface Alternatives {
  readonly alternatives: Alternative[];
  /** The variables that were made for operators. */
  readonly helpers: Token[];
  /** Whether the notation is one in which only spaces and quotes separate symbols. */
  readonly isTokenized: boolean;
}

export function alternativesOf(typed: readonly Statement[], context: Context): Alternatives {
  const statements = withoutNumbers(typed);
  const hasQuotes = statements.some(({ body }) => body.some(({ kind }) => kind === "quoted"));
  const hasPlainArrow = statements.every(({ arrow }) => /^[:=]+$/.test(arrow.text));
  const isForTool = hasQuotes && hasPlainArrow;
  const punctuation = [";", ".", ","]
    .filter((mark) => isPunctuation(mark, statements) || (isForTool && mark === ";"))
    .join("");
  const names = new Names(statements.map(({ head }) => head));
  const bodies = statements.map(({ arrow, body, separator }) => {
    const ended = separator === undefined && isMark(body.at(-1), punctuation);
    // ISO EBNF puts commas between symbols.
    const hasCommas = hasQuotes && arrow.text === "=";
    return (ended ? body.slice(0, -1) : body).flatMap((token, at) =>
      hasCommas && isMark(token, ",")
        ? []
        : hasCommas && isMark(body[at - 1], ",")
          ? { ...token, spaced: true }
          : token,
    );
  });
  const hasOperators = isEbnf(bodies, names, hasPlainArrow);
  const expansion = new Expansion(names, hasOperators);
  const productions = statements.map(({ head, arrow }, at) => {
    const body = bodies[at] as Token[];
    if (!hasOperators)
      doubtOperators(body, hasQuotes ? "([{*+?" : arrow.text.includes("=") ? "[{" : "", context);
    return { head, rows: expansion.rowsOf(head, body) };
  });

  const alternatives = [...productions, ...expansion.helpers].flatMap(({ head, rows: tokens }) => {
    const rows = tokens.map(joined);
    // A variable with no rules at all is written A → ∅.
    if (rows.length === 1 && rows[0]?.length === 1 && isMark(rows[0][0], "∅")) return [];
    return rows
      .flatMap((row, at) => range(rows, at) ?? [row])
      .map((runs) => ({ head, runs: withoutEmptyWord(runs, names, hasQuotes, context) }));
  });
  checkLimit("rules", alternatives.length);
  const isGrammophone = statements.every(({ body }) => isMark(body.at(-1), ".") && body.at(-1)?.spaced);
  return {
    alternatives,
    helpers: expansion.helpers.map(({ head }) => head),
    isTokenized: hasOperators || isGrammophone,
  };
}
