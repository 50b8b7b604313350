// What a lesson tells a person when it does not simply ask the next question.
import type { Core } from "#core";
import { cited } from "../../formats/symbols.ts";
import type { Word } from "../../formats/values.ts";
import { writeWord } from "../../formats/word.ts";
import type { Setting } from "./setting.ts";
import type { Answer, Contradiction, Ending, Turn } from "./values.ts";

type Facts = Pick<Turn, "next" | "answers" | "alphabet" | "depth">;

export function noticeOf(
  turn: Facts,
  needless: boolean,
  { learner, questions }: Setting,
  core: Core,
): string | undefined {
  const quoted = (word: Word): string => cited(writeWord(word, turn.alphabet));
  const { next, answers } = turn;
  const last = answers.at(-1);
  if (next.kind === "contradiction") return contradiction(next, answers[next.later], quoted(next.word));
  if (needless && last?.kind === "counterexample") {
    const verb = last.accepted ? "generates" : "rejects";
    return `${quoted(last.word)} is no counterexample: the guess already ${verb} it.`;
  }
  if (next.kind !== "end") return undefined;
  const usedUp = learner === "program" || answers.length >= (questions ?? Number.POSITIVE_INFINITY);
  if (next.reason === "limit" && !next.word && usedUp) {
    return "No more questions were allowed. The grammar is a guess that nobody has confirmed.";
  }
  return ending(next, turn, next.word && quoted(next.word), core);
}

function contradiction(
  { accepted, earlier, later }: Contradiction,
  answer: Answer | undefined,
  word: string,
): string {
  const source = earlier === "words" ? "your list of words" : `answer ${earlier + 1}`;
  const fact = `${source} says that it is ${accepted ? "in" : "not in"} the language`;
  const claim = accepted ? `rejects ${word}` : `accepts ${word}`;
  if (answer?.kind === "confirmed")
    return `Answer ${later + 1} confirms a grammar that ${claim}, but ${fact}.`;
  const how = answer?.kind === "counterexample" ? " as a counterexample" : "";
  return `Answer ${later + 1} ${claim}${how}, but ${fact}.`;
}

function ending({ reason }: Ending, { depth }: Facts, word: string | undefined, core: Core): string {
  switch (reason) {
    case "confirmed":
      return depth === undefined
        ? "You confirmed this grammar."
        : `It has the same words as the hidden language up to length ${depth}.`;
    case "settled":
      return "Nothing is left to ask. The grammar is a guess that nobody has confirmed.";
    case "stalled":
      return `LA has stalled: it has struck out every way to derive ${word}, and that word brings no new variable. Allow terminals in right sides, or use the frugal learner.`;
    case "limit":
      if (word === undefined) {
        return "The questions have not settled on a grammar. This one fits every answer, but an answer may be wrong, or the language may have no small context-free grammar.";
      }
      return `${word} would take LA past its limit of ${core.mostPaperVariables} variables, ${core.mostPaperRules.toLocaleString("en")} rules and ${core.longestPaperCounterexample} symbols in a counterexample. Give a shorter word, or use the frugal learner.`;
  }
}
