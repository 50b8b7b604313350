// Catches what would otherwise pass as terminals by mistake: variables without rules, and EBNF's operators.
import { errorAt, type Span } from "../source.ts";
import { cited } from "../symbols.ts";
import type { Alternative } from "./alternatives.ts";
import { isLetterName, type Names } from "./names.ts";
import { isMark, notOneVariable } from "./statements.ts";
import type { Token } from "./tokens.ts";

export function neverDefined(name: Span, advice = ", or put it in quotes if it is a terminal"): Error {
  const message = `The variable ${cited(name.text)} is used but never defined. Add a rule for it${advice}.`;
  return errorAt(name, "syntax", message);
}

const capitals = /^\p{Lu}[\p{Lu}\d_]+'*$/u;
const capitalized = /^\p{Lu}\p{Ll}/u;

/** A name is taken for a variable if it is spelled the way this grammar spells its variables. */
function looksLikeVariable(
  names: Names,
  terminals: readonly Token[],
): (run: Token, row: readonly Token[]) => boolean {
  const quotesWords = terminals.some(({ kind, text }) => kind === "quoted" && /^\p{Ll}+$/u.test(text));
  const headsAre = (shape: RegExp): boolean =>
    names.all.some((name) => names.isBare(name) && shape.test(name));
  const [upper, lower, inCapitals, inTitleCase] = [/^\p{Lu}/u, /^\p{Ll}/u, capitals, capitalized].map(
    headsAre,
  );
  return ({ kind, text }, row) => {
    if (kind !== "text") return kind === "angled";
    if (/^\p{Lu}/u.test(text) && isLetterName(text)) return upper || lower || false;
    if (quotesWords && ((upper && /^\p{Lu}/u.test(text)) || (lower && /^\p{Ll}/u.test(text)))) return true;
    return Boolean(
      (inCapitals && capitals.test(text)) || (inTitleCase && capitalized.test(text) && row.length > 1),
    );
  };
}

function operatorIn(row: readonly Token[]): Token | undefined {
  const count = (mark: string): number => row.filter((run) => isMark(run, mark)).length;
  const grouping = count("(") === count(")") ? "{[" : "{[(";
  return row.find((run, at) => {
    const isPostfix = at > 0 && !run.spaced && (row[at + 1]?.spaced ?? true);
    return (
      isMark(run, grouping) ||
      (isPostfix && isMark(run, "*+?")) ||
      (run.kind === "text" && /^\[[\d.]+\]$/.test(run.text))
    );
  });
}

/** The rules `bB → bb` and `CB → BC`, which would otherwise define variables called bB and CB. */
function isContextSensitive({ kind, text }: Token, runs: readonly Token[], names: Names): boolean {
  const [left = "", right = "", more] = text;
  if (kind !== "text" || more || !/^[A-Z]$/.test(right) || !names.isBare(right)) return false;
  return /[a-z]/.test(left) || runs.map((run) => run.text).join() === `${right},${left}`;
}

/** In `S → aSb / ab` the only rule of S needs S, so the slash must have been meant as a bar. */
function refuseFalseBars(alternatives: readonly Alternative[], names: Names): void {
  const counts = new Map<string, number>();
  for (const { head } of alternatives) counts.set(head.text, (counts.get(head.text) ?? 0) + 1);
  for (const { head, runs } of alternatives) {
    const endless =
      counts.get(head.text) === 1 && runs.some((run) => run.text === head.text && names.has(run));
    const mark =
      endless && runs.find((run) => isMark(run, "/,") || (run.kind === "text" && run.text === "or"));
    if (mark)
      throw errorAt(mark, "ambiguous", `Alternatives are separated by |, not by ${cited(mark.text)}.`);
  }
}

export function refuseSlips(alternatives: readonly Alternative[], names: Names): void {
  const terminals = alternatives.flatMap(({ runs }) => runs).filter((run) => !names.has(run));
  refuseFalseBars(alternatives, names);
  const isVariable = looksLikeVariable(names, terminals);
  const quotes = terminals.some(({ kind }) => kind === "quoted");
  const quotesAll =
    quotes && !terminals.some(({ kind, text }) => kind === "text" && /^[\p{L}\p{N}]/u.test(text));
  for (const { head, runs } of alternatives) {
    if (isContextSensitive(head, runs, names)) throw errorAt(head, "syntax", notOneVariable(head.text));
    const stray = quotes ? runs.find((run) => isMark(run, '"“”')) : undefined;
    if (stray)
      throw errorAt(stray, "syntax", "This quotation mark has no partner. Look for a missing one before it.");
    runs.forEach((run, at) => {
      const before = runs[at - 1];
      if (before && names.has(before) && isMark(run, "'") && !run.spaced) {
        throw neverDefined({ ...before, text: `${before.text}'` });
      }
      if (!names.has(run) && isVariable(run, runs)) throw neverDefined(run);
    });
    const operator = quotesAll ? operatorIn(runs) : undefined;
    if (operator) {
      const message =
        `${cited(operator.text)} looks like an operator of EBNF, which is not read. ` +
        "Write options and repetition as rules, as in A → ε | a A, or put it in quotes if it is a terminal.";
      throw errorAt(operator, "ambiguous", message);
    }
  }
}
