// Calls about many words of one grammar: listing them, and testing a list.
import { limits } from "../formats/limits.ts";
import { readSample } from "../formats/read-sample.ts";
import type { Word } from "../formats/values.ts";
import { variedWords } from "./grammar-patterns.ts";
import type { Job } from "./job.ts";
import { grammarOf } from "./packed.ts";

const LENGTHS_LISTED = 8;
const WORDS_PER_LENGTH = 8;
const WORDS_SHOWN = 200;
/** Each batch of a list sets up the parser anew. */
const LEAST_BATCH = 200;
const MOST_BATCHES = 50;
/** Where `counts` stops counting. */
const UNCOUNTABLE = 2 ** 31 - 1;

export interface LengthRow {
  readonly length: number;
  readonly words: readonly Word[];
  /** How many there are of this length, unless they are too many to count. */
  readonly total: number | undefined;
}

/** Some words of each of the next lengths that have any, and more of the `open` one. Rows are reported as they come. */
export async function wordsByLength(
  input: { grammar: string; from: number; open?: number },
  { signal, report }: Job<LengthRow[]>,
): Promise<{ rows: LengthRow[]; next?: number }> {
  const grammar = await grammarOf(input.grammar);
  const rows: LengthRow[] = [];
  for (let from = input.from; from <= limits.wordLength; ) {
    const [first] = await grammar.words({ from, depth: limits.wordLength, limit: 1, signal });
    if (!first) break;
    const { length } = first;
    if (rows.length === LENGTHS_LISTED) return { rows, next: length };
    const limit = length === input.open ? WORDS_SHOWN : WORDS_PER_LENGTH;
    const range = { from: length, depth: length, limit, signal };
    const listed = await grammar.words(range);
    const total = listed.length < limit ? listed.length : (await grammar.counts(length, { signal }))[length];
    const words = total === listed.length ? listed : await variedWords(grammar, range);
    rows.push({ length, words, total: total === UNCOUNTABLE ? undefined : total });
    report(rows);
    from = length + 1;
  }
  return { rows };
}

export const firstWords = async (
  input: { grammar: string; limit: number },
  { signal }: Job,
): Promise<Word[]> => variedWords(await grammarOf(input.grammar), { limit: input.limit, signal });

interface Group {
  /** Those whose label says otherwise come first. */
  readonly first: readonly Word[];
  readonly againstLabel: number;
  readonly total: number;
}

export interface Tally {
  readonly generated: Group;
  readonly missed: Group;
  /** Whether the list says of some word that it is wrong, and so states what is expected of each. */
  readonly labelled: boolean;
  readonly notices: readonly string[];
}

/** Reports what share of a long list is done. */
export async function testWords(
  input: { grammar: string; alphabet: readonly string[]; text: string },
  { signal, report }: Job<number>,
): Promise<Tally> {
  const grammar = await grammarOf(input.grammar);
  const { accepted, rejected, notices } = readSample(input.text, { alphabet: input.alphabet });
  const labelled = rejected.length > 0;
  const words = [...accepted, ...rejected];
  const verdicts: boolean[] = [];
  const batch = Math.max(LEAST_BATCH, Math.ceil(words.length / MOST_BATCHES));
  for (let done = 0; done < words.length; done += batch) {
    if (done > 0) report(done / words.length);
    verdicts.push(...(await grammar.acceptsEach(words.slice(done, done + batch), { signal })));
  }
  const group = (verdict: boolean): Group => {
    const right = accepted.filter((_, at) => verdicts[at] === verdict);
    const wrong = rejected.filter((_, at) => verdicts[accepted.length + at] === verdict);
    const [against, along] = verdict ? [wrong, right] : [right, wrong];
    return {
      first: against.concat(along).slice(0, WORDS_SHOWN),
      againstLabel: labelled ? against.length : 0,
      total: against.length + along.length,
    };
  };
  return { generated: group(true), missed: group(false), labelled, notices };
}
