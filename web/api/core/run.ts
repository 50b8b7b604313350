// Runs the core's stepped work in the calling thread, a slice of time at once, so that it can be stopped.
import type { CoreJob } from "#core";

const sliceMs = 20;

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
    const sliceEnds = performance.now() + sliceMs;
    do {
      signal?.throwIfAborted();
      if (step()) return;
    } while (performance.now() < sliceEnds);
    betweenSlices?.();
    await nextTurn();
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
