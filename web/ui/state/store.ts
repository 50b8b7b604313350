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
} from "../../worker/sources.ts";
import { Writing } from "../grammar/writing.ts";
import { isWithin, setAside } from "./earlier.ts";
import { cleared, edited, retyped } from "./edits.ts";
import { type Outcome, Request } from "./request.ts";
import { steady } from "./steady.ts";
import { Synthesis, taskOfFinding } from "./synthesis.ts";

/** The grammar on the screen, and the sample that goes with it. */
export interface Shown {
  readonly grammar: PackedGrammar;
  readonly sample: LessonSource;
  /** Whether the input has changed since. */
  readonly stale: boolean;
}

const noSample: SampleSource = {};

export class Store {
  readonly pool: Pool;
  readonly run = signal<SavedRun>({});
  /** Counts the times that the whole run was replaced. */
  readonly openings = signal(0);
  /** Work that other runs have taken the place of, the latest first. */
  readonly earlier = signal<readonly SavedRun[]>([]);
  /** Something that went wrong outside any one panel, such as a damaged link. */
  readonly problem = signal<Error | undefined>(undefined);
  /** The sample words that need the rule under the pointer. */
  readonly pointed = signal<readonly Word[]>([]);

  readonly synthesis: Synthesis;
  readonly synthesisSource: ReadonlySignal<SynthesisSource>;
  readonly lessonSource: ReadonlySignal<LessonSource> = steady(() => pick(this.run.value, lessonFields));
  readonly lesson: Request<"takeTurn">;
  readonly writing: Writing;
  readonly #unfollow: () => void;

  constructor(pool: Pool, run: SavedRun) {
    this.pool = pool;
    this.run.value = run;
    this.synthesis = new Synthesis(pool, this.run);
    this.synthesisSource = this.synthesis.source;
    this.lesson = new Request(pool, "takeTurn");
    this.writing = new Writing(pool, this.run);
    this.#unfollow = effect(() => {
      this.writing.follow();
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
    return { grammar: value.guess, sample: input, stale: false };
  });

  readonly shown: ReadonlySignal<Shown | undefined> = steady(() => {
    const { status, value: written } = this.writing.outcome.value;
    if (written) return { grammar: written.grammar, sample: noSample, stale: status !== "done" };
    const found = this.synthesis.found.value;
    return found
      ? { grammar: found.finding.grammar, sample: found.sample, stale: found.stale }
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
    const grammar = excerpt.rules.length === rules ? excerpt : undefined;
    return { ...run, task: taskOfFinding(found.finding), grammar };
  });

  #set(next: SavedRun): void {
    const run = this.run.peek();
    if (next.words !== run.words || next.answers !== run.answers) this.problem.value = undefined;
    this.run.value = next;
  }

  #setAside(): void {
    this.earlier.value = setAside(this.earlier.peek(), this.saved.peek());
  }

  readonly update = (changes: SavedRun): void => this.#set(edited(this.run.peek(), changes));

  /** Typing in the box of words. The field's own Undo brings text back, but not what went with the text. */
  readonly type = (words: string): void =>
    batch(() => {
      const run = this.run.peek();
      const next = retyped(run, words);
      if (!isWithin({ ...run, words }, next)) this.#setAside();
      this.#set(next);
    });

  /** Replaces the run, and sets the work in it aside. */
  readonly visit = (run: SavedRun): void =>
    batch(() => {
      this.#setAside();
      this.earlier.value = this.earlier.peek().filter((other) => !isWithin(other, run));
      this.run.value = run;
      this.problem.value = undefined;
    });

  /** Replaces the run but for its theme. On the page, Back returns to the one before. */
  readonly open = (run: SavedRun): void =>
    batch(() => {
      this.visit({ ...run, theme: this.run.peek().theme });
      this.openings.value++;
    });

  readonly restart = (): void => this.open(cleared(this.run.peek()));

  /** Adds a fact to the sample, or with null, a word that the user is not sure of. */
  readonly mark = (word: Word, accepted: boolean | null): void =>
    this.update({ answers: [...(this.run.peek().answers ?? []), { kind: "member", word, accepted }] });

  end(): void {
    this.#unfollow();
    this.synthesis.end();
    this.lesson.stop();
    this.writing.reader.stop();
  }
}
