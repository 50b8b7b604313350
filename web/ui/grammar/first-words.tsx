// A written grammar's shortest words, which show at a glance whether it says what was meant.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { limits } from "../../formats/limits.ts";
import type { Word } from "../../formats/values.ts";
import type { PackedGrammar } from "../../worker/sources.ts";
import { atAGlance, Chips } from "../base/chips.tsx";
import { count } from "../base/text.ts";
import { Answer } from "../inspect/answer.tsx";
import { useProbe } from "../inspect/probe.ts";
import { useCall } from "../state/hooks.ts";

const MOST_WORDS = 12;
const MOST_CHARACTERS = 80;

export function FirstWords({ grammar }: { grammar: PackedGrammar }): JSX.Element {
  const call = useCall("firstWords", { grammar: grammar.json, limit: MOST_WORDS });
  const { pick } = useProbe(grammar.alphabet);
  const section = useRef<HTMLElement>(null);

  /** The tester may be below the fold. */
  function test(word: Word): void {
    pick?.(word);
    const views = section.current?.closest(".sheet")?.querySelector(".views");
    requestAnimationFrame(() => views?.scrollIntoView({ block: "nearest" }));
  }

  return (
    <Answer call={call} waiting="Listing words…">
      {(words) =>
        words.length === 0 ? (
          <p class="muted">It generates no word of up to {count(limits.wordLength, "symbol")}.</p>
        ) : (
          <section class="stack advice" ref={section}>
            <h3>It generates…</h3>
            <Chips
              label="Its first words"
              words={atAGlance(words, MOST_CHARACTERS)}
              action="Show its tree"
              onPick={pick && test}
            />
          </section>
        )
      }
    </Answer>
  );
}
