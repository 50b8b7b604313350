// Calls that find the grammar of a sample, or check the one that a link brought.
import { cover, fit, Grammar } from "../api/index.ts";
import { taskOf } from "../api/links/task.ts";
import type { CoverOptions, Result } from "../api/synthesis/results.ts";
import type { Difference, GrammarData, Word } from "../formats/values.ts";
import { packImprovements } from "./improvements.ts";
import type { Job } from "./job.ts";
import { packGrammar } from "./packed.ts";
import { sampleOf, typedSample, type WholeSample } from "./sample-of.ts";
import type { PackedGrammar, SampleSource, SynthesisSource } from "./sources.ts";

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

export interface Advice {
  readonly omission?: {
    readonly words: readonly Word[];
    readonly grammar: PackedGrammar;
    readonly likely: boolean;
  };
  readonly rival?: { readonly word: Word; readonly grammar: PackedGrammar; readonly accepts: boolean };
}

export interface Searching {
  readonly fraction: number;
  /** The best so far. */
  readonly finding?: Finding;
}

/** Most samples have their final grammar by then, so the first, clumsy ones never flash by. */
const FIRST_REPORT_MS = 30;
const REPORT_EVERY_MS = 150;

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

const differenceOf = (grammar: Grammar, { accepted, rejected, depth }: WholeSample, signal: AbortSignal) =>
  grammar.check({ accepted, rejected }, depth, { signal });

/** Whether the page is to decide, and nothing but the grammar can tell. */
const mayBeComplete = (source: SampleSource): boolean =>
  source.decide === true && taskOf({ wrong: source.wrong }, typedSample(source).rejected.length) === "cover";

export async function synthesize(
  source: SynthesisSource,
  { signal, report }: Job<Searching>,
): Promise<Finding & Advice & { improvements?: string }> {
  const sample = sampleOf(source);
  let finding: Finding | undefined;
  let unreported: GrammarData | undefined;
  let due: number | undefined;
  const { grammar, omission, rivals, trace } = await synthesisOf(source, {
    trace: source.method !== "ants" || sample.depth === undefined,
    signal,
    onProgress({ fraction, grammar }) {
      unreported = grammar ?? unreported;
      const now = performance.now();
      due ??= now + FIRST_REPORT_MS;
      if (now < due) return;
      if (unreported) finding = findingOf(unreported, sample);
      unreported = undefined;
      report({ fraction, finding });
      // Reports of a huge grammar are dear, and get no more than a fifth of the time.
      if (finding) due = now + Math.max(REPORT_EVERY_MS, 5 * (performance.now() - now));
    },
  });
  const [rival] = rivals;
  const whole = mayBeComplete(source) ? sampleOf({ ...source, task: "cover", decide: undefined }) : undefined;
  const complete = whole?.depth !== undefined && !(await differenceOf(grammar, whole, signal));
  return {
    ...findingOf(grammar, complete ? whole : sample),
    improvements: packImprovements(trace),
    omission: omission && { ...omission, grammar: packGrammar(omission.grammar) },
    rival: rival && { ...rival, grammar: packGrammar(rival.grammar) },
  };
}

export async function checkSaved(
  { grammar, ...source }: SampleSource & { grammar: GrammarData },
  { signal }: Job,
): Promise<{ finding?: Finding; difference?: Difference }> {
  const sample = sampleOf(source);
  const difference = await differenceOf(await Grammar.from(grammar), sample, signal);
  return difference ? { difference } : { finding: findingOf(grammar, sample) };
}
