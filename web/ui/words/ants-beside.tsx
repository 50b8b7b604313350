// The ant colony's grammar for the same words, to set beside the search's.
import type { JSX } from "preact";
import { ranged } from "../../api/arguments/options.ts";
import { Problem } from "../base/problem.tsx";
import { Display, Measures } from "../result/display.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { typingDelay } from "../state/synthesis.ts";
import { promiseOf } from "./promise.ts";

export function AntsBeside(): JSX.Element {
  const source = useStore().synthesisSource.value;
  const input = {
    ...source,
    task: "cover",
    decide: undefined,
    method: "ants",
    form: undefined,
    effort: undefined,
  } as const;
  const { status, value, error, progress, retry, stop } = useCall(
    "synthesize",
    input,
    typingDelay(source.words),
  );
  return (
    <section class="card grammar">
      <div class="grammar-head">
        <h2 class="eyebrow">Ant colony</h2>
        {value && !error && <Measures grammar={value.grammar} />}
      </div>
      <Problem error={error} retry={retry} />
      {value && !error && (
        <div class={status === "done" ? "grammar-body" : "grammar-body stale"}>
          <Display grammar={value.grammar} />
          <p class="promise">{status === "done" ? promiseOf(value) : "For your earlier input."}</p>
        </div>
      )}
      <p class="search-status small muted">
        {status === "pending" && (
          <progress aria-label="Progress of the ants" value={progress?.fraction ?? 0} />
        )}
        {status === "done" && `Seed ${ranged("seed", source.seed)}.`}
        {(status === "pending" || status === "stopped") && (
          <button type="button" class="quiet" onClick={status === "pending" ? stop : retry}>
            {status === "pending" ? "Stop the ants" : "Start the ants again"}
          </button>
        )}
      </p>
    </section>
  );
}
