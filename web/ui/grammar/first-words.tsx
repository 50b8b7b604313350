// A written grammar's shortest words, which show at a glance whether it says what was meant.
import type { JSX } from "preact";
import type { PackedGrammar } from "../../worker/sources.ts";
import { atAGlance, Chips } from "../base/chips.tsx";
import { Answer } from "../inspect/answer.tsx";
import { useProbe } from "../inspect/probe.ts";
import { useCall } from "../state/hooks.ts";

const MOST_WORDS = 12;
const MOST_CHARACTERS = 80;

export function FirstWords({ grammar }: { grammar: PackedGrammar }): JSX.Element {
  const call = useCall("firstWords", { grammar: grammar.json, limit: MOST_WORDS });
  const { pick } = useProbe(grammar.alphabet);
  return (
    <Answer call={call} waiting="Listing words…">
      {(words) =>
        words.length > 0 && (
          <section class="stack advice">
            <h3>It generates…</h3>
            <Chips
              label="Its first words"
              words={atAGlance(words, MOST_CHARACTERS)}
              action="Show its tree"
              onPick={pick}
            />
          </section>
        )
      }
    </Answer>
  );
}
