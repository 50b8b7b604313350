// Calls that set and mark an exercise. What they return to a student is all that the page knows of the solution.
import type { Learner } from "../api/arguments/options.ts";
import type { Exercise, Query } from "../api/exercises/exercise.ts";
import { lastStage, reaches } from "../api/exercises/stages.ts";
import { check } from "../api/grammars/check.ts";
import { Grammar } from "../api/grammars/grammar.ts";
import type { Verdict } from "../api/grammars/values.ts";
import { learn } from "../api/lessons/learn.ts";
import type { QuestionCounts } from "../api/lessons/values.ts";
import { checksum } from "../api/links/shared-form.ts";
import { CovergramError } from "../formats/errors.ts";
import { readGrammar } from "../formats/read-grammar.ts";
import { readRegex } from "../formats/read-regex.ts";
import type { GrammarData, Rule, Word } from "../formats/values.ts";
import { readWord } from "../formats/word.ts";
import { type Job, rememberingLast } from "./job.ts";
import { packGrammar } from "./packed.ts";
import type { PackedGrammar } from "./sources.ts";

const FIRST_WORDS = 20;

const settingOf = rememberingLast(({ solution, solutionKind }: Exercise) => ({
  language: Grammar.from(solutionKind === "regex" ? readRegex(solution.trim()) : solution),
  /** By the answer's text, so that a transcript is not marked again at every question. */
  verdicts: new Map<string, Verdict>(),
}));

function judge(
  answer: GrammarData,
  exercise: Exercise,
  solution: Grammar,
  job: Job,
  repair = false,
): Promise<Verdict> {
  const { form, unambiguous, maxRules } = exercise;
  return check(answer, solution, { form, unambiguous, maxRules, repair, signal: job.signal });
}

export interface Review {
  readonly alphabet: readonly string[];
  readonly words: readonly Word[];
  /** The requirements that the solution itself does not meet. */
  readonly unmet: readonly string[];
  readonly notices: readonly string[];
}

/** For the lecturer. */
export async function reviewExercise(exercise: Exercise, job: Job): Promise<Review> {
  const solution = await settingOf(exercise).language;
  const words = await solution.words({ limit: FIRST_WORDS, signal: job.signal });
  if (words.length === 0) {
    throw new CovergramError("empty", "This solution has no words. Give it a rule that ends a derivation.");
  }
  // The rules of a regular expression are not the lecturer's own.
  const written = exercise.solutionKind !== "regex";
  const unmet = written ? (await judge(solution, exercise, solution, job)).unmet : [];
  return {
    alphabet: solution.terminals,
    words,
    unmet: unmet.map(({ message }) => message),
    notices: solution.notices,
  };
}

/** For the student. `key` names the exercise in storage, and stays when the lecturer allows more feedback. */
export async function openExercise(
  exercise: Exercise,
): Promise<{ alphabet: readonly string[]; key: string }> {
  try {
    const { terminals } = await settingOf(exercise).language;
    return { alphabet: terminals, key: checksum(JSON.stringify({ ...exercise, feedback: undefined })) };
  } catch (error) {
    if (!(error instanceof CovergramError)) throw error;
    // The reader's own message may quote the solution.
    const kind = exercise.solutionKind === "regex" ? "regular expression" : "grammar";
    const message = `This exercise’s solution cannot be read as a ${kind}. Tell whoever set it.`;
    throw new CovergramError(error.code, message);
  }
}

export interface Fact {
  readonly word: Word;
  readonly accepted: boolean;
}

interface Asked {
  readonly exercise: Exercise;
  readonly text: string;
}

export async function answerWord({ exercise, text }: Asked): Promise<Fact> {
  const solution = await settingOf(exercise).language;
  const word = readWord(text, solution.terminals);
  const stranger = word.find((symbol) => !solution.terminals.includes(symbol));
  if (stranger === undefined) return { word, accepted: solution.accepts(word) };
  throw new CovergramError("syntax", `“${stranger}” is not one of this language’s symbols.`);
}

export interface Marked extends Omit<Verdict, "fault" | "repair" | "edits"> {
  readonly answer: PackedGrammar;
}

export async function markAnswer({ exercise, text }: Asked, job: Job): Promise<Marked> {
  const { language, verdicts } = settingOf(exercise);
  const solution = await language;
  const answer = readGrammar(text, { alphabet: solution.terminals });
  const verdict = verdicts.get(text) ?? (await judge(answer, exercise, solution, job));
  verdicts.set(text, verdict);
  const { missing, surplus } = verdict;
  const allowed = reaches(lastStage(exercise), "words");
  const one = exercise.kind === "discover" && missing && surplus;
  return {
    ...verdict,
    answer: packGrammar(answer),
    ...((!allowed || (one && missing.length > surplus.length)) && { missing: null }),
    ...((!allowed || (one && missing.length <= surplus.length)) && { surplus: null, surplusTree: null }),
  };
}

export interface Diagnosis {
  readonly fault: Verdict["fault"];
  /** Empty if no repair was found that keeps the student's design. */
  readonly edits: readonly { readonly from?: Rule; readonly to?: Rule }[];
}

export async function diagnoseAnswer({ exercise, text }: Asked, job: Job): Promise<Diagnosis> {
  const solution = await settingOf(exercise).language;
  const answer = readGrammar(text, { alphabet: solution.terminals });
  const { fault, edits } = await judge(answer, exercise, solution, job, true);
  // A repair that writes more rules than it keeps would be a solution, and not a hint.
  const kept = answer.rules.length - edits.filter(({ rule }) => rule !== null).length;
  const isHint = edits.filter(({ to }) => to).length <= kept && reaches(lastStage(exercise), "repair");
  const shown = isHint ? edits : [];
  return {
    fault,
    edits: shown.map(({ rule, to }) => ({ from: answer.rules[rule ?? -1], to: to ?? undefined })),
  };
}

/** All that the questions so far have told of a hidden language, and whether one of them found it. */
export async function recallFacts(
  { exercise, queries }: { exercise: Exercise; queries: readonly Query[] },
  job: Job,
): Promise<{ facts: Fact[]; solved: boolean }> {
  const facts = new Map<string, Fact>();
  let solved = false;
  for (const { kind, text } of queries) {
    const marked = kind === "grammar" ? await markAnswer({ exercise, text }, job) : undefined;
    const word = marked?.missing ?? marked?.surplus;
    const fact = marked
      ? word && { word, accepted: word === marked.missing }
      : await answerWord({ exercise, text });
    if (fact) facts.set(JSON.stringify(fact.word), fact);
    solved ||= marked?.passed ?? false;
  }
  return { facts: [...facts.values()].sort((one, other) => one.word.length - other.word.length), solved };
}

/** Undefined if the learner does not find the language. */
export async function countQuestions(
  { exercise, learner }: { exercise: Exercise; learner: Learner },
  { signal }: Job,
): Promise<QuestionCounts | undefined> {
  try {
    const { questions, reason } = await learn(await settingOf(exercise).language, { learner, signal });
    return reason === "confirmed" ? questions : undefined;
  } catch (error) {
    if (error instanceof CovergramError) return undefined;
    throw error;
  }
}
