// A JavaScript object as a lesson's teacher.
import { CovergramError } from "../../formats/errors.ts";
import type { Word } from "../../formats/values.ts";
import { wordFrom } from "../arguments/inputs.ts";
import { Grammar } from "../grammars/grammar.ts";
import type { WordInput } from "../synthesis/results.ts";
import { readTyped } from "./typed.ts";
import type { Answer, Reply, Turn } from "./values.ts";

export interface Teacher {
  /** Whether the word is in the language; null is "don't know". */
  member(word: Word): boolean | null | Promise<boolean | null>;
  /**
   * True if the guess is right, a word that it gets wrong, or null for "can't tell".
   * `notice` says why the last word was not taken, when the same guess comes again.
   */
  equivalent?(guess: Grammar, notice?: string): true | WordInput | null | Promise<true | WordInput | null>;
}

/** The teacher gets all the words at once, and may answer them in parallel. */
export function labelsOf(teacher: Teacher, words: readonly Word[]): Promise<Answer[]> {
  async function labelOf(word: Word): Promise<Answer> {
    const accepted = await teacher.member(word);
    if (typeof accepted === "boolean" || accepted === null) return { kind: "member", word, accepted };
    const message = `A teacher's member must return true, false or null, not ${typeof accepted}.`;
    throw new CovergramError("syntax", message);
  }
  return Promise.all(words.map(labelOf));
}

/** The answers so far, and the teacher's on the guess. The symbols are `fixed` if there were words to start from. */
export async function withVerdict(
  teacher: Teacher,
  turn: Turn,
  fixed: boolean,
  notice?: string,
): Promise<Reply[]> {
  const { guess, answers, alphabet } = turn;
  const verdict = teacher.equivalent ? await teacher.equivalent(await Grammar.from(guess), notice) : null;
  if (verdict === true) return [...answers, { kind: "confirmed", grammar: guess }];
  if (verdict === null) return [...answers, { kind: "unsure" }];
  if (Array.isArray(verdict))
    return [...answers, { kind: "counterexample", word: wordFrom(verdict, alphabet) }];
  if (typeof verdict === "string") {
    const typed = readTyped(verdict, turn, { fixed });
    return [...typed.answers, { kind: "counterexample", word: typed.word }];
  }
  throw new CovergramError(
    "syntax",
    "A teacher's equivalent must return true, null or a word that the guess gets wrong.",
  );
}
