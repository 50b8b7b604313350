// Calls that set a grammar against its sample: what else it generates, what it leaves out, and which words need which rule.
import { examplesOf } from "../api/lessons/examples.ts";
import type { Word } from "../formats/values.ts";
import type { Job } from "./job.ts";
import { grammarOf } from "./packed.ts";
import { keyOf, sampleOf, unlisted } from "./sample-of.ts";
import { PREVIEW_WORDS } from "./samples.ts";
import type { SampleSource } from "./sources.ts";

interface Checked {
  readonly grammar: string;
  readonly sample: SampleSource;
}

const NEXT_WORDS = 10;
/** How far past the longest word of the sample to look for them. */
const REACH = 60;

/** The shortest words are the likeliest to be wrong, but the ones after them tend to look alike. */
const SHORTEST_FIRST = 2;

/** Words that the sample does not list: some that the grammar generates, up to length `upTo`, and near misses. */
export async function neighbours(
  { grammar: json, sample: source }: Checked,
  { signal }: Job,
): Promise<{ generated: Word[]; upTo: number; leftOut: readonly Word[] }> {
  const sample = sampleOf(source);
  const grammar = await grammarOf(json);
  const from = sample.depth === undefined ? 0 : sample.depth + 1;
  const listed = sample.accepted.filter((word) => word.length >= from);
  const upTo = listed.reduce((most, word) => Math.max(most, word.length), from - 1) + REACH;
  const limit = listed.length + NEXT_WORDS;
  const next = unlisted(await grammar.words({ from, depth: upTo, limit, signal }), sample);
  const { generated, nearMisses } = await examplesOf(grammar, sample, { signal });
  const telling = [...next.slice(0, SHORTEST_FIRST), ...unlisted(generated, sample), ...next];
  const distinct = new Map(telling.map((word) => [keyOf(word), word]));
  return { generated: [...distinct.values()].slice(0, NEXT_WORDS), upTo, leftOut: nearMisses };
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
