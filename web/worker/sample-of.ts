// The one sample that both ways in share: the words, the wrong words, and the answers given.
import { CovergramError } from "../formats/errors.ts";
import { readSample } from "../formats/read-sample.ts";
import type { ReadSample } from "../formats/reading.ts";
import type { Sample, Word } from "../formats/values.ts";
import { writeWord } from "../formats/word.ts";
import { rememberingLast } from "./job.ts";
import { pick, type SampleSource, sampleFields, type TypedSource, taskOf, wrongSource } from "./sources.ts";

export interface WholeSample extends Sample {
  /** Up to this length every other word is rejected. Undefined if the words are just examples. */
  readonly depth: number | undefined;
  readonly alphabet: readonly string[];
}

const nothing: ReadSample = {
  accepted: [],
  rejected: [],
  reading: { layout: "lines", split: "characters" },
  notices: [],
};

const readTyped = ({ words = "", split, layout }: TypedSource): ReadSample =>
  words.trim() === "" ? nothing : readSample(words, { split, layout });

const readWords = rememberingLast(readTyped);

/** One box of text. */
export const typedSample = ({ words, split, layout }: TypedSource): ReadSample =>
  readWords({ words, split, layout });

export const longest = (words: readonly Word[]): number =>
  words.reduce((most, word) => Math.max(most, word.length), 0);

const keyOf = (word: Word): string => word.join("\0");

function combine(source: SampleSource): WholeSample {
  const typed = typedSample(source);
  const covering = taskOf(source, typed.rejected.length) === "cover";
  const wrong = covering ? nothing : readTyped(wrongSource(source.wrong ?? "", typed.reading.split));
  const accepted = new Map(typed.accepted.map((word) => [keyOf(word), word]));
  const rejected = new Map(typed.rejected.map((word) => [keyOf(word), word]));

  function label(word: Word, belongs: boolean, conflict: string): void {
    if ((belongs ? rejected : accepted).has(keyOf(word))) {
      throw new CovergramError("contradiction", `The word ${writeWord(word)} ${conflict}`);
    }
    (belongs ? accepted : rejected).set(keyOf(word), word);
  }
  for (const word of [...wrong.accepted, ...wrong.rejected]) {
    label(word, false, "is in both boxes. Delete it from one of them.");
  }
  for (const answer of source.answers ?? []) {
    if (!("word" in answer) || answer.accepted === null) continue;
    const [now, before] = answer.accepted ? ["right", "wrong"] : ["wrong", "right"];
    label(
      answer.word,
      answer.accepted,
      `is marked as ${now}, but also given as ${before}. Remove one of the two.`,
    );
  }

  const alphabet = new Set<string>();
  for (const words of [accepted, rejected]) {
    for (const word of words.values()) for (const symbol of word) alphabet.add(symbol);
  }
  return {
    accepted: [...accepted.values()],
    rejected: [...rejected.values()],
    depth: covering && typed.accepted.length > 0 ? (source.depth ?? longest(typed.accepted)) : undefined,
    alphabet: [...alphabet],
  };
}

const combineLast = rememberingLast(combine);

export const sampleOf = (source: SampleSource): WholeSample => combineLast(pick(source, sampleFields));

/** The words that the sample does not accept yet, in their order. */
export function unlisted(words: readonly Word[], { accepted }: Sample): Word[] {
  const listed = new Set(accepted.map(keyOf));
  return words.filter((word) => !listed.has(keyOf(word)));
}
