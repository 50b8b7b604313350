// Catches what would otherwise pass as terminals by mistake: variables without rules, and other notations' marks.
import { errorAt, type Span } from "../source.ts";
import { cited, isEllipsis } from "../symbols.ts";
import { segmented } from "../word.ts";
import type { Alternative } from "./alternatives.ts";
import { isLetterName, type Names } from "./names.ts";
import type { Context } from "./notation.ts";
import { notOneVariable } from "./statements.ts";
import { isMark, type Token } from "./tokens.ts";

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

/**
 * The heads of `bB → bb` and `CB → BC` would otherwise pass for variables. In a grammar that starts at a letter, they
 * show themselves by their shape, or by being made of symbols from the right sides without spaces to set them off.
 */
function refuseContexts(alternatives: readonly Alternative[], names: Names): void {
  const suspects = alternatives.filter(
    ({ head }) =>
      head.kind === "text" && /^(?=.*[A-Z])[A-Za-z\d]{2,4}$/.test(head.text) && !isLetterName(head.text),
  );
  if (suspects.length === 0 || !isLetterName(names.all[0] ?? "")) return;
  const all = alternatives.flatMap(({ runs }) => runs);
  const isUnspaced = alternatives.every(({ runs }) => !runs.slice(1).some(({ spaced }) => spaced));
  const letters = new Set([
    ...names.all,
    ...all.flatMap((run) => (names.has(run) ? [] : isUnspaced ? [...run.text] : run.text)),
  ]);
  const alone = new Set(
    all.flatMap(({ text, spaced }, at) => (spaced && (all[at + 1]?.spaced ?? true) ? text : [])),
  );
  const hasLetters = (text: string): boolean => [...text].every((letter) => letters.has(letter));
  for (const { head, runs } of suspects) {
    const isSwap = runs.map(({ text }) => text).join("") === [...head.text].reverse().join("");
    const isInContext =
      !/^[A-Z][a-z]{2,}$/.test(head.text) && (isUnspaced || !alone.has(head.text)) && hasLetters(head.text);
    if (/^[a-z\d][A-Z][a-z]?$/.test(head.text) || (isSwap && head.text.length === 2) || isInContext) {
      throw errorAt(head, "syntax", notOneVariable(head.text));
    }
  }
}

/** In `S → aSb / ab` the only rule of S needs S, so the slash must have been meant as a bar. */
function refuseFalseBars(alternatives: readonly Alternative[], names: Names): void {
  const counts = new Map<string, number>();
  for (const { head } of alternatives) counts.set(head.text, (counts.get(head.text) ?? 0) + 1);
  for (const { head, runs } of alternatives) {
    const endless =
      counts.get(head.text) === 1 && runs.some((run) => run.text === head.text && names.has(run));
    const isBetweenQuotes = (at: number): boolean =>
      runs[at - 1]?.kind === "quoted" && runs[at + 1]?.kind === "quoted";
    const mark = runs.find(
      (run, at) =>
        (isMark(run, "/,") || (run.kind === "text" && run.text === "or")) &&
        (endless || (run.spaced && isBetweenQuotes(at))),
    );
    if (mark)
      throw errorAt(mark, "ambiguous", `Alternatives are separated by |, not by ${cited(mark.text)}.`);
  }
}

export function refuseSlips(
  alternatives: readonly Alternative[],
  names: Names,
  isTokenized: boolean,
  context: Context,
): void {
  const terminals = alternatives.flatMap(({ runs }) => runs).filter((run) => !names.has(run));
  refuseFalseBars(alternatives, names);
  const isVariable = looksLikeVariable(names, terminals);
  const quotes = terminals.some(({ kind }) => kind === "quoted");
  if (!quotes && !isTokenized) refuseContexts(alternatives, names);
  const isKnown = ({ text }: Token): boolean =>
    context.terminals.has(text) || !!segmented(text, context.alphabet);
  for (const { runs } of alternatives) {
    const stray = quotes ? runs.find((run) => isMark(run, '"“”')) : undefined;
    if (stray)
      throw errorAt(stray, "syntax", "This quotation mark has no partner. Look for a missing one before it.");
    runs.forEach((run, at) => {
      const before = runs[at - 1];
      if (before && isMark(run, "'") && names.has(before) && !run.spaced && !isKnown(run)) {
        throw neverDefined({ ...before, text: `${before.text}'` });
      }
      if (!names.has(run) && isVariable(run, runs) && !isKnown(run)) throw neverDefined(run);
    });
  }
}

/** Notices for alternatives that are no more than something which some books write for ε, or than dots. */
export function doubtsAbout(
  alternatives: readonly Alternative[],
  names: Names,
  { alphabet }: Context,
): string[] {
  const alone = alternatives.flatMap(({ runs }) => {
    const text =
      runs.length < 8 && runs.every((run) => run.kind === "text" && !names.has(run))
        ? runs.map((run) => run.text).join("")
        : "";
    return /^(?:[e^_∈€]|null|nil|NULL|EMPTY|[nN]othing|\.{3}|…)$/.test(text) && !segmented(text, alphabet)
      ? text
      : [];
  });
  return [...new Set(alone)].flatMap((text) => {
    if (isEllipsis(text))
      return "The dots were read as terminals. Between two digits or letters, as in 0 | … | 9, they are a range.";
    if (alphabet.length > 0)
      return `The sample has no ${cited(text)}. If you mean the empty word, write ε or eps.`;
    const isOnlyUse =
      alternatives.filter(({ runs }) => runs.some((run) => run.text === text || run.text === "d")).length ===
      1;
    return isOnlyUse
      ? `${cited(text)} was read as a terminal. If you mean the empty word, write ε or eps.`
      : [];
  });
}
