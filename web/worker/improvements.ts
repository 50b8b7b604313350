// The search's improvements on their way to the stepper.
import type { Trace } from "../api/synthesis/trace.ts";

const MOST = 60;

/** A few dozen at most, evenly spread from the first to the last. As JSON, since most are never looked at. */
export function packImprovements(trace: Trace | undefined): string | undefined {
  if (trace?.method !== "search") return undefined;
  const all = trace.improvements;
  const length = Math.min(all.length, MOST);
  const stride = (all.length - 1) / Math.max(1, length - 1);
  return JSON.stringify(Array.from({ length }, (_, at) => all[Math.round(at * stride)]));
}
