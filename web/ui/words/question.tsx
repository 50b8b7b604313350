// The word that best tells the likely grammars apart, as a question. Each answer brings the next one.
import type { JSX } from "preact";
import { example } from "../app/site.ts";
import { Rules } from "../base/rules.tsx";
import { WordText } from "../base/word.tsx";
import { useStore } from "../state/hooks.ts";

const replies = [
  ["Yes", true],
  ["No", false],
  ["Not sure", null],
] as const;

export function Question(): JSX.Element | null {
  const { run, mark, synthesis } = useStore();
  const { status, value } = synthesis.outcome.value;
  // The last question stays until the next one comes, so that its buttons keep the focus.
  const waiting = status === "pending";
  const rival = (waiting ? value : synthesis.advice.value)?.rival;
  // The opening example is nobody's own language, so there is nobody to ask.
  if (!rival || (run.value.words === example.words && !run.value.answers?.length)) return null;
  const { word, grammar, accepts } = rival;

  function reply(event: MouseEvent, accepted: boolean | null): void {
    // The second click of a double click would answer a question that nobody has read.
    if (!waiting && event.detail < 2) mark(word, accepted);
  }

  return (
    <div class={waiting ? "stack advice aside stale" : "stack advice aside"}>
      {!run.value.locked && (
        <div class="row rival-question">
          <h3 aria-live="polite">
            Is <WordText word={word} /> in your language?
          </h3>
          <span class="row">
            {replies.map(([label, accepted]) => (
              <button type="button" aria-disabled={waiting} onClick={(event) => reply(event, accepted)}>
                {label}
              </button>
            ))}
          </span>
        </div>
      )}
      <details>
        <summary class="small">Another grammar fits too.</summary>
        <div class="stack">
          <Rules grammar={grammar.excerpt} total={grammar.rules} />
          <p>
            {accepts ? "It generates" : "It does not generate"} <WordText word={word} />, unlike the one
            above.
          </p>
        </div>
      </details>
    </div>
  );
}
