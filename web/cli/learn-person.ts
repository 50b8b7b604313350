// A person as teacher, at a terminal. The dialogue goes to standard error, so that only the result is piped.

import { flip, undo } from "../api/lessons/answers.ts";
import { lesson } from "../api/lessons/lesson.ts";
import { readTyped } from "../api/lessons/typed.ts";
import type { Answer, LessonOptions, Reply, Turn } from "../api/lessons/values.ts";
import { CovergramError } from "../formats/errors.ts";
import type { Split } from "../formats/reading.ts";
import type { Word } from "../formats/values.ts";
import { writeWord } from "../formats/word.ts";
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

/** Reads a word, and perhaps the earlier answers again. */
type Reader = (text: string, turn: Turn) => ReturnType<typeof readTyped>;

/** The answers so far, and the one on this line. */
function withReply(line: string, turn: Turn, read: Reader): Reply[] {
  const { next, guess, answers } = turn;
  if (line === "" || line === "help" || next.kind === "end" || next.kind === "contradiction")
    throw usageError(help);
  const [, said, text] = /^(yes|no)\s+(.+)$/i.exec(line) ?? [];
  if (said && text) {
    const { word, answers } = read(text, turn);
    const kind = next.kind === "member" ? "member" : "counterexample";
    return [...answers, { kind, word, accepted: said.toLowerCase() === "yes" }];
  }
  const label = labels.get(line.toLowerCase());
  if (next.kind === "member") {
    if (label === undefined) throw usageError(help);
    return [...answers, { kind: "member", word: next.word, accepted: label }];
  }
  // With no guess yet, only a word was asked for, and it may well be y or n.
  if (label === undefined || guess.rules.length === 0) {
    const { word, answers } = read(line, turn);
    return [...answers, { kind: "counterexample", word }];
  }
  if (label === false) throw usageError("Type a word that the guess gets wrong.");
  return [...answers, label ? { kind: "confirmed", grammar: guess } : { kind: "unsure" }];
}

/** The replies after this line. */
function edited(line: string, turn: Turn, read: Reader): readonly Reply[] {
  const { answers, alphabet } = turn;
  if (line === "undo") return undo(answers);
  if (line === "list") {
    for (const [at, answer] of answers.entries()) notice(`   ${at + 1}. ${described(answer, alphabet)}`);
    return answers;
  }
  const [, position] = /^flip\s+(\d+)$/.exec(line) ?? [];
  if (position === undefined) return withReply(line, turn, read);
  if (answers[Number(position) - 1]) return flip(answers, Number(position) - 1);
  throw usageError(`There is no answer ${position}.`);
}

/** Where LA cannot go on, the person may still take back the answer that stopped it. */
const hasResult = ({ next }: Turn): boolean => next.kind === "end" && next.word === undefined;

export async function askPerson(
  options: LessonOptions,
  split: Split | undefined,
  readLine: () => Promise<string>,
): Promise<readonly Answer[]> {
  let turn = await lesson(options);
  const fixed = turn.alphabet.length > 0;
  const read: Reader = (text, turn) => readTyped(text, turn, { split, fixed });
  notice(`${help}\n`);
  if (options.learner === "paper")
    notice("LA asks a hundred questions or more, even for a small language.\n");
  while (!hasResult(turn)) {
    if (turn.notice) notice(turn.notice);
    // A terminal echoes the answer and its line end; a pipe does not.
    process.stderr.write(`${question(turn)}${process.stdin.isTTY ? " " : "\n"}`);
    const line = await readLine();
    try {
      turn = await lesson(options, edited(line, turn, read));
    } catch (error) {
      if (!(error instanceof CovergramError)) throw error;
      notice(error.message);
    }
  }
  return turn.answers;
}
