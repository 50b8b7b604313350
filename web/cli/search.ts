// Runs `cover` or `fit` with progress on the terminal. Ctrl-C ends the search and keeps the best grammar so far.

import { chosen, ranged } from "../api/arguments/options.ts";
import { cover, fit, type Grammar } from "../api/index.ts";
import type { Task } from "../api/links/task.ts";
import type { CoverOptions, Result } from "../api/synthesis/results.ts";
import { CovergramError } from "../formats/errors.ts";
import type { Sample } from "../formats/values.ts";
import type { Given } from "./flags.ts";
import { counted, notice, progress } from "./output.ts";

export type Found = Pick<Result, "grammar" | "sample" | "missing" | "doubtful" | "ms"> &
  Partial<Result> & { stopped?: true };

/** Only what was given, so that a link does not spell out the defaults. */
export function optionsOf(
  given: Given,
): Pick<CoverOptions, "method" | "form" | "depth" | "lead" | "effort" | "seed"> {
  const number = (name: "depth" | "lead" | "effort" | "seed"): number | undefined =>
    given[name] === undefined ? undefined : ranged(name, given[name]);
  return {
    method: given.method === undefined ? undefined : chosen("method", given.method),
    form: given.form === undefined ? undefined : chosen("form", given.form),
    depth: number("depth"),
    lead: number("lead"),
    effort: number("effort"),
    seed: number("seed"),
  };
}

export async function search(task: Task, { accepted, rejected }: Sample, given: Given): Promise<Found> {
  const sample = { accepted, rejected };
  const controller = new AbortController();
  const stop = (): void => controller.abort();
  const started = performance.now();
  let best: { grammar: Grammar; found: number } | undefined;
  process.once("SIGINT", stop);
  try {
    return await { cover, fit }[task](sample, {
      ...optionsOf(given),
      signal: controller.signal,
      onProgress({ fraction, grammar }) {
        if (grammar) best = { grammar, found: performance.now() - started };
        const sofar = best
          ? `, ${counted(best.grammar.rules.length, "rule")} so far. Ctrl-C keeps them.`
          : "";
        progress(`Searching: ${Math.round(100 * fraction)}%${sofar}`);
      },
    });
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    if (!best) throw new CovergramError("no-result", "Stopped before any grammar was found.");
    notice("Stopped. This is the best grammar found so far.");
    const ms = { found: best.found, total: performance.now() - started };
    return { grammar: best.grammar, sample, missing: [], doubtful: [], ms, stopped: true };
  } finally {
    process.off("SIGINT", stop);
  }
}
