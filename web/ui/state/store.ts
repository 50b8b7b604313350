// The state of one playground: a `SavedRun`, which the user edits, and what the workers make of it.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { SavedRun } from "../../api/links/saved-run.ts";
import { packGrammar } from "../../api/worker/packed.ts";
import type { Pool } from "../../api/worker/pool.ts";
import {
  type LessonSource,
  lessonFields,
  type PackedGrammar,
  pick,
  type SampleSource,
  type SynthesisSource,
  sampleFields,
  synthesisFields,
} from "../../api/worker/sources.ts";
import { sameFields } from "./request.ts";

/** The grammar on the screen, and the sample that it was checked against. */
export interface Shown {
  readonly grammar: PackedGrammar;
  readonly sample: SampleSource;
  /** Whether the input has changed since. */
  readonly stale: boolean;
}

/** Keeps its identity for as long as its fields do. */
function steady<Value extends object | undefined>(compute: () => Value): ReadonlySignal<Value> {
  let last: Value;
  return computed(() => {
    const next = compute();
    if (!sameFields(last, next)) last = next;
    return last;
  });
}

export class Store {
  readonly pool: Pool;
  readonly run = signal<SavedRun>({});
  readonly synthesisSource: ReadonlySignal<SynthesisSource> = steady(() =>
    pick(this.run.value, [...sampleFields, ...synthesisFields]),
  );
  readonly lessonSource: ReadonlySignal<LessonSource> = steady(() => pick(this.run.value, lessonFields));
  readonly #saved = computed(() => this.run.value.grammar);
  readonly shown: ReadonlySignal<Shown | undefined> = computed(() => {
    const saved = this.#saved.value;
    return saved && { grammar: packGrammar(saved), sample: this.synthesisSource.value, stale: false };
  });

  constructor(pool: Pool, run: SavedRun) {
    this.pool = pool;
    this.run.value = run;
  }

  readonly update = (changes: SavedRun): void => {
    this.run.value = { ...this.run.peek(), ...changes };
  };

  /** Replaces the whole run. Back returns to the one before. */
  readonly open = (run: SavedRun): void => {
    this.run.value = run;
  };
}
