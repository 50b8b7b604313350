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
import { isMark, type Token } from "./tokens.ts";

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

function joined(tokens: readonly Token[]): Token[] {
  const runs: Token[] = [];
  for (const token of tokens) {
    const last = runs.at(-1);
    // The prime of \mathit{Expr}' belongs to the name.
    const touches = last?.kind === "text" || (last?.kind === "styled" && token.text === "'");
    if (last && touches && token.kind === "text" && !token.spaced) {
      runs[runs.length - 1] = { ...last, text: last.text + token.text };
    } else runs.push(token);
  }
  return runs;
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

/** The alternatives that the dots stand for in `0 | 1 | … | 9`. */
function range(
  before: readonly Token[] = [],
  dots: readonly Token[],
  after: readonly Token[] = [],
): Token[][] | undefined {
  const [from, to] = [before, after].map(([run, more]) =>
    run && !more && /^[a-z\d]$/i.test(run.text) ? run : undefined,
  );
  if (!from || !to || dots.length !== 1 || dots[0]?.kind !== "text" || !isEllipsis(dots[0].text))
    return undefined;
  const all = series.find((members) => members.includes(from.text) && members.includes(to.text));
  const between = all?.slice(all.indexOf(from.text) + 1, all.indexOf(to.text));
  return between ? characters(between).map((text) => [{ ...from, text }]) : undefined;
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
  const mark = postfixIn(body) ?? body.find((token, at) => isMark(token, marks) && body[at - 1]?.kind !== "pattern");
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
  const punctuation = [";", ".", ","].filter((mark) => isPunctuation(mark, statements)).join("");
  const names = new Names(statements.map(({ head }) => head));
  const hasQuotes = statements.some(({ body }) => body.some(({ kind }) => kind === "quoted"));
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
  const hasOperators = isEbnf(bodies, names, joined);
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
      .flatMap((row, at) => range(rows[at - 1], row, rows[at + 1]) ?? [row])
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
