// Calls that take a lesson's turns.
import type { Answer, ContextVariable, Turn } from "../api/lessons/values.ts";
import type { Job } from "./job.ts";
import { turnOf } from "./lesson-of.ts";
import { packGrammar } from "./packed.ts";
import type { LessonSource, PackedGrammar } from "./sources.ts";

/** LA can ask a hidden teacher many thousands of questions, of which the page shows the last. */
const RECENT_ANSWERS = 40;
const SHOWN_VARIABLES = 60;

export interface TurnSummary extends Pick<Turn, "next" | "questions" | "alphabet" | "notice" | "depth"> {
  readonly guess: PackedGrammar;
  readonly answered: number;
  readonly recent: readonly Answer[];
  readonly paper?: { readonly variables: number; readonly standing: number; readonly struck: number };
}

export async function takeTurn(source: LessonSource, { signal }: Job): Promise<TurnSummary> {
  const { next, questions, alphabet, notice, depth, guess, answers, paper } = await turnOf(source, {
    signal,
  });
  return {
    next,
    questions,
    alphabet,
    notice,
    depth,
    guess: packGrammar(guess),
    answered: answers.length,
    recent: answers.slice(-RECENT_ANSWERS),
    paper: paper && { variables: paper.variables.length, standing: paper.standing, struck: paper.struck },
  };
}

/** LA's candidate rules as they stand, and the contexts of its first variables. */
export async function rawRules(
  source: LessonSource,
  { signal }: Job,
): Promise<{ grammar: PackedGrammar; variables: readonly ContextVariable[] }> {
  const { paper, guess } = await turnOf(source, { raw: true, signal });
  const { start, rules } = paper?.raw ?? guess;
  const order = new Map(paper?.variables.map(({ variable }, position) => [variable, position]));
  const byHead = rules.toSorted((one, other) => (order.get(one.head) ?? 0) - (order.get(other.head) ?? 0));
  // The page only draws these, and there may be megabytes of them.
  const grammar = { ...packGrammar({ start, rules: byHead }), json: "" };
  return { grammar, variables: paper?.variables.slice(0, SHOWN_VARIABLES) ?? [] };
}
