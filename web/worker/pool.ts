// Runs calls in workers, so that nothing holds up the page and no call holds up another.
//
// A worker runs one call at a time. A call waits a moment for a worker to come free, and then starts
// one of its own. Workers keep nothing but caches, so any of them can be ended at any time.
import { CovergramError } from "../formats/errors.ts";
import type { CallName, Input, Output, Progress } from "./calls.ts";
import type { Reply } from "./main.ts";
import { startWorker, Thread } from "./thread.ts";

/** About what starting a worker costs. */
const PATIENCE_MS = 60;
/** WebAssembly never gives memory back, so a worker that has rested this long is ended. */
const REST_MS = 60_000;

export interface CallOptions<Name extends CallName> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress<Name>) => void;
}

interface Resting {
  readonly thread: Thread;
  readonly timer: ReturnType<typeof setTimeout>;
}

export class Pool {
  readonly #resting: Resting[] = [];
  readonly #waiting: ((thread: Thread | Promise<never>) => void)[] = [];
  /** The worker that last ran each call, and so holds its caches. */
  readonly #home = new Map<CallName, Thread>();
  #newest: Thread | undefined;
  #hiring = false;

  /** Rejects with a `CovergramError` for bad input, and with another error if two workers in a row fail. */
  async call<Name extends CallName>(
    name: Name,
    input: Input<Name>,
    { signal = new AbortController().signal, onProgress }: CallOptions<Name> = {},
  ): Promise<Output<Name>> {
    // Progress travels on a channel of its own, and can arrive after the result.
    let settled = false;
    const report = (progress: unknown): void => {
      if (!settled && !signal.aborted) onProgress?.(progress as Progress<Name>);
    };
    const attempt = async (thread: Thread): Promise<Reply> => {
      try {
        signal.throwIfAborted();
        this.#home.set(name, thread);
        return await thread.run(name, input, signal, report);
      } finally {
        this.#release(thread);
      }
    };
    const reply = await attempt(await this.#acquire(name))
      .catch(async () => {
        signal.throwIfAborted();
        return attempt(new Thread(await startWorker()));
      })
      .finally(() => {
        settled = true;
      });
    signal.throwIfAborted();
    if ("value" in reply) return reply.value as Output<Name>;
    throw new CovergramError(reply.refusal.code, reply.refusal.message, reply.refusal.position);
  }

  /** Calls do this when they need to. Done early, the worker starts while the page is being drawn. */
  async addWorker(): Promise<void> {
    this.#newest = new Thread(await startWorker());
    this.#release(this.#newest);
  }

  async #acquire(name: CallName): Promise<Thread> {
    const home = this.#resting.findIndex(({ thread }) => thread === this.#home.get(name));
    const [rested] = this.#resting.splice(home, 1);
    if (rested) {
      clearTimeout(rested.timer);
      return rested.thread.alive ? rested.thread : this.#acquire(name);
    }
    const turn = new Promise<Thread>((resolve) => this.#waiting.push(resolve));
    this.#hire();
    return turn;
  }

  /** Adds workers one by one for as long as the same call stays first in the queue. */
  async #hire(): Promise<void> {
    if (this.#hiring) return;
    this.#hiring = true;
    for (let first = this.#waiting[0]; first; first = this.#waiting[0]) {
      if (this.#newest?.alive) {
        await Promise.race([this.#newest.started, pause(20 * PATIENCE_MS)]);
        await pause(PATIENCE_MS);
      }
      if (this.#waiting[0] !== first) continue;
      try {
        await this.addWorker();
      } catch (refusal) {
        this.#waiting.shift()?.(Promise.reject(refusal));
      }
    }
    this.#hiring = false;
  }

  #release(thread: Thread): void {
    if (!thread.alive) return;
    const next = this.#waiting.shift();
    if (next) next(thread);
    else
      this.#resting.push({ thread, timer: setTimeout(() => this.#resting.shift()?.thread.end(), REST_MS) });
  }
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
