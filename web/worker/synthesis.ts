// Calls that find the grammar of a sample, or check the one that a link brought.
import { cover, fit, Grammar } from "../api/index.ts";
import { taskOf } from "../api/links/task.ts";
import type { CoverOptions, Result } from "../api/synthesis/results.ts";
import type { Difference, GrammarData, Word } from "../formats/values.ts";
import { type Advice, adviceOf } from "./advice.ts";
import { packImprovements } from "./improvements.ts";
import type { Job } from "./job.ts";
import { packGrammar } from "./packed.ts";
import { sampleOf, typedSample, type WholeSample } from "./sample-of.ts";
import {
  type PackedGrammar,
  pick,
  type SampleSource,
  type SynthesisSource,
  synthesisFields,
} from "./sources.ts";

/** A grammar, and what it was checked against. */
export interface Finding {
  readonly grammar: PackedGrammar;
  readonly depth: number | undefined;
  /** How many accepted words lie within the depth. */
  readonly covered: number;
  /** How many labelled words lie beyond it. */
  readonly accepted: number;
  readonly rejected: number;
}

export interface Searching {
  readonly fraction: number;
  /** The best so far. */
  readonly finding?: Finding;
}

/** Most samples have their final grammar by then, so the first, clumsy ones never flash by. */
const FIRST_REPORT_MS = 30;
const REPORT_EVERY_MS = 100;

function findingOf(grammar: GrammarData, { accepted, rejected, depth }: WholeSample): Finding {
  const beyond = (words: readonly Word[]): number =>
    words.filter((word) => word.length > (depth ?? -1)).length;
  const longer = beyond(accepted);
  return {
    grammar: packGrammar(grammar),
    depth,
    covered: accepted.length - longer,
    accepted: longer,
    rejected: beyond(rejected),
  };
}

/** The run that these settings stand for. */
export function synthesisOf(
  source: SynthesisSource,
  options: Pick<CoverOptions, "trace" | "signal" | "onProgress">,
): Promise<Result> {
  const { accepted, rejected, depth } = sampleOf(source);
  const { method, form, lead, effort, seed } = source;
  const shared = { form, lead, effort, seed, ...options };
  if (depth === undefined) return fit({ accepted, rejected }, shared);
  // The ants build a form of their own, and the page keeps the search's for when the user goes back.
  return cover(
    { accepted, rejected },
    { ...shared, method, depth, form: method === "ants" ? undefined : form },
  );
}

/** The sample as a complete list, if the page is to decide and nothing but the grammar speaks against that. */
function asComplete(source: SampleSource): WholeSample | undefined {
  const open =
    source.decide && taskOf({ wrong: source.wrong }, typedSample(source).rejected.length) === "cover";
  return open ? sampleOf({ ...source, task: "cover", decide: undefined }) : undefined;
}

/** A new line, a space or a skipped question changes the source but not the sample, and needs no new search. */
let last: { key: string; result: Result } | undefined;

async function search(source: SynthesisSource, { signal, report }: Job<Searching>): Promise<Result> {
  const sample = sampleOf(source);
  const key = JSON.stringify([sample, pick(source, synthesisFields)]);
  if (last?.key === key) return last.result;
  let finding: Finding | undefined;
  let unreported: GrammarData | undefined;
  let due = performance.now() + FIRST_REPORT_MS;
  const result = await synthesisOf(source, {
    trace: source.method !== "ants" || sample.depth === undefined,
    signal,
    onProgress({ fraction, grammar }) {
      unreported = grammar ?? unreported;
      const now = performance.now();
      if (now < due) return;
      if (unreported) finding = findingOf(unreported, sample);
      unreported = undefined;
      report({ fraction, finding });
      // Reports of a huge grammar are dear, and get no more than a fifth of the time.
      if (finding) due = now + Math.max(REPORT_EVERY_MS, 5 * (performance.now() - now));
    },
  });
  last = { key, result };
  return result;
}

export async function synthesize(
  source: SynthesisSource,
  job: Job<Searching>,
): Promise<Finding & Advice & { improvements?: string }> {
  const result = await search(source, job);
  // A mere list has no other words either, which says nothing about the sample.
  const whole = result.complete && !result.onlyLists ? asComplete(source) : undefined;
  return {
    ...findingOf(result.grammar, whole ?? sampleOf(source)),
    ...adviceOf(result, source),
    improvements: packImprovements(result.trace),
  };
}

export async function checkSaved(
  { grammar, ...source }: SampleSource & { grammar: GrammarData },
  { signal }: Job,
): Promise<{ finding?: Finding; difference?: Difference }> {
  const sample = sampleOf(source);
  const { accepted, rejected, depth } = sample;
  const difference = await (await Grammar.from(grammar)).check({ accepted, rejected }, depth, { signal });
  return difference ? { difference } : { finding: findingOf(grammar, sample) };
}
