// Reads a grammar written as rules: its dialect, then tokens, statements, alternatives, and symbols.
import { type Span, skipped } from "../source.ts";
import { characters, cited } from "../symbols.ts";
import type { GrammarSymbol, ReadGrammar } from "../values.ts";
import { alternativesOf } from "./alternatives.ts";
import { dialectOf, ofCharacters } from "./dialect.ts";
import { Names } from "./names.ts";
import { doubtsAbout, refuseSlips } from "./slips.ts";
import { inAlphabet, spaceOut } from "./spacing.ts";
import { readStatements } from "./statements.ts";
import { type Token, tokenLines } from "./tokens.ts";

/** What the steps of the reader share. */
export interface Context {
  /** The symbols of the run that the grammar belongs to, if any. */
  readonly alphabet: readonly string[];
  /** The names that are known to be terminals, however they are spelled. */
  readonly terminals: ReadonlySet<string>;
  readonly notices: string[];
}

export function readNotation(whole: Span, alphabet: readonly string[] = []): Required<ReadGrammar> {
  const dialect = dialectOf(whole);
  const { statements, start, asides, wrapped } = readStatements(tokenLines(dialect));
  const areCharacters = dialect.asides[0]?.text === ofCharacters;
  const left = [...dialect.asides.slice(Number(areCharacters)), ...asides].sort(
    (a, b) => a.offset - b.offset,
  );
  const notices = left.length > 0 ? [skipped(left, "no part of a rule")] : [];
  if (wrapped)
    notices.push(
      `${cited(wrapped.text)} goes on with the line above it. To make it an alternative, start it with |.`,
    );
  const context = { alphabet, terminals: new Set([...alphabet, ...dialect.declared]), notices };

  const { alternatives: typed, helpers, isTokenized } = alternativesOf(statements, context);
  const names = new Names(
    statements.map(({ head }) => head),
    helpers,
  );
  const alternatives = spaceOut(typed, names, isTokenized, context);
  refuseSlips(alternatives, names, isTokenized, context);
  notices.push(...doubtsAbout(alternatives, names, context));
  const symbolsOf = (run: Token): GrammarSymbol[] =>
    names.has(run)
      ? [{ variable: run.text }]
      : (areCharacters ? characters(run.text) : [run.text]).map((terminal) => ({ terminal }));
  const rules = alternatives.map(({ head, runs }) => ({
    head: head.text,
    body: (alphabet.length > 0 ? inAlphabet(runs, names, alphabet) : runs).flatMap(symbolsOf),
  }));
  return { start: start ?? (names.all[0] as string), rules, notices: [...new Set(notices)] };
}
