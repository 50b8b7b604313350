// The one sample that both ways in share: the words, the wrong words, and the answers given.
import { taskOf } from "../api/links/task.ts";
import { CovergramError } from "../formats/errors.ts";
import { readSample } from "../formats/read-sample.ts";
import type { ReadSample } from "../formats/reading.ts";
import type { Sample, Word } from "../formats/values.ts";
import { respelled, writeWord } from "../formats/word.ts";
import { rememberingLast } from "./job.ts";
import { pick, type SampleSource, sampleFields, type TypedSource } from "./sources.ts";

export interface WholeSample extends Sample {
  /** Up to this length every other word is rejected. Undefined if the words are just examples. */
  readonly depth: number | undefined;
  readonly alphabet: readonly string[];
}

interface Typed extends ReadSample {
  readonly alphabet: readonly string[];
}

function alphabetOf({ accepted, rejected }: Sample): string[] {
  const alphabet = new Set<string>();
  for (const words of [accepted, rejected])
    for (const word of words) for (const symbol of word) alphabet.add(symbol);
  return [...alphabet];
}

const nothing: ReadSample = {
  accepted: [],
  rejected: [],
  reading: { layout: "lines", split: "characters" },
  notices: [],
};

const readWords = rememberingLast(({ words = "", split, layout }: TypedSource): Typed => {
  const read = words.trim() === "" ? nothing : readSample(words, { split, layout });
  return { ...read, alphabet: alphabetOf(read) };
});

/** The box of words. Its alphabet is the run's: every other word is read in it. */
export const typedSample = ({ words, split, layout }: TypedSource): Typed =>
  readWords({ words, split, layout });

/** The box of wrong words, whatever labels they carry there. */
export function wrongSample({ wrong = "", ...source }: SampleSource): ReadSample {
  if (wrong.trim() === "") return nothing;
  const { reading, alphabet } = typedSample(source);
  const read = readSample(wrong, alphabet.length > 0 ? { split: reading.split, alphabet } : {});
  return { ...read, accepted: [], rejected: [...read.accepted, ...read.rejected] };
}

export const longest = (words: readonly Word[]): number =>
  words.reduce((most, word) => Math.max(most, word.length), 0);

export const keyOf = (word: Word): string => word.join("\0");

function combine(source: SampleSource): WholeSample {
  const typed = typedSample(source);
  const covering = taskOf(source, typed.rejected.length) === "cover";
  const omitted = new Set(source.omitted?.map((word) => keyOf(respelled(word, typed.alphabet))));
  const kept = (words: readonly Word[]): readonly Word[] =>
    omitted.size === 0 ? words : words.filter((word) => !omitted.has(keyOf(word)));
  const listed = kept(typed.accepted);
  const accepted = new Map(listed.map((word) => [keyOf(word), word]));
  const rejected = new Map(kept(typed.rejected).map((word) => [keyOf(word), word]));

  function label(word: Word, belongs: boolean, conflict: string): void {
    if ((belongs ? rejected : accepted).has(keyOf(word))) {
      throw new CovergramError("contradiction", `The word ${writeWord(word)} ${conflict}`);
    }
    (belongs ? accepted : rejected).set(keyOf(word), word);
  }
  for (const word of covering ? [] : kept(wrongSample(source).rejected)) {
    label(word, false, "is in both boxes. Delete it from one of them.");
  }
  for (const answer of source.answers ?? []) {
    if (!("word" in answer) || answer.accepted === null) continue;
    const [now, before] = answer.accepted ? ["right", "wrong"] : ["wrong", "right"];
    label(
      respelled(answer.word, typed.alphabet),
      answer.accepted,
      `is marked as ${now}, but also given as ${before}. Remove one of the two.`,
    );
  }

  const sample = { accepted: [...accepted.values()], rejected: [...rejected.values()] };
  const depth = covering && listed.length > 0 ? (source.depth ?? longest(listed)) : undefined;
  return { ...sample, depth, alphabet: alphabetOf(sample) };
}

const combineLast = rememberingLast(combine);

export const sampleOf = (source: SampleSource): WholeSample => combineLast(pick(source, sampleFields));

/** The words that the sample does not accept yet, in their order. */
export function unlisted(words: readonly Word[], { accepted }: Sample): Word[] {
  const listed = new Set(accepted.map(keyOf));
  return words.filter((word) => !listed.has(keyOf(word)));
}
