// One worker, as the main thread sees it: a call to it always ends, even if the worker dies or hangs.
//
// It is a classic worker made from a blob, the one kind that starts from a file on disk, in a
// sandboxed frame and from a script of another origin.
import { proxy, wrap } from "comlink";
import type { CallName } from "./calls.ts";
import type { Reply, Service } from "./main.ts";
import CoreWorker from "./main.ts?worker&inline";

/** How long an aborted call may take to notice, before its worker is ended. */
const GRACE_MS = 600;
/** Browsers do not report every death of a worker, so one that ignores this many pings counts as dead. */
const MISSED_PINGS = 40;
const PING_MS = 500;

export class Thread {
  readonly #worker = new CoreWorker();
  readonly #service = wrap<Service>(this.#worker);
  #interrupt: ((reason: Error) => void) | undefined;
  alive = true;
  /** Settles once the worker has loaded its script, or has died trying. */
  readonly started: Promise<unknown>;

  constructor() {
    this.started = new Promise((resolve) => {
      this.#service.ping().then(resolve);
      this.#worker.addEventListener("error", (event) => {
        event.preventDefault();
        this.end(event.message || "the browser would not start a worker");
        resolve(undefined);
      });
    });
  }

  /** Rejects, and ends the worker, on any fault: its memory may be in any state after one. */
  async run(
    name: CallName,
    input: unknown,
    signal: AbortSignal,
    report: (progress: unknown) => void,
  ): Promise<Reply> {
    let grace: ReturnType<typeof setTimeout> | undefined;
    const abort = (): void => {
      this.#service.abort();
      grace = setTimeout(() => this.end(), GRACE_MS);
    };
    signal.addEventListener("abort", abort);
    const watchdog = this.#watch();
    try {
      return await new Promise<Reply>((resolve, reject) => {
        this.#interrupt = reject;
        this.#service.run(name, input, proxy(report)).then(resolve, reject);
      });
    } catch (fault) {
      this.end();
      throw fault;
    } finally {
      this.#interrupt = undefined;
      signal.removeEventListener("abort", abort);
      clearTimeout(grace);
      clearInterval(watchdog);
    }
  }

  end(cause = "the worker was ended"): void {
    this.alive = false;
    this.#worker.terminate();
    this.#interrupt?.(new Error(cause));
  }

  /** Counts pings rather than time, so that a sleeping laptop or a background tab is no fault. */
  #watch(): ReturnType<typeof setInterval> {
    let missed = 0;
    return setInterval(async () => {
      if (++missed > MISSED_PINGS) return this.end("the worker stopped answering");
      await this.#service.ping();
      missed = 0;
    }, PING_MS);
  }
}
