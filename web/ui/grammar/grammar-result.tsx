// A written grammar as it was read, its first words, and other grammars for the same words.
import type { JSX } from "preact";
import { Problem } from "../base/problem.tsx";
import { Display, Measures, readOut } from "../result/display.tsx";
import { useStore } from "../state/hooks.ts";
import { FirstWords } from "./first-words.tsx";
import { Remarks } from "./remarks.tsx";
import { Rewrites } from "./rewrites.tsx";
import type { Writing } from "./writing.ts";

export function GrammarResult({ writing }: { writing: Writing }): JSX.Element {
  const { run, update } = useStore();
  const { rules = "", hide, locked } = run.value;
  const { status, value, error } = writing.outcome.value;
  const stale = status !== "done";
  const withoutEditor = locked || hide?.includes("input");
  return (
    <>
      <section class="card grammar">
        <div class="grammar-head">
          <h2 class="eyebrow">Grammar</h2>
          {value && <Measures grammar={value.grammar} />}
        </div>
        {withoutEditor && <Problem error={error} retry={writing.reader.retry} />}
        {value ? (
          <div class={stale ? "grammar-body stale" : "grammar-body"}>
            <Display grammar={value.grammar} />
            {withoutEditor && <Remarks written={value} stale={stale} />}
          </div>
        ) : (
          <p class="vacant muted">{status === "idle" && "Write a rule, and the grammar appears here."}</p>
        )}
        <p class="visually-hidden" role="status">
          {value && !stale && readOut(value.grammar)}
        </p>
      </section>
      {value && !value.useless.empty && !hide?.includes("advice") && (
        <div class={stale ? "stack stale" : "stack"}>
          <FirstWords grammar={value.grammar} />
          <Rewrites
            grammar={value.grammar}
            text={rules}
            onReplace={withoutEditor ? undefined : (rules) => update({ rules })}
          />
        </div>
      )}
    </>
  );
}
