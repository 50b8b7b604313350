// The lesson that the page's settings and answers stand for.

import { learn } from "../api/lessons/learn.ts";
import { lesson } from "../api/lessons/lesson.ts";
import { respelledAnswers } from "../api/lessons/typed.ts";
import type { Answer, LessonOptions, Turn, TurnOptions } from "../api/lessons/values.ts";
import { readGrammar } from "../formats/read-grammar.ts";
import { readRegex } from "../formats/read-regex.ts";
import { rememberingLast } from "./job.ts";
import { jsonExamples, jsonTeacher } from "./lesson-json.ts";
import { sampleOf, typedSample } from "./sample-of.ts";
import type { LessonSource, SampleSource } from "./sources.ts";

/** A hidden teacher starts afresh, unless it takes over from a person or may only say yes and no. */
export function typedFor(source: LessonSource): SampleSource {
  const { teacher, teacherKind, handOver, yesNo, learner } = source;
  if (teacher === undefined) return source;
  return teacherKind !== "json" && (handOver || (yesNo && learner !== "paper")) ? source : {};
}

const optionsOf = rememberingLast((source: LessonSource): LessonOptions => {
  const { learner, width, strict, seed, conjecture, teacher, teacherKind, teacherDepth } = source;
  if (teacher !== undefined && teacherKind === "json") {
    return { learner: "program", words: jsonExamples(teacher), yesNo: true, seed };
  }
  const yesNo = source.yesNo && learner !== "paper";
  const { accepted, rejected, depth } = sampleOf(typedFor(source));
  const options = { learner, width, strict, seed, yesNo, conjecture, words: { accepted, rejected, depth } };
  if (teacher === undefined) return options;
  const hidden = teacherKind === "regex" ? readRegex(teacher.trim()) : readGrammar(teacher);
  return { ...options, teacher: hidden, depth: teacherDepth };
});

/** A person's answers are kept as they were typed, and the symbols may have been changed since. */
function ownAnswers({ answers = [], ...source }: LessonSource): Answer[] {
  const { alphabet } = typedSample(source);
  const letters = source.split === "characters" && alphabet.length === 0;
  const typed = letters
    ? answers.flatMap((answer) => ("word" in answer ? [...answer.word.join("")] : []))
    : [];
  return respelledAnswers(answers, letters ? typed : alphabet);
}

/** What has been answered so far, kept so that a step need not ask the hidden teacher all of it again. */
const toldIn = rememberingLast((source: LessonSource): { own: number; answers: readonly Answer[] } => {
  const answers = source.handOver ? ownAnswers(source).filter(({ kind }) => kind !== "confirmed") : [];
  return { own: answers.length, answers };
});

/** With a hidden teacher, the turn after `played` answers, or the last one if that comes first. */
export async function turnOf(source: LessonSource, turn: Omit<TurnOptions, "play"> = {}): Promise<Turn> {
  const { played = 0, ...rest } = source;
  const options = optionsOf({ ...rest, answers: undefined });
  if (source.teacher === undefined) return lesson(options, ownAnswers(source), turn);
  const told = toldIn(rest);
  if (source.teacherKind === "json" && told.answers.length === 0) {
    // It is no grammar, so it cannot play inside the core. The whole lesson is recorded instead, and replayed.
    told.answers = (await learn(jsonTeacher, { ...options, signal: turn.signal })).transcript;
  }
  const known = told.answers.slice(0, Math.max(played, told.own));
  const result = await lesson(options, known, { ...turn, play: played - known.length });
  if (result.answers.length > told.answers.length) told.answers = result.answers;
  return result;
}
