// Edits of a lesson's answers. Each gives a new list to replay, with every other answer kept.
import type { Answer, QuestionCounts } from "./values.ts";

export function undo(answers: readonly Answer[]): Answer[] {
  return answers.slice(0, -1);
}

export function withoutAnswer(answers: readonly Answer[], position: number): Answer[] {
  return answers.filter((_, at) => at !== position);
}

/**
 * Turns yes into no, and no or "don't know" into yes. An answer about a whole guess is taken back.
 * A confirmation goes too, because it was given for a grammar that rested on the old answer.
 */
export function flip(answers: readonly Answer[], position: number): Answer[] {
  return answers.flatMap((answer, at): Answer[] => {
    if (answer.kind === "confirmed") return [];
    if (at !== position) return [answer];
    return answer.kind === "unsure"
      ? []
      : [{ kind: "member", word: answer.word, accepted: !answer.accepted }];
  });
}

export function countQuestions(answers: readonly Answer[]): QuestionCounts {
  const member = answers.filter((answer) => answer.kind === "member").length;
  return { member, equivalent: answers.length - member };
}

/** For answers and their words. */
export const isSame = (left: unknown, right: unknown): boolean =>
  left === right || JSON.stringify(left) === JSON.stringify(right);
