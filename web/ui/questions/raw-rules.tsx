// LA's hypothesis before it is simplified: its variables, each a context, and every rule still standing.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TurnSummary } from "../../worker/lessons.ts";
import { Problem } from "../base/problem.tsx";
import { Rules } from "../base/rules.tsx";
import { count } from "../base/text.ts";
import { Variable, WordText } from "../base/word.tsx";
import { useCall, useStore } from "../state/hooks.ts";

export function RawRules({ paper }: { paper: NonNullable<TurnSummary["paper"]> }): JSX.Element {
  const { lessonSource } = useStore();
  const [open, setOpen] = useState(false);
  const { status, value, error, retry } = useCall("rawRules", open ? lessonSource.value : undefined);
  return (
    <div class="stack advice">
      <p class="muted">
        LA holds {count(paper.variables, "variable")} and {count(paper.standing, "candidate rule")}, and has
        struck out {paper.struck.toLocaleString("en")}.{" "}
        <button type="button" class="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Hide the raw rules" : "Show the raw rules"}
        </button>
      </p>
      <Problem error={error} retry={retry} />
      {value && (
        <section class={status === "done" ? "stack raw-rules" : "stack raw-rules stale"}>
          <p class="small muted">Each variable stands for whatever fits into its place:</p>
          <ul class="chips" aria-label="Each variable’s context">
            {value.variables.map(({ variable, before, after }) => (
              <li class="chip">
                {before.length > 0 && <WordText word={before} />}
                <Variable name={variable} />
                {after.length > 0 && <WordText word={after} />}
              </li>
            ))}
            {paper.variables > value.variables.length && <li>…</li>}
          </ul>
          <Rules grammar={value.grammar.excerpt} total={value.grammar.rules} />
        </section>
      )}
    </div>
  );
}
