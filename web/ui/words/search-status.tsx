// How far the search is, and the one button that stops it, resumes it or makes it try harder.
import type { JSX } from "preact";
import { ranges } from "../../api/arguments/options.ts";
import { useStore } from "../state/hooks.ts";
import { isSmaller } from "../state/synthesis.ts";

const HARDER = 4;

function useStatus(): { text: string; action?: string; act?: () => void } {
  const { run, update, synthesis } = useStore();
  const { method, decide, seed = ranges.seed.default, effort = ranges.effort.default } = run.value;
  const { status, value } = synthesis.outcome.value;
  const found = synthesis.found.value;
  const ants = method === "ants" && found?.finding.depth !== undefined;
  // From examples, a grammar is also weighed by how much more it generates.
  const weighed = decide || found?.finding.depth === undefined;
  const [better, best] = weighed ? ["better", "best"] : ["smaller", "smallest"];
  const current = found?.stale === false;

  if (status === "pending") {
    return {
      text: current ? `Looking for a ${better} one…` : "Working…",
      action: "Stop",
      act: synthesis.search.stop,
    };
  }
  if (status === "stopped") {
    const text = current ? "Stopped, with the best so far." : "Stopped before a grammar was found.";
    return { text, action: "Search again", act: synthesis.search.retry };
  }
  if (status !== "done" || !value || !found) return { text: "" };
  if (!synthesis.advice.value) {
    const action = isSmaller(value, found.finding, found.source) ? "Show a smaller one" : "Find one afresh";
    return { text: "As it was saved.", action, act: () => update({ grammar: undefined }) };
  }
  if (ants) {
    const next = seed < ranges.seed.max ? seed + 1 : ranges.seed.min;
    return { text: `Seed ${seed}.`, action: "Try the next seed", act: () => update({ seed: next }) };
  }
  if (synthesis.advice.value.smallest && found.finding.depth !== undefined)
    return { text: "No smaller grammar of this form exists." };
  const harder = Math.min(HARDER * effort, ranges.effort.max);
  const text = effort > 1 ? `The ${best} found with ${effort}× the effort.` : `The ${best} found.`;
  return harder > effort
    ? { text, action: "Search harder", act: () => update({ effort: harder }) }
    : { text };
}

export function SearchStatus(): JSX.Element {
  const { run, synthesis } = useStore();
  const { status, progress } = synthesis.outcome.value;
  const { text, action, act } = useStatus();
  return (
    <p class="search-status small muted">
      {status === "pending" && (
        <progress aria-label="Progress of the search" value={progress?.fraction ?? 0} />
      )}
      <span>{text}</span>
      {action && !(run.value.locked && status === "done") && (
        <button type="button" class="quiet" onClick={act}>
          {action}
        </button>
      )}
    </p>
  );
}
