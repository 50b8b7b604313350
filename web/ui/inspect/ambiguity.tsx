// A shortest word with two parse trees, and those trees side by side.
import type { JSX } from "preact";
import { WordText } from "../base/word.tsx";
import { useCall } from "../state/hooks.ts";
import { Answer } from "./answer.tsx";
import { Derivations } from "./derivations.tsx";
import type { Subject } from "./subject.tsx";

export function Ambiguity({ grammar }: Subject): JSX.Element {
  const call = useCall("findAmbiguity", { grammar: grammar.json });
  return (
    <Answer call={call} waiting="Looking for a word with two trees…">
      {({ witness, depth }) =>
        witness ? (
          <>
            <p class="finding" role="status">
              <strong>Ambiguous:</strong> <WordText word={witness.word} /> has two parse trees, and no shorter
              word has.{" "}
              {witness.trees.length > 1
                ? "The heavy lines show where they part."
                : "They are too large to draw."}
            </p>
            {witness.trees.length > 1 && <Derivations {...witness} />}
          </>
        ) : (
          <>
            <p class="finding" role="status">
              <strong>No ambiguous word up to length {depth.toLocaleString("en")}:</strong> each of the
              grammar’s words up to there has exactly one parse tree.
            </p>
            <p class="muted prose">
              A longer word might still have two. No program can settle that for every grammar.
            </p>
          </>
        )
      }
    </Answer>
  );
}
