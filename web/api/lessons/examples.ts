// Words that show what a grammar means, for a person who is to judge it.
import type { CoreQueryExamples } from "#core";
import { terminalsOf } from "../../formats/grammar/size.ts";
import type { GrammarData, Sample } from "../../formats/values.ts";
import { encodeSample } from "../arguments/inputs.ts";
import { Alphabet } from "../core/alphabet.ts";
import { loadCore } from "../core/load.ts";
import { finish } from "../core/run.ts";
import type { Stoppable } from "../synthesis/results.ts";
import type { Examples } from "./values.ts";

/** The characters of each list that a person takes in at a glance. */
const glance = 100;

/** How many symbols that is. Keywords take more room than letters, and a space each. */
export function roomFor({ symbols }: Alphabet): number {
  const characters = symbols.join("").length;
  return characters <= symbols.length ? glance : Math.ceil((2 * glance) / (1 + characters / symbols.length));
}

export const decodeExamples = (
  { generated, nearMisses }: CoreQueryExamples,
  alphabet: Alphabet,
): Examples => ({
  generated: generated.map((word) => alphabet.decode(word)),
  nearMisses: nearMisses.map((word) => alphabet.decode(word)),
});

/** As a lesson shows them with its guess. `rivals` are other grammars that the sample allows. */
export async function examplesOf(
  grammar: GrammarData,
  sample: Sample & { readonly depth?: number },
  { rivals = [], signal }: Stoppable & { readonly rivals?: readonly GrammarData[] } = {},
): Promise<Examples> {
  const alphabet = new Alphabet([
    ...sample.accepted,
    ...sample.rejected,
    ...[grammar, ...rivals].map(terminalsOf),
  ]);
  const job = (await loadCore()).examples(
    alphabet.encodeGrammar(grammar),
    rivals.map((rival) => alphabet.encodeGrammar(rival)),
    encodeSample(sample, alphabet, sample.depth).encoded,
    roomFor(alphabet),
  );
  return decodeExamples(await finish(job, signal), alphabet);
}
