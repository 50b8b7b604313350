// Which grammar a view looks at: the one that was found, or the user's edited copy of it.
import type { FunctionComponent, JSX } from "preact";
import { isCharacter } from "../../formats/symbols.ts";
import type { PackedGrammar } from "../../worker/sources.ts";
import { Radios } from "../base/fields.tsx";
import { Spaced } from "../base/word.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { Answer } from "./answer.tsx";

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
    const found = shown.value;
    const look = (grammar: PackedGrammar): JSX.Element => (
      <Spaced.Provider value={needsGaps(grammar)}>
        <View grammar={grammar} />
      </Spaced.Provider>
    );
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
          <Answer call={read} waiting="Reading the copy…">
            {look}
          </Answer>
        ) : (
          found && <div class={found.stale ? "stack stale" : "stack"}>{look(found.grammar)}</div>
        )}
      </div>
    );
  };
}
