// The bounded check of c-determinism (Shirakawa and Yokomori, section 3), with its witness.
import type { JSX } from "preact";
import type { DeterminismWitness } from "../../api/lessons/values.ts";
import { Variable, WordText } from "../base/word.tsx";
import { useCall } from "../state/hooks.ts";
import { InContext } from "../steps/in-context.tsx";
import { Answer } from "./answer.tsx";
import { useLength } from "./length-field.tsx";
import type { Subject } from "./subject.tsx";

const USUAL_DEPTH = 12;

function Refutation({ variable, before, after, word }: DeterminismWitness): JSX.Element {
  const name = <Variable name={variable} />;
  const around = { before, after };
  return (
    <>
      <p class="finding">
        <strong>Not c-deterministic:</strong> a context of {name} admits a word that {name} does not derive.
      </p>
      <dl class="witness">
        <dt class="muted">The grammar derives</dt>
        <dd>
          <InContext {...around}>{name}</InContext>
        </dd>
        <dt class="muted">and it generates</dt>
        <dd>
          <InContext {...around}>
            <WordText word={word} />
          </InContext>
        </dd>
        <dt class="muted">but {name} does not derive</dt>
        <dd>
          <WordText word={word} />
        </dd>
      </dl>
    </>
  );
}

export function Contexts({ grammar }: Subject): JSX.Element {
  const [depth, field] = useLength("contextLength", USUAL_DEPTH, "Check words up to length");
  const call = useCall("checkContexts", { grammar: grammar.json, depth });
  return (
    <>
      <p class="muted prose">
        Do the symbols around a variable tell which words it stands for? In a <em>c-deterministic</em> grammar
        they do: whatever fits in a variable’s place is a word of that variable. The learner LA relies on
        this.
      </p>
      {field}
      <div role="status">
        <Answer call={call} waiting="Checking…">
          {({ witness, checked }) =>
            witness ? (
              <Refutation {...witness} />
            ) : (
              <p class="finding">
                <strong>No exception up to length {checked}:</strong> in all those words, whatever fits in a
                variable’s place is a word of that variable.
                {call.status === "done" && checked < depth && " There are too many longer words to check."}
              </p>
            )
          }
        </Answer>
      </div>
    </>
  );
}
