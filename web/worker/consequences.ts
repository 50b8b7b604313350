// Calls that set a grammar against its sample: what else it generates, and which words need which rule.
import type { Word } from "../formats/values.ts";
import type { Job } from "./job.ts";
import { grammarOf } from "./packed.ts";
import { sampleOf, unlisted } from "./sample-of.ts";
import { PREVIEW_WORDS } from "./samples.ts";
import type { SampleSource } from "./sources.ts";

interface Checked {
  readonly grammar: string;
  readonly sample: SampleSource;
}

const NEXT_WORDS = 10;
/** How far past the longest word of the sample to look for them. */
const REACH = 60;

/** The shortest words that the grammar generates and the sample does not list, up to length `upTo`. */
export async function nextWords(
  { grammar, sample: source }: Checked,
  { signal }: Job,
): Promise<{ words: Word[]; upTo: number }> {
  const sample = sampleOf(source);
  const from = sample.depth === undefined ? 0 : sample.depth + 1;
  const listed = sample.accepted.filter((word) => word.length >= from);
  const upTo = listed.reduce((most, word) => Math.max(most, word.length), from - 1) + REACH;
  const limit = listed.length + NEXT_WORDS;
  const words = await (await grammarOf(grammar)).words({ from, depth: upTo, limit, signal });
  return { words: unlisted(words, sample).slice(0, NEXT_WORDS), upTo };
}

/** The first words of the sample, and for each of the first rules, the positions of those that need it. */
export async function neededBy(
  { grammar, sample, rules }: Checked & { rules: number },
  { signal }: Job,
): Promise<{ words: readonly Word[]; total: number; needs: number[][] }> {
  const { accepted } = sampleOf(sample);
  const words = accepted.slice(0, PREVIEW_WORDS);
  const needs = await (await grammarOf(grammar)).needs(words, { signal });
  return { words, total: accepted.length, needs: needs.slice(0, rules) };
}
