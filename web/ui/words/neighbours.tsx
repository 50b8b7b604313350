// Words on either side of the grammar's edge. A click on one corrects the guess in that direction.
import type { JSX } from "preact";
import type { Word } from "../../formats/values.ts";
import { atAGlance, Chips } from "../base/chips.tsx";
import { Problem } from "../base/problem.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import type { Found } from "../state/synthesis.ts";

const sides = {
  generated: { heading: "It also generates…", label: "The next words", verdict: "wrong" },
  leftOut: { heading: "It leaves out…", label: "Words left out", verdict: "right" },
};

export function Neighbours({ found: { finding, source, stale } }: { found: Found }): JSX.Element | null {
  const { run, mark } = useStore();
  // Words that the page only guessed to be complete rule nothing out, so short words can be left out too.
  const { status, value, error, retry } = useCall("neighbours", {
    grammar: finding.grammar.json,
    sample: source,
  });
  if (error) return <Problem error={error} retry={retry} />;
  if (!value) return null;
  const current = status === "done" && !stale;
  const { locked } = run.value;

  function side(name: keyof typeof sides, words: readonly Word[]): JSX.Element | false {
    const { heading, label, verdict } = sides[name];
    return (
      words.length > 0 && (
        <div class="stack advice">
          <div>
            <h3>{heading}</h3>
            {!locked && <span class="small muted">Click any that is {verdict}.</span>}
          </div>
          <Chips
            label={label}
            words={atAGlance(words, 60)}
            action={`Mark as ${verdict}`}
            onPick={locked ? undefined : (word) => current && mark(word, verdict === "right")}
          />
        </div>
      )
    );
  }

  return (
    <div class={current ? "neighbours" : "neighbours stale"}>
      {side("generated", value.generated) || (
        <p class="advice muted">It generates no other word up to length {value.upTo}.</p>
      )}
      {side("leftOut", value.leftOut)}
    </div>
  );
}
