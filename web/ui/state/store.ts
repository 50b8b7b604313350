// The state of one playground: a `SavedRun`, which the user edits, and what the workers make of it.
import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { SavedRun } from "../../api/links/saved-run.ts";
import type { Word } from "../../formats/values.ts";
import type { Pool } from "../../worker/pool.ts";
import {
  type LessonSource,
  lessonFields,
  type PackedGrammar,
  pick,
  type SampleSource,
  type SynthesisSource,
  sampleFields,
  synthesisFields,
} from "../../worker/sources.ts";
import { type Outcome, Request } from "./request.ts";
import { sameFields, steady } from "./steady.ts";
import { Synthesis } from "./synthesis.ts";

/** The grammar on the screen, and the sample that goes with it. */
export interface Shown {
  readonly grammar: PackedGrammar;
  readonly sample: SampleSource;
  /** Whether the input has changed since. */
  readonly stale: boolean;
}

/** What does not depend on the words. */
const settings = [
  "mode",
  "method",
  "beside",
  "form",
  "lead",
  "seed",
  "learner",
  "view",
  "embed",
  "hide",
] as const;

export class Store {
  readonly pool: Pool;
  readonly run = signal<SavedRun>({});
  /** Counts the times that the whole run was replaced. */
  readonly openings = signal(0);
  /** Something that went wrong outside any one panel, such as a damaged link. */
  readonly problem = signal<Error | undefined>(undefined);
  /** The sample words that need the rule under the pointer. */
  readonly pointed = signal<readonly Word[]>([]);

  readonly synthesis: Synthesis;
  readonly synthesisSource: ReadonlySignal<SynthesisSource>;
  readonly lessonSource: ReadonlySignal<LessonSource> = steady(() => pick(this.run.value, lessonFields));
  readonly lesson: Request<"takeTurn">;
  readonly #unfollow: () => void;

  constructor(pool: Pool, run: SavedRun) {
    this.pool = pool;
    this.run.value = run;
    this.synthesis = new Synthesis(pool, this.run);
    this.synthesisSource = this.synthesis.source;
    this.lesson = new Request(pool, "takeTurn");
    this.#unfollow = effect(() => {
      this.synthesis.follow();
      this.lesson.ask(this.#wantedLesson.value);
    });
  }

  readonly #wantedLesson = computed(() => {
    const { mode, teacher } = this.run.value;
    return mode === "questions" && teacher?.trim() !== "" ? this.lessonSource.value : undefined;
  });

  readonly turn: ReadonlySignal<Outcome<"takeTurn">> = computed(() =>
    this.lesson.about(this.#wantedLesson.value),
  );

  readonly #guess = steady<Shown | undefined>((last) => {
    const { status, value, input } = this.turn.value;
    if (!value || !input) return undefined;
    if (status !== "done") return last && { ...last, stale: true };
    const sample = input.teacher === undefined ? input : { answers: value.recent };
    return { grammar: value.guess, sample, stale: false };
  });

  readonly shown: ReadonlySignal<Shown | undefined> = steady(() => {
    const found = this.synthesis.found.value;
    return found
      ? { grammar: found.finding.grammar, sample: found.source, stale: found.stale }
      : this.#guess.value;
  });

  /** Whether the grammar on the screen is the last word on the present input. */
  readonly settled: ReadonlySignal<boolean> = computed(
    () => this.shown.value?.stale === false && this.synthesis.outcome.value.status !== "pending",
  );

  /** The run as a link keeps it. A lesson's grammar follows from its answers, and a huge one is found again. */
  readonly saved: ReadonlySignal<SavedRun> = steady(() => {
    const found = this.synthesis.found.value;
    const run = this.run.value;
    if (!found || found.stale) return run;
    const { excerpt, rules } = found.finding.grammar;
    return excerpt.rules.length === rules ? { ...run, grammar: excerpt } : run;
  });

  /** A link's grammar, a raised effort and a step hold only for the input that they came with. */
  readonly update = (changes: SavedRun): void => {
    const run = this.run.peek();
    const next = { ...run, ...changes };
    const changed = (fields: readonly (keyof SavedRun)[]): boolean =>
      !sameFields(pick(run, fields), pick(next, fields));
    if (changed([...sampleFields, ...synthesisFields])) next.grammar = undefined;
    if (changed(sampleFields)) next.effort = undefined;
    if (changed(["mode", "method", "learner"])) next.step = changes.step;
    if (changed(["mode", "learner", "teacher"]) || !next.answers?.length) next.conjecture = undefined;
    if (next.words !== run.words || next.answers !== run.answers) this.problem.value = undefined;
    this.run.value = next;
  };

  /** Replaces the run but for its theme. On the page, Back returns to the one before. */
  readonly open = (run: SavedRun): void =>
    batch(() => {
      this.run.value = { theme: this.run.peek().theme, ...run };
      this.problem.value = undefined;
      this.openings.value++;
    });

  /** Opens a run on other words, with the same settings. An embedded demo keeps its caption. */
  readonly restart = (words: string): void => {
    const run = this.run.peek();
    const caption = run.embed ? pick(run, ["title", "note"]) : {};
    this.open({ ...pick(run, settings), ...caption, words });
  };

  /** Adds a fact to the sample. */
  readonly mark = (word: Word, accepted: boolean): void =>
    this.update({ answers: [...(this.run.peek().answers ?? []), { kind: "member", word, accepted }] });

  end(): void {
    this.#unfollow();
    this.synthesis.end();
    this.lesson.stop();
  }
}
