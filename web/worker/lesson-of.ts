// The lesson that the page's settings and answers stand for.

import { lesson } from "../api/lessons/lesson.ts";
import type { Answer, LessonOptions, Turn, TurnOptions } from "../api/lessons/values.ts";
import { readGrammar } from "../formats/read-grammar.ts";
import { readRegex } from "../formats/read-regex.ts";
import { rememberingLast } from "./job.ts";
import { sampleOf } from "./sample-of.ts";
import type { LessonSource } from "./sources.ts";

interface Setting {
  readonly options: LessonOptions;
  /** What the hidden teacher has answered so far, kept so that a step need not ask it all again. */
  told: readonly Answer[];
}

const settingOf = rememberingLast((source: LessonSource): Setting => {
  const { learner, width, strict, seed, teacher, teacherKind, teacherDepth } = source;
  const yesNo = source.yesNo && learner !== "paper";
  const { accepted, rejected, depth } = sampleOf(teacher === undefined || yesNo ? source : {});
  const words = accepted.length + rejected.length > 0 ? { accepted, rejected, depth } : undefined;
  const options = { learner, width, strict, seed, yesNo, words, conjecture: source.conjecture };
  if (teacher === undefined) return { options, told: [] };
  const hidden = teacherKind === "regex" ? readRegex(teacher.trim()) : readGrammar(teacher);
  return { options: { ...options, teacher: hidden, depth: teacherDepth }, told: [] };
});

/** With a hidden teacher, the turn after `played` of its answers, or the last one if that comes first. */
export async function turnOf(source: LessonSource, options: Omit<TurnOptions, "play"> = {}): Promise<Turn> {
  const { answers = [], played = 0, ...rest } = source;
  const setting = settingOf(rest);
  if (source.teacher === undefined) return lesson(setting.options, answers, options);
  const known = setting.told.slice(0, played);
  const turn = await lesson(setting.options, known, { ...options, play: played - known.length });
  if (turn.answers.length > setting.told.length) setting.told = turn.answers;
  return turn;
}
