// Which grammar a view looks at: the one that was found, or the user's edited copy of it.
import type { FunctionComponent, JSX } from "preact";
import { isCharacter } from "../../api/formats/symbols.ts";
import type { PackedGrammar } from "../../api/worker/sources.ts";
import { Radios } from "../base/fields.tsx";
import { Problem } from "../base/problem.tsx";
import { Spaced } from "../base/word.tsx";
import { useCall, useStore } from "../state/hooks.ts";

export interface Subject {
  readonly grammar: PackedGrammar;
}

const subjects = { found: "Look at the grammar found", copy: "Look at the edited copy" };

export const needsGaps = ({ alphabet }: PackedGrammar): boolean => !alphabet.every(isCharacter);

export function withSubject(View: FunctionComponent<Subject>): () => JSX.Element {
  return function Inspected() {
    const { run, update, shown } = useStore();
    const { copy, inspectCopy } = run.value;
    const ofCopy = copy !== undefined && inspectCopy;
    const read = useCall("readCopy", ofCopy ? { text: copy } : undefined);
    const grammar = ofCopy ? (read.error ? undefined : read.value) : shown.value?.grammar;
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
        <Problem error={read.error} retry={read.retry} />
        {grammar && (
          <div class={`stack ${!ofCopy && shown.value?.stale ? "stale" : ""}`}>
            <Spaced.Provider value={needsGaps(grammar)}>
              <View grammar={grammar} />
            </Spaced.Provider>
          </div>
        )}
      </div>
    );
  };
}
