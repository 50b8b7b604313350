// Runs the core's stepped work in the calling thread, a slice of time at once, so that it can be stopped.
import type { CoreJob } from "#core";

const sliceMs = 10;

/** Shared by all runs, so that an endless row of short ones lets the timer of an abort through too. */
let sliceEnds = 0;

/** Lets timers, messages and rendering through. Browsers delay nested timeouts, but not messages. */
function nextTurn(): Promise<unknown> {
  return new Promise((resume) => {
    if (typeof setImmediate === "function") return void setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(undefined);
  });
}

/** Calls `step` until it returns true. Rejects with the signal's reason if that comes first. */
export async function stepThrough(
  step: () => boolean,
  signal?: AbortSignal,
  betweenSlices?: () => void,
): Promise<void> {
  for (;;) {
    if (performance.now() >= sliceEnds) {
      await nextTurn();
      sliceEnds = performance.now() + sliceMs;
    }
    do {
      signal?.throwIfAborted();
      if (step()) return;
    } while (performance.now() < sliceEnds);
    betweenSlices?.();
  }
}

/** The job's result. Deletes the job, however it ends. */
export async function finish<Result>(job: CoreJob<Result>, signal?: AbortSignal): Promise<Result> {
  try {
    await stepThrough(() => job.step(), signal);
    return job.result();
  } finally {
    job.delete();
  }
}

/** What a caller's own function gives, unless the signal comes first. */
export function unlessStopped<Value>(pending: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  if (!signal) return pending;
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    pending.then(resolve, reject).finally(() => signal.removeEventListener("abort", stop));
  });
}
