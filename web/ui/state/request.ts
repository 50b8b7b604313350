// A question put to a worker again and again as its input changes. Only the latest input is ever answered.
import { signal } from "@preact/signals";
import type { CallName, Input, Output, Progress } from "../../worker/calls.ts";
import type { Pool } from "../../worker/pool.ts";
import { sameFields } from "./steady.ts";

export interface Outcome<Name extends CallName> {
  readonly status: "idle" | "pending" | "done" | "stopped" | "failed";
  /** The input that the status is about. */
  readonly input?: Input<Name>;
  /** The latest answer. Unless the status is "done" it belongs to an earlier input, and is stale. */
  readonly value?: Output<Name>;
  /** The latest report on the present input. */
  readonly progress?: Progress<Name>;
  readonly error?: Error;
}

export class Request<Name extends CallName> {
  readonly outcome = signal<Outcome<Name>>({ status: "idle" });
  readonly #pool: Pool;
  readonly #name: Name;
  #input: Input<Name> | undefined;
  #running = new AbortController();

  constructor(pool: Pool, name: Name) {
    this.#pool = pool;
    this.#name = name;
  }

  /** Drops the work on any other input. The delay lets a burst of keys pass before work starts. */
  ask(input: Input<Name> | undefined, delayMs = 0): void {
    if (sameFields(input, this.#input)) return;
    this.#input = input;
    this.#start(delayMs);
  }

  /** The outcome for this input, even in the moment before it has been asked. */
  about(input: Input<Name> | undefined): Outcome<Name> {
    const outcome = this.outcome.value;
    if (sameFields(input, outcome.input)) return outcome;
    return input === undefined ? { status: "idle" } : { status: "pending", value: outcome.value, input };
  }

  readonly retry = (): Promise<void> => this.#start(0);

  /** Ends the work and keeps its latest report. */
  readonly stop = (): void => {
    this.#running.abort();
    const outcome = this.outcome.peek();
    if (outcome.status === "pending") this.outcome.value = { ...outcome, status: "stopped" };
  };

  async #start(delayMs: number): Promise<void> {
    this.#running.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const input = this.#input;
    const { value } = this.outcome.peek();
    const publish = (outcome: Outcome<Name>): void => {
      if (!signal.aborted) this.outcome.value = { ...outcome, input };
    };
    if (input === undefined) return publish({ status: "idle" });
    publish({ status: "pending", value });
    if (delayMs > 0) await new Promise((resolve) => setTimeout(resolve, delayMs));
    if (signal.aborted) return;
    const onProgress = (progress: Progress<Name>): void => publish({ status: "pending", value, progress });
    try {
      publish({ status: "done", value: await this.#pool.call(this.#name, input, { signal, onProgress }) });
    } catch (error) {
      publish({ status: "failed", value, error: error as Error });
    }
  }
}
