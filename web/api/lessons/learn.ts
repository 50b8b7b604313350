// Learns a grammar from a teacher, from the first question to the last.
import { CovergramError } from "../../formats/errors.ts";
import { readRegex } from "../../formats/read-regex.ts";
import type { GrammarData } from "../../formats/values.ts";
import { sampleFrom } from "../arguments/inputs.ts";
import { Grammar } from "../grammars/grammar.ts";
import type { SampleInput, Stoppable } from "../synthesis/results.ts";
import { lesson } from "./lesson.ts";
import { replyOf, type Teacher } from "./teacher.ts";
import type { Answer, Ending, LessonOptions, QuestionCounts, Turn } from "./values.ts";

export interface LearnOptions
  extends Stoppable,
    Pick<LessonOptions, "learner" | "yesNo" | "width" | "strict" | "depth" | "seed"> {
  /** Words to start from. */
  readonly words?: SampleInput;
  /** An earlier transcript to go on from. */
  readonly transcript?: readonly Answer[];
  /** Whether to return LA's rules as they stand, too. */
  readonly raw?: boolean;
}

export interface Learned {
  readonly grammar: Grammar;
  readonly questions: QuestionCounts;
  readonly transcript: readonly Answer[];
  /** Why the questions ended, and the same as a sentence. */
  readonly reason: Ending["reason"];
  readonly notice: string;
  /** The length up to which a grammar or a regular expression, as teacher, compared the result. */
  readonly depth?: number;
  readonly raw?: Grammar;
}

/** A string is a grammar's text. An object without `equivalent` is asked yes/no questions only. */
export async function learn(
  teacher: string | GrammarData | RegExp | Teacher,
  { words, transcript = [], raw, signal, ...rest }: LearnOptions = {},
): Promise<Learned> {
  let options: LessonOptions;
  let turn: Turn;
  if (isTeacher(teacher)) {
    options = { yesNo: teacher.equivalent === undefined, ...rest, words: words && sampleFrom(words) };
    turn = await converse(teacher, options, transcript, signal);
  } else {
    const hidden = await Grammar.from(teacher instanceof RegExp ? readRegex(teacher) : teacher);
    options = { ...rest, words: words && sampleFrom(words, hidden.terminals), teacher: hidden.toJSON() };
    turn = await lesson(options, transcript, { play: Number.POSITIVE_INFINITY, signal });
  }
  return learned(raw ? await lesson(options, turn.answers, { raw, signal }) : turn);
}

const isTeacher = (teacher: unknown): teacher is Teacher =>
  typeof (teacher as Teacher)?.member === "function";

/** A word that is no counterexample is explained once. A teacher that insists would never end. */
async function converse(
  teacher: Teacher,
  options: LessonOptions,
  transcript: readonly Answer[],
  signal?: AbortSignal,
): Promise<Turn> {
  let turn = await lesson(options, transcript, { signal });
  for (let refusal: string | undefined; turn.next.kind === "member" || turn.next.kind === "equivalent"; ) {
    const after = await lesson(options, [...turn.answers, await replyOf(teacher, turn, refusal)], { signal });
    const again = after.next.kind === "contradiction" && after.notice !== refusal;
    refusal = again ? after.notice : undefined;
    if (!again) turn = after;
  }
  return turn;
}

/** The result of a lesson's last turn. Throws where the guess is known to be wrong. */
export async function learned({
  next,
  guess,
  questions,
  answers,
  notice = "",
  depth,
  paper,
}: Turn): Promise<Learned> {
  if (next.kind === "contradiction") throw new CovergramError("contradiction", notice);
  if (next.kind !== "end" || next.word !== undefined) throw new CovergramError("no-result", notice);
  return {
    grammar: await Grammar.from(guess),
    questions,
    transcript: answers,
    reason: next.reason,
    notice,
    ...(next.reason === "confirmed" && depth !== undefined && { depth }),
    ...(paper?.raw && { raw: await Grammar.from(paper.raw) }),
  };
}
