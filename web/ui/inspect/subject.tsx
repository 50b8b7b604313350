// Which grammar a view looks at: the one on the screen, or the user's edited copy of it.
import type { FunctionComponent, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isCharacter } from "../../formats/symbols.ts";
import type { PackedGrammar } from "../../worker/sources.ts";
import { Radios } from "../base/fields.tsx";
import { Rules } from "../base/rules.tsx";
import { Spaced } from "../base/word.tsx";
import { useReading } from "../grammar/editor.tsx";
import { useStore } from "../state/hooks.ts";
import { Answer } from "./answer.tsx";

export interface Subject {
  readonly grammar: PackedGrammar;
  /** In which words are read: the run's symbols, and any more that the grammar has. */
  readonly alphabet: readonly string[];
}

const subjects = { found: "Look at the grammar found", copy: "Look at the edited copy" };

export const needsGaps = ({ alphabet }: Pick<Subject, "alphabet">): boolean => !alphabet.every(isCharacter);

/** The run's symbols with those of a grammar. The list keeps its identity for as long as it stays the same. */
export function useAlphabet(grammar?: PackedGrammar): readonly string[] {
  const { shown, turn } = useStore();
  const sources = [turn.value.value, shown.value?.grammar, grammar];
  const symbols = [...new Set(sources.flatMap((source) => source?.alphabet ?? []))].sort();
  return useMemo(() => symbols, [JSON.stringify(symbols)]);
}

function Look({ View, grammar }: { View: FunctionComponent<Subject>; grammar: PackedGrammar }): JSX.Element {
  const alphabet = useAlphabet(grammar);
  return (
    <Spaced.Provider value={needsGaps({ alphabet })}>
      <View grammar={grammar} alphabet={alphabet} />
    </Spaced.Provider>
  );
}

/** The copy stands beside the view, since the grammar at the top of the page is another one. */
function OfCopy({ View, text }: { View: FunctionComponent<Subject>; text: string }): JSX.Element {
  const reading = useReading(text, useAlphabet());
  if (reading.status === "idle") return <p class="muted">The copy is empty.</p>;
  return (
    <Answer call={reading} waiting="Reading the copy…">
      {({ grammar }) => (
        <div class="of-copy">
          <section class="card stack" aria-label="The edited copy">
            <Spaced.Provider value={needsGaps(grammar)}>
              <Rules grammar={grammar.excerpt} total={grammar.rules} />
            </Spaced.Provider>
          </section>
          <div class="stack">
            <Look View={View} grammar={grammar} />
          </div>
        </div>
      )}
    </Answer>
  );
}

export function withSubject(View: FunctionComponent<Subject>): () => JSX.Element {
  return function Inspected() {
    const { run, update, shown } = useStore();
    const { mode, inspectCopy } = run.value;
    const copy = mode === "grammar" ? undefined : run.value.copy;
    const ofCopy = copy !== undefined && inspectCopy;
    const found = shown.value;
    return (
      <div class="view stack">
        {copy !== undefined && (
          <Radios
            label="Which grammar"
            names={subjects}
            value={ofCopy ? "copy" : "found"}
            onChange={(subject) => update({ inspectCopy: subject === "copy" || undefined })}
          />
        )}
        {ofCopy ? (
          <OfCopy View={View} text={copy} />
        ) : (
          found && (
            <div class={found.stale ? "stack stale" : "stack"}>
              <Look View={View} grammar={found.grammar} />
            </div>
          )
        )}
      </div>
    );
  };
}
