// The state of the third way in: the user's own grammar, read as it is typed.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { SavedRun } from "../../api/links/saved-run.ts";
import type { Pool } from "../../worker/pool.ts";
import { type Outcome, Request } from "../state/request.ts";
import { steady } from "../state/steady.ts";

/** A rule is wrong for as long as it is half typed, so its reader waits for a pause. */
export const TYPING_MS = 200;

export class Writing {
  readonly reader: Request<"readRules">;
  readonly #run: ReadonlySignal<SavedRun>;

  constructor(pool: Pool, run: ReadonlySignal<SavedRun>) {
    this.#run = run;
    this.reader = new Request(pool, "readRules");
  }

  readonly #wanted = steady(() => {
    const { mode, rules } = this.#run.value;
    return mode === "grammar" && rules?.trim() ? { text: rules } : undefined;
  });

  readonly outcome: ReadonlySignal<Outcome<"readRules">> = computed(() =>
    this.reader.about(this.#wanted.value),
  );

  /** Brings the worker up to date. For an effect. */
  follow(): void {
    this.reader.ask(this.#wanted.value, this.reader.outcome.peek().input ? TYPING_MS : 0);
  }
}
