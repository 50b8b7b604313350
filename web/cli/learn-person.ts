// A person as teacher, at a terminal. The dialogue goes to standard error, so that only the result is piped.

import { flip, undo } from "../api/lessons/answers.ts";
import { lesson } from "../api/lessons/lesson.ts";
import type { Answer, LessonOptions, Reply, Turn } from "../api/lessons/values.ts";
import { CovergramError } from "../formats/errors.ts";
import type { Word } from "../formats/values.ts";
import { readWord, writeWord } from "../formats/word.ts";
import { writeGrammar } from "../formats/write-grammar.ts";
import { usageError } from "./command.ts";
import { counted, notice } from "./output.ts";

const help =
  "Answer y, n or ? (don't know). “yes WORD” or “no WORD” tells of any word, at any time.\n" +
  "undo takes back the last answer, list shows them all, and flip N changes one.";

const mostRulesShown = 40;

const labels = new Map<string, boolean | null>([
  ["y", true],
  ["yes", true],
  ["n", false],
  ["no", false],
  ["?", null],
]);

function described(answer: Answer, alphabet: readonly string[]): string {
  if (answer.kind === "confirmed") return "the guess is right";
  if (answer.kind === "unsure") return "can't tell whether the guess is right";
  const label = answer.accepted === null ? "don't know" : answer.accepted ? "yes" : "no";
  return `${writeWord(answer.word, alphabet)}: ${label}`;
}

function question({ next, guess, answers, alphabet }: Turn): string {
  const list = (words: readonly Word[]): string => words.map((word) => writeWord(word, alphabet)).join("   ");
  const number = `${answers.length + 1}.`;
  if (next.kind === "member") return `${number} Is ${list([next.word])} in your language? [y/n/?]`;
  if (next.kind === "end") return "Type undo or flip N to go on.";
  if (next.kind === "contradiction") {
    const earlier = next.earlier === "words" ? "" : `, or flip ${next.earlier + 1} to change the earlier one`;
    return `Type flip ${next.later + 1} to change the later answer${earlier}.`;
  }
  if (guess.rules.length === 0)
    return `${number} Type a shortest word of your language (ε is the empty word):`;
  const tooMany = guess.rules.length > mostRulesShown;
  return [
    `\n${tooMany ? `A guess with ${counted(guess.rules.length, "rule")}.` : writeGrammar(guess)}\n`,
    `It generates:  ${list(next.generated)}`,
    ...(next.nearMisses.length > 0 ? [`It rejects:    ${list(next.nearMisses)}`] : []),
    `${number} Is this your language? [y, ?, or a shortest word that it gets wrong]`,
  ].join("\n");
}

function replyOf(line: string, { next, guess, alphabet }: Turn): Reply {
  if (line === "" || line === "help" || next.kind === "end" || next.kind === "contradiction")
    throw usageError(help);
  const kind = next.kind === "member" ? "member" : "counterexample";
  const [, said, word] = /^(yes|no)\s+(.+)$/i.exec(line) ?? [];
  if (said && word) return { kind, word: readWord(word, alphabet), accepted: said.toLowerCase() === "yes" };
  const label = labels.get(line.toLowerCase());
  if (next.kind === "member") {
    if (label === undefined) throw usageError(help);
    return { kind: "member", word: next.word, accepted: label };
  }
  // With no guess yet, only a word was asked for, and it may well be y or n.
  if (label === undefined || guess.rules.length === 0)
    return { kind: "counterexample", word: readWord(line, alphabet) };
  if (label === false) throw usageError("Type a word that the guess gets wrong.");
  return label ? { kind: "confirmed", grammar: guess } : { kind: "unsure" };
}

/** The replies after this line. */
function edited(line: string, turn: Turn): readonly Reply[] {
  const { answers, alphabet } = turn;
  if (line === "undo") return undo(answers);
  if (line === "list") {
    for (const [at, answer] of answers.entries()) notice(`   ${at + 1}. ${described(answer, alphabet)}`);
    return answers;
  }
  const [, position] = /^flip\s+(\d+)$/.exec(line) ?? [];
  if (position === undefined) return [...answers, replyOf(line, turn)];
  if (answers[Number(position) - 1]) return flip(answers, Number(position) - 1);
  throw usageError(`There is no answer ${position}.`);
}

/** Where LA cannot go on, the person may still take back the answer that stopped it. */
const hasResult = ({ next }: Turn): boolean => next.kind === "end" && next.word === undefined;

export async function askPerson(
  options: LessonOptions,
  readLine: () => Promise<string>,
): Promise<readonly Answer[]> {
  let turn = await lesson(options);
  notice(`${help}\n`);
  while (!hasResult(turn)) {
    if (turn.notice) notice(turn.notice);
    // A terminal echoes the answer and its line end; a pipe does not.
    process.stderr.write(`${question(turn)}${process.stdin.isTTY ? " " : "\n"}`);
    const line = await readLine();
    try {
      turn = await lesson(options, edited(line, turn));
    } catch (error) {
      if (!(error instanceof CovergramError)) throw error;
      notice(error.message);
    }
  }
  return turn.answers;
}
