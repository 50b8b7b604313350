// Calls that take a lesson's turns.
import { learn } from "../api/lessons/learn.ts";
import type { Answer, ContextVariable, Turn } from "../api/lessons/values.ts";
import type { Job } from "./job.ts";
import { turnOf } from "./lesson-of.ts";
import { grammarOf, packGrammar } from "./packed.ts";
import type { LessonSource, PackedGrammar } from "./sources.ts";

/** A hidden teacher can be asked many thousands of questions, so earlier ones are sent on request. */
const RECENT_ANSWERS = 40;
const SHOWN_VARIABLES = 60;
/** The frugal learner seldom needs more for a language that LA can learn. */
const QUESTIONS_FOR_SMALLER = 40;

export interface TurnSummary
  extends Pick<Turn, "learner" | "next" | "questions" | "alphabet" | "notice" | "depth"> {
  readonly guess: PackedGrammar;
  readonly answered: number;
  readonly recent: readonly Answer[];
  readonly paper?: { readonly variables: number; readonly standing: number; readonly struck: number };
}

/** How far a hidden teacher has come. */
export interface Underway {
  readonly answered: number;
  readonly guess: PackedGrammar;
}

export async function takeTurn(
  source: LessonSource,
  { signal, report }: Job<Underway>,
): Promise<TurnSummary> {
  const { learner, next, questions, alphabet, notice, depth, guess, answers, paper } = await turnOf(source, {
    // Nobody reads the words that come with a guess when a hidden teacher judges it.
    examples: source.teacher === undefined,
    onProgress: ({ questions, guess }) => report({ answered: questions, guess: packGrammar(guess) }),
    signal,
  });
  return {
    learner,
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
  const { paper, guess } = await turnOf(source, { raw: true, examples: false, signal });
  const { start, rules } = paper?.raw ?? guess;
  const order = new Map(paper?.variables.map(({ variable }, position) => [variable, position]));
  const byHead = rules.toSorted((one, other) => (order.get(one.head) ?? 0) - (order.get(other.head) ?? 0));
  // The page only draws these, and there may be megabytes of them.
  const grammar = { ...packGrammar({ start, rules: byHead }), json: "" };
  return { grammar, variables: paper?.variables.slice(0, SHOWN_VARIABLES) ?? [] };
}

export async function lastAnswers(
  { count, ...source }: LessonSource & { count: number },
  { signal }: Job,
): Promise<{ answers: readonly Answer[]; answered: number }> {
  const { answers } = await turnOf(source, { examples: false, signal });
  return { answers: answers.slice(-count), answered: answers.length };
}

/** What the frugal learner makes of this grammar as its teacher, if that is smaller. */
export async function smallerGrammar(
  { grammar: json }: { grammar: string },
  { signal }: Job,
): Promise<{ grammar: PackedGrammar; depth: number } | undefined> {
  const teacher = await grammarOf(json);
  const { grammar, depth } = await learn(teacher, { questions: QUESTIONS_FOR_SMALLER, signal });
  return depth !== undefined && grammar.size < teacher.size
    ? { grammar: packGrammar(grammar), depth }
    : undefined;
}
