// A word that is typed in the course of a lesson, read together with the answers before it.
import { readWords } from "../../formats/read-sample.ts";
import type { Split } from "../../formats/reading.ts";
import { isCharacter } from "../../formats/symbols.ts";
import type { Word } from "../../formats/values.ts";
import { readWord, respelled } from "../../formats/word.ts";
import type { Answer, Turn } from "./values.ts";

/** The answers under another split. Where they can be, they are spelled in the alphabet given. */
export const respelledAnswers = (answers: readonly Answer[], alphabet: readonly string[]): Answer[] =>
  answers.map((answer) =>
    "word" in answer ? { ...answer, word: respelled(answer.word, alphabet) } : answer,
  );

/** Each word becomes a row of the keywords known so far, or else brings new ones. The shortest go first. */
function inKeywords(answers: readonly Answer[], keywords: Word): Answer[] {
  const known = [...keywords];
  const accepted = answers.flatMap((answer) => ("word" in answer && answer.accepted ? [answer.word] : []));
  for (const word of accepted.sort((one, other) => one.length - other.length)) {
    if (respelled(word, known).every((symbol) => known.includes(symbol))) continue;
    known.push(...readWords([word.join("")], { split: "tokens" }).words.flat());
  }
  return respelledAnswers(answers, known);
}

/**
 * One word such as `stmt` may be four letters or a keyword. It is taken for letters until a word such as
 * `if cond then stmt` brings spaces and new letters, and the earlier answers are then read again. That never
 * happens once the symbols are `fixed`, by the user's choice or by words to start from.
 */
export function readTyped(
  text: string,
  { answers, alphabet }: Pick<Turn, "answers" | "alphabet">,
  { split, fixed }: { readonly split?: Split; readonly fixed: boolean },
): { word: Word; answers: readonly Answer[] } {
  const inLetters = alphabet.every(isCharacter);
  const [alone = []] = readWords([text], { split }).words;
  if (alphabet.length === 0) return { word: alone, answers };
  if (split === "tokens" && inLetters)
    return { word: alone, answers: fixed ? answers : inKeywords(answers, alone) };
  const word = readWord(text, alphabet);
  const showsKeywords = !alone.every(isCharacter) && !word.every((symbol) => alphabet.includes(symbol));
  if (fixed || split || !inLetters || !showsKeywords) return { word, answers };
  return { word: alone, answers: inKeywords(answers, alone) };
}
