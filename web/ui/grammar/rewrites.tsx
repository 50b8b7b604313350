// Other grammars for the same words: the two normal forms, and a smaller one. Any can replace the text.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rewriting, Rewritten } from "../../worker/grammars.ts";
import type { PackedGrammar } from "../../worker/sources.ts";
import { Rules } from "../base/rules.tsx";
import { Spaced } from "../base/word.tsx";
import { Answer } from "../inspect/answer.tsx";
import { needsGaps } from "../inspect/subject.tsx";
import { Measures } from "../result/display.tsx";
import { useCall, useSetting } from "../state/hooks.ts";

const rewritings: Record<Rewriting, { label: string; meaning: string }> = {
  chomsky: { label: "Chomsky form", meaning: "Each rule gives two variables or one terminal." },
  greibach: { label: "Greibach form", meaning: "Each rule gives one terminal, and then only variables." },
  smaller: {
    label: "A smaller grammar",
    meaning: "The smallest found. Its trees may differ from yours, and it may be ambiguous.",
  },
};

interface Props {
  readonly grammar: PackedGrammar;
  readonly text: string;
  /** Absent if the text cannot be edited. */
  readonly onReplace?: (text: string) => void;
}

function Result(props: {
  rewriting: Rewriting;
  grammar: PackedGrammar;
  use?: (text: string) => void;
}): JSX.Element {
  const { rewriting, grammar, use } = props;
  const call = useCall("rewrite", { grammar: grammar.json, rewriting });
  const draw = ({ grammar: result, text, depth }: Rewritten): JSX.Element => (
    <div class="card stack">
      <Rules grammar={result.excerpt} total={result.rules} />
      <p class="small muted" role="status">
        {rewritings[rewriting].meaning}{" "}
        {depth !== undefined && `It has the same words up to length ${depth.toLocaleString("en")}.`}
      </p>
      <div class="row">
        {use && text !== undefined && (
          <button
            type="button"
            aria-disabled={call.status !== "done"}
            onClick={() => call.status === "done" && use(text)}
          >
            Use this grammar
          </button>
        )}
        <Measures grammar={result} />
      </div>
    </div>
  );
  return (
    <Answer call={call} waiting={rewriting === "smaller" ? "Searching…" : "Rewriting…"}>
      {(value) =>
        value ? draw(value) : <p role="status">No smaller grammar with the same words was found.</p>
      }
    </Answer>
  );
}

export function Rewrites({ grammar, text, onReplace }: Props): JSX.Element {
  const [chosen, choose] = useSetting<Rewriting | "">("rewrite", "", (name) =>
    Object.hasOwn(rewritings, name),
  );
  /** What the user wrote, and the rewritten text that stands in its place. */
  const [swap, setSwap] = useState<{ own: string; by: string }>();
  const own = swap?.by === text ? swap.own : undefined;

  function use(by: string): void {
    setSwap({ own: own ?? text, by });
    choose("");
    onReplace?.(by);
  }

  return (
    <section class="stack rewrites" aria-label="The same words by other rules">
      <div class="row small">
        <span class="muted">Rewrite it:</span>
        {(Object.keys(rewritings) as Rewriting[]).map((name) => (
          <button
            type="button"
            aria-pressed={name === chosen}
            onClick={() => choose(name === chosen ? "" : name)}
          >
            {rewritings[name].label}
          </button>
        ))}
        {own !== undefined && (
          <button type="button" class="quiet" onClick={() => onReplace?.(own)}>
            Back to what you wrote
          </button>
        )}
      </div>
      {chosen && (
        <Spaced.Provider value={needsGaps(grammar)}>
          <Result key={chosen} rewriting={chosen} grammar={grammar} use={onReplace && use} />
        </Spaced.Provider>
      )}
    </section>
  );
}
