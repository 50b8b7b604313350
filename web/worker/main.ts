// The worker's entry point: it runs one call at a time for the pool.
import { expose, type Remote, releaseProxy } from "comlink";
import { loadCore } from "../api/core/load.ts";
import { CovergramError } from "../formats/errors.ts";
import { type CallName, calls } from "./calls.ts";
import type { Job } from "./job.ts";

/** A refusal travels as a value, because a thrown error would lose its code and position on the way. */
export type Reply = { value: unknown } | { refusal: Pick<CovergramError, "code" | "message" | "position"> };

let running = new AbortController();

const service = {
  async run(name: CallName, input: unknown, listener: (progress: unknown) => void): Promise<Reply> {
    running = new AbortController();
    const { signal } = running;
    const call = calls[name] as (input: unknown, job: Job<unknown>) => unknown;
    try {
      return { value: await call(input, { signal, report: listener }) };
    } catch (error) {
      if (signal.aborted && error === signal.reason) return { value: undefined };
      if (!(error instanceof CovergramError)) throw error;
      return { refusal: { code: error.code, message: error.message, position: error.position } };
    } finally {
      (listener as Remote<typeof listener>)[releaseProxy]();
    }
  },
  abort: (): void => running.abort(),
  ping: (): void => {},
};

export type Service = typeof service;
expose(service);
// Compiling starts at once, beside the first call. If it fails, the calls that need it will say so.
loadCore().catch(() => {});
