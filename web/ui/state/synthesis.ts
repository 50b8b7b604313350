// The grammar of the Words side: the search as it improves, or the grammar that a link brought.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { SavedRun } from "../../api/links/saved-run.ts";
import { type Task, taskOf } from "../../api/links/task.ts";
import type { Advice } from "../../worker/advice.ts";
import type { Pool } from "../../worker/pool.ts";
import {
  pick,
  type SampleSource,
  type SynthesisSource,
  sampleFields,
  synthesisFields,
} from "../../worker/sources.ts";
import type { Finding } from "../../worker/synthesis.ts";
import { type Outcome, Request } from "./request.ts";
import { sameFields, steady } from "./steady.ts";

/** Lets a burst of keys pass. A long text costs more to start on, and waits longer. */
export const typingDelay = (text = ""): number => (text.length > 10_000 ? 250 : 25);

export interface Found {
  readonly finding: Finding;
  readonly source: SynthesisSource;
  /** The source's sample, with the task that the finding took it for. */
  readonly sample: SampleSource;
  readonly stale: boolean;
}

export const taskOfFinding = ({ depth }: Finding): Task => (depth === undefined ? "fit" : "cover");

const stated = (source: SampleSource, task: Task | undefined): SampleSource => ({
  ...pick(source, sampleFields),
  task,
  decide: undefined,
});

export class Synthesis {
  readonly source: ReadonlySignal<SynthesisSource>;
  readonly search: Request<"synthesize">;
  readonly reader: Request<"preview">;
  readonly #check: Request<"checkSaved">;
  readonly #run: ReadonlySignal<SavedRun>;

  constructor(pool: Pool, run: ReadonlySignal<SavedRun>) {
    this.#run = run;
    this.source = steady(() => pick(run.value, [...sampleFields, ...synthesisFields]));
    this.search = new Request(pool, "synthesize");
    this.reader = new Request(pool, "preview");
    this.#check = new Request(pool, "checkSaved");
  }

  readonly #wanted = computed(() => {
    const { mode = "words", words, answers } = this.#run.value;
    const given = words?.trim() || answers?.some((answer) => "accepted" in answer && answer.accepted);
    return mode === "words" && given ? this.source.value : undefined;
  });

  readonly #typed = steady(() => {
    const { words, split, layout } = this.#run.value;
    return words?.trim() ? { words, split, layout } : undefined;
  });

  readonly #toCheck = steady(() => {
    const [source, { grammar }] = [this.#wanted.value, this.#run.value];
    return source && grammar && { ...stated(source, source.task), grammar };
  });

  readonly outcome: ReadonlySignal<Outcome<"synthesize">> = computed(() =>
    this.search.about(this.#wanted.value),
  );
  /** How the box of words is read. */
  readonly preview: ReadonlySignal<Outcome<"preview">> = computed(() => this.reader.about(this.#typed.value));
  /** The check of the link's grammar. */
  readonly saved: ReadonlySignal<Outcome<"checkSaved">> = computed(() =>
    this.#check.about(this.#toCheck.value),
  );

  /** While nothing is known of the present input, this is the last grammar, marked stale. */
  readonly found: ReadonlySignal<Found | undefined> = steady<Found | undefined>((last) => {
    const source = this.#wanted.value;
    if (!source) return undefined;
    const saved = this.saved.value;
    const { status, value, progress } = this.outcome.value;
    const searched = status === "done" ? value : progress?.finding;
    const finding =
      (saved.status === "done" && saved.value?.finding) || (saved.status !== "pending" && searched);
    // A search that starts over passes through worse grammars than the one on the screen.
    const resumed =
      last && saved.status === "idle" && sameFields({ ...last.source, effort: 0 }, { ...source, effort: 0 });
    const worse = last && status !== "done" && !(finding && isSmaller(finding, last.finding, source));
    if (resumed && worse) return { ...last, stale: false };
    if (!finding) return last && { ...last, stale: true };
    const same =
      last?.source === source &&
      last.finding.grammar.json === finding.grammar.json &&
      last.finding.depth === finding.depth;
    if (same) return { ...last, stale: false };
    const sample = stated(source, taskOfFinding(finding));
    return {
      finding,
      source,
      sample: last && sameFields(last.sample, sample) ? last.sample : sample,
      stale: false,
    };
  });

  /** What the words are taken for. While the page is deciding, this is its last decision, if there was one. */
  readonly task: ReadonlySignal<Task | undefined> = computed(() => {
    const run = this.#run.value;
    const rejected = this.preview.value.value?.rejected.total ?? 0;
    if (!run.decide || rejected > 0 || run.wrong?.trim()) return taskOf(run, rejected);
    const { status, value } = this.outcome.value;
    const finding = status === "pending" && !run.grammar ? value : this.found.value?.finding;
    return finding && taskOfFinding(finding);
  });

  /** What the finished search has to say, if it is about the grammar on the screen. */
  readonly advice: ReadonlySignal<Advice | undefined> = computed(() => {
    const { status, value } = this.outcome.value;
    const shown = this.found.value?.finding;
    const same = value?.grammar.json === shown?.grammar.json && value?.depth === shown?.depth;
    return status === "done" && same ? value : undefined;
  });

  /** Brings the workers up to date. For an effect. */
  follow(): void {
    const typed = this.#typed.value;
    const delay = this.reader.outcome.peek().input ? typingDelay(typed?.words) : 0;
    this.#check.ask(this.#toCheck.value);
    this.reader.ask(typed, delay);
    this.search.ask(this.#wanted.value, delay);
  }

  end(): void {
    for (const request of [this.reader, this.#check, this.search]) request.stop();
  }
}

/** By the measure that the search uses for the form. */
export function isSmaller(
  { grammar: one }: Finding,
  { grammar: other }: Finding,
  { form }: SynthesisSource,
): boolean {
  return ((form === "greibach" && one.rules - other.rules) || one.size - other.size) < 0;
}
