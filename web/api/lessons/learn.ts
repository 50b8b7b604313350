// Learns a grammar from a teacher, from the first question to the last.
import { CovergramError } from "../../formats/errors.ts";
import { readRegex } from "../../formats/read-regex.ts";
import type { GrammarData } from "../../formats/values.ts";
import { checkKeys } from "../arguments/options.ts";
import { unlessStopped } from "../core/run.ts";
import { Grammar } from "../grammars/grammar.ts";
import type { Stoppable } from "../synthesis/results.ts";
import { withSession } from "./lesson.ts";
import type { Session } from "./session.ts";
import { lessonKeys, settingOf } from "./setting.ts";
import { labelsOf, type Teacher, withVerdict } from "./teacher.ts";
import type { Answer, Ending, LessonOptions, QuestionCounts, Turn, TurnOptions } from "./values.ts";

export interface LearnOptions extends Stoppable, Pick<LessonOptions, (typeof lessonKeys)[number]> {
  /** An earlier transcript to go on from. */
  readonly transcript?: readonly Answer[];
  /** Whether to return LA's rules as they stand, too. */
  readonly raw?: boolean;
  /** Hears of the guess before each question or batch, and now and then with a hidden language. */
  readonly onProgress?: (progress: { readonly questions: number; readonly grammar: Grammar }) => void;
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
  /** What the reader said of the words. */
  readonly notices: readonly string[];
}

/** A string is a grammar's text. An object without `equivalent` is asked yes/no questions only. */
export async function learn(
  teacher: string | GrammarData | RegExp | Teacher,
  options: LearnOptions = {},
): Promise<Learned> {
  checkKeys(options, [...lessonKeys, "transcript", "raw", "onProgress", "signal"]);
  const { transcript = [], raw, onProgress, signal, ...rest } = options;
  const setting = settingOf(
    isTeacher(teacher)
      ? { ...rest, yesNo: rest.yesNo ?? teacher.equivalent === undefined }
      : {
          ...rest,
          teacher: (await Grammar.from(teacher instanceof RegExp ? readRegex(teacher) : teacher)).toJSON(),
        },
  );
  const knowsWord =
    setting.words.accepted.length > 0 || transcript.some((answer) => "word" in answer && answer.accepted);
  if (setting.yesNo && setting.learner !== "paper" && !setting.teacher && !knowsWord) {
    throw new CovergramError(
      "empty",
      "Yes/no questions need a start. Give a few words of the language first.",
    );
  }
  const report: TurnOptions["onProgress"] =
    onProgress && (({ questions, guess }) => onProgress({ questions, grammar: new Grammar(guess) }));
  return withSession(setting, async (session) => {
    const play = Number.POSITIVE_INFINITY;
    let turn = await session.turn(transcript, { play, examples: false, onProgress: report, signal });
    if (isTeacher(teacher)) turn = await converse(teacher, session, turn, { onProgress: report, signal });
    return {
      ...(await learned(raw ? await session.turn(turn.answers, { raw, signal }) : turn)),
      notices: setting.notices,
    };
  });
}

const isTeacher = (teacher: unknown): teacher is Teacher =>
  typeof (teacher as Teacher)?.member === "function";

/** Each word that is no counterexample is explained once. A teacher that insists would never end. */
async function converse(
  teacher: Teacher,
  session: Session,
  first: Turn,
  { onProgress, signal }: TurnOptions,
): Promise<Turn> {
  const report = async (): Promise<void> =>
    onProgress?.({ questions: session.replies.length, guess: await session.guess(signal) });
  const fixed = session.setting.words.accepted.length > 0;
  let refusals: string[] = [];
  for (let turn = first; ; ) {
    const { next } = turn;
    if (next.kind === "member") {
      for (let words = next.batch ?? [next.word]; words.length > 0; ) {
        await report();
        words = await session.label(await unlessStopped(labelsOf(teacher, words), signal), signal);
      }
      turn = await session.turn(session.replies, { examples: false, signal });
    } else if (next.kind === "equivalent") {
      if (refusals.length === 0) await report();
      const replies = await unlessStopped(withVerdict(teacher, turn, fixed, refusals.at(-1)), signal);
      const after = await session.turn(replies, { examples: false, signal });
      const { notice = "" } = after;
      const again = after.next.kind === "contradiction" && !refusals.includes(notice);
      refusals = again ? [...refusals, notice] : [];
      if (!again) turn = after;
    } else {
      return turn;
    }
  }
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
}: Turn): Promise<Omit<Learned, "notices">> {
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
