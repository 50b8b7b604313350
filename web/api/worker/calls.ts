// Everything that the page can ask of a worker. A call takes plain data and a `Job`, and returns plain data.
import type { Job } from "./job.ts";
import * as samples from "./samples.ts";

export const calls = { ...samples };

type Calls = typeof calls;
export type CallName = keyof Calls;
export type Input<Name extends CallName> = Parameters<Calls[Name]>[0];
export type Output<Name extends CallName> = Awaited<ReturnType<Calls[Name]>>;
export type Progress<Name extends CallName> =
  Parameters<Calls[Name]> extends [unknown, Job<infer Reported>] ? Reported : never;
