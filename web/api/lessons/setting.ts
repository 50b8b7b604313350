// A lesson's options and replies, checked and numbered for the core.

import type { CoreLessonOptions, CoreQueryAnswer } from "#core";
import { CovergramError } from "../../formats/errors.ts";
import { terminalsOf } from "../../formats/grammar/size.ts";
import { checkLimit } from "../../formats/limits.ts";
import { isCharacter } from "../../formats/symbols.ts";
import type { Sample, Word } from "../../formats/values.ts";
import { checkGrammar, encodeSample, sampleFrom, wordFrom } from "../arguments/inputs.ts";
import { checkKeys, chosen, type Learner, questionLimit, ranged } from "../arguments/options.ts";
import { Alphabet, variablesOf } from "../core/alphabet.ts";
import { sizeOf } from "../grammars/limit.ts";
import type { Conjecture, LessonOptions, Reply } from "./values.ts";

const answerKinds: readonly Reply["kind"][] = ["member", "counterexample", "confirmed", "unsure"];

export const lessonKeys = [
  "learner",
  "words",
  "yesNo",
  "width",
  "strict",
  "depth",
  "questions",
  "seed",
] as const;

/** The options with their words read. */
export interface Setting extends LessonOptions {
  readonly learner: Learner;
  readonly words: Sample & { readonly depth?: number };
  /** What the reader said of the words. */
  readonly notices: readonly string[];
}

/** A hidden teacher's symbols tell how to split words that are strings. */
export function settingOf(options: LessonOptions): Setting {
  checkKeys(options, [...lessonKeys, "teacher", "conjecture"]);
  const { words = [], teacher } = options;
  const isList = typeof words !== "object" || words === null || Array.isArray(words);
  const depth = isList ? undefined : ranged("depth", (words as Setting["words"]).depth);
  const lists = isList ? words : { ...words, depth: undefined };
  const { notices, ...sample } = sampleFrom(lists, teacher && terminalsOf(checkGrammar(teacher)));
  const questions = questionLimit(options.questions);
  const read = { ...options, words: { ...sample, depth }, questions, notices };
  return { ...read, learner: chosen("learner", options.learner ?? usualLearner(read)) };
}

/** No person answers so many questions. */
const questionsOfProgram = 500;
/** The frugal learner seldom finds a grammar larger than this. */
const largestForFrugal = 100;

function usualLearner({ words, teacher, questions }: Omit<Setting, "learner">): Learner {
  const hasExamples = teacher !== undefined || words.accepted.length > 0;
  const isLarge = teacher !== undefined && sizeOf(teacher) > largestForFrugal;
  const hasPatience = questions === undefined ? isLarge : questions >= questionsOfProgram;
  return hasExamples && hasPatience ? "program" : "frugal";
}

const printable = ["\t", "\n", ...Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at))];

/** The symbols of the setting. Those of the replies are numbered after them, as they come. */
export function firstAlphabet({ learner, words, teacher, conjecture }: Setting): Alphabet {
  const grammars = [teacher, conjecture?.grammar].flatMap((grammar) =>
    grammar ? [checkGrammar(grammar)] : [],
  );
  const contexts = conjecture?.variables.flatMap(({ before, after }) => [before, after]) ?? [];
  const seen = new Alphabet([
    ...words.accepted,
    ...words.rejected,
    ...grammars.map(terminalsOf),
    ...contexts,
  ]);
  checkLimit("symbols", seen.symbols.length);
  // A format has symbols that its examples lack, and a program can be asked about them all.
  return learner === "program" && seen.symbols.every(isCharacter)
    ? new Alphabet([seen.symbols, printable])
    : seen;
}

export function encodeSetting(setting: Setting, alphabet: Alphabet): CoreLessonOptions {
  const { learner, words, yesNo = false, strict = false, teacher, conjecture } = setting;
  if (yesNo && learner === "paper") {
    throw new CovergramError(
      "option",
      "LA needs counterexamples. For yes/no answers alone, use the frugal learner.",
    );
  }
  if (learner === "program" && !teacher && words.accepted.length === 0) {
    throw new CovergramError(
      "empty",
      "The learner for programs needs examples. Give a few words of the language first.",
    );
  }
  const { depth } = words;
  const { encoded } = encodeSample(words, alphabet, depth);
  return {
    learner,
    words: { ...encoded, rejected: encoded.rejected.filter((word) => word.length > (depth ?? -1)) },
    symbols: alphabet.symbols.length,
    questions: yesNo ? "yesNo" : "any",
    shape: { width: ranged("width", setting.width) ?? 2, strict },
    conjecture: conjecture
      ? encodeConjecture(conjecture, alphabet)
      : { grammar: { rules: [] }, variables: [] },
    teacher: teacher && alphabet.encodeGrammar(teacher),
    depth: ranged("depth", setting.depth),
    mostQuestions: setting.questions,
    seed: ranged("seed", setting.seed),
  };
}

function encodeConjecture(
  { grammar, variables }: Conjecture,
  alphabet: Alphabet,
): CoreLessonOptions["conjecture"] {
  const contexts = variablesOf(grammar).map((name) => {
    const { before = [], after = [] } = variables.find(({ variable }) => variable === name) ?? {};
    return { before: alphabet.encode(before), after: alphabet.encode(after) };
  });
  const different = new Set(contexts.map((context) => JSON.stringify(context))).size;
  if (different < contexts.length || contexts[0]?.before || contexts[0]?.after) {
    throw new CovergramError(
      "option",
      "Each variable needs a context of its own, and the start's must be empty.",
    );
  }
  return { grammar: alphabet.encodeGrammar(grammar), variables: contexts };
}

/** The reply's word, if it is about one. */
export function wordsOf(reply: Reply): Word[] {
  if (!answerKinds.includes(reply?.kind)) {
    throw new CovergramError("syntax", `An answer's kind must be one of ${answerKinds.join(", ")}.`);
  }
  if (reply.kind === "confirmed" || reply.kind === "unsure") return [];
  if (!Array.isArray(reply.word))
    throw new CovergramError("syntax", "An answer's word must be an array of symbols.");
  return [wordFrom(reply.word, [])];
}

export function encodeReply(reply: Reply, alphabet: Alphabet): CoreQueryAnswer {
  const about = reply.kind;
  return "word" in reply
    ? { about, word: alphabet.encode(reply.word), accepted: reply.accepted ?? undefined }
    : { about, word: "" };
}
