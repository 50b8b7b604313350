// Cuts statements into alternatives, each a row of tokens with touching text joined.
import { characters, isEllipsis, spellsEmptyWord } from "../symbols.ts";
import { isMark, type Statement } from "./statements.ts";
import type { Token } from "./tokens.ts";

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

/** λ stands for nothing only when it is alone: it is a terminal of `λ x . E`. */
function withoutEmptyWord(runs: readonly Token[], heads: ReadonlySet<string>): readonly Token[] {
  const isEmpty = ({ kind, text }: Token): boolean => {
    if (text === "" || kind === "quoted" || kind === "typewriter") return text === "";
    if (heads.has(text)) return false;
    if (runs.length > 1) return /^(?:[εϵ]|epsilon)$/.test(text);
    return spellsEmptyWord(text) || /^(?:%?empty|lambda)$/.test(text);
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
  const series = ["0123456789", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find(
    (all) => all.includes(from.text) && all.includes(to.text),
  );
  const between = series?.slice(series.indexOf(from.text) + 1, series.indexOf(to.text));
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

export function alternativesOf(typed: readonly Statement[]): Alternative[] {
  const statements = withoutNumbers(typed);
  const punctuation = [";", ".", ","].filter((mark) => isPunctuation(mark, statements)).join("");
  const heads = new Set(statements.map(({ head }) => head.text));
  return statements.flatMap(({ head, arrow, body, separator }) => {
    const ended = separator === undefined && isMark(body.at(-1), punctuation);
    // ISO EBNF puts commas between symbols.
    const hasCommas = arrow.text === "=" && body.some(({ kind }) => kind === "quoted");
    const groups: Token[][] = [[]];
    for (const token of ended ? body.slice(0, -1) : body) {
      if (token.kind === "bar") groups.push([]);
      else if (!(hasCommas && isMark(token, ","))) groups.at(-1)?.push(token);
    }
    const rows = groups.map(joined);
    // A variable with no rules at all is written A → ∅.
    if (rows.length === 1 && rows[0]?.length === 1 && isMark(rows[0][0], "∅")) return [];
    return rows
      .flatMap((row, at) => range(rows[at - 1], row, rows[at + 1]) ?? [row])
      .map((runs) => ({ head, runs: withoutEmptyWord(runs, heads) }));
  });
}
