// A shortest word with two parse trees, and those trees side by side.
import type { ComponentChildren, JSX } from "preact";
import type { Ambiguity as Found } from "../../api/grammars/values.ts";
import { WordText } from "../base/word.tsx";
import { useCall } from "../state/hooks.ts";
import { Answer } from "./answer.tsx";
import { Derivations } from "./derivations.tsx";
import type { Subject } from "./subject.tsx";

function verdict({ witness, depth }: Found): ComponentChildren {
  if (!witness) {
    return [
      <strong>No ambiguous word up to length {depth.toLocaleString("en")}:</strong>,
      " each of the grammar’s words up to there has exactly one parse tree.",
    ];
  }
  return [
    <strong>Ambiguous:</strong>,
    " ",
    <WordText word={witness.word} />,
    " has two parse trees, and no shorter word has. ",
    witness.trees.length > 1 ? "The heavy lines show where they part." : "They are too large to draw.",
  ];
}

export function Ambiguity({ grammar }: Subject): JSX.Element {
  const call = useCall("findAmbiguity", { grammar: grammar.json });
  return (
    <>
      <p role="status" class={`finding ${call.status === "pending" ? "stale" : ""}`}>
        {call.value && !call.error && verdict(call.value)}
      </p>
      <Answer call={call} waiting="Looking for a word with two trees…">
        {({ witness }) =>
          witness ? (
            witness.trees.length > 1 && <Derivations {...witness} />
          ) : (
            <p class="muted">
              A longer word might still have two. No program can settle that for every grammar.
            </p>
          )
        }
      </Answer>
    </>
  );
}
