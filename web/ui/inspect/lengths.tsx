// A grammar's words, length by length. A word opens in the tester.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../../formats/limits.ts";
import type { Word } from "../../formats/values.ts";
import { writeWord } from "../../formats/word.ts";
import { Chips } from "../base/chips.tsx";
import { NumberField } from "../base/fields.tsx";
import { count } from "../base/text.ts";
import { useCall, useStore } from "../state/hooks.ts";
import { Answer } from "./answer.tsx";
import type { Subject } from "./subject.tsx";

export function Lengths({ grammar }: Subject): JSX.Element {
  const { run, update } = useStore();
  const [from, setFrom] = useState<number>();
  const [open, setOpen] = useState<number>();
  const call = useCall("wordsByLength", { grammar: grammar.json, from: from ?? 0, open });
  const test = (word: Word): void => update({ view: "test", probe: writeWord(word, grammar.alphabet) });
  const onPick = run.value.hide?.includes("test") ? undefined : test;
  const value = call.value ?? (call.progress && { rows: call.progress });
  return (
    <>
      <NumberField option="depth" usual={0} label="From length" value={from} onChange={setFrom} />
      <Answer call={{ ...call, value }} waiting="Listing words…">
        {({ rows, next }) => (
          <>
            <dl class="lengths">
              {rows.map(({ length, words, total }) => (
                <div key={length}>
                  <dt>
                    Length {length}{" "}
                    <span class="muted small">
                      {total === undefined ? "many words" : count(total, "word")}
                    </span>
                  </dt>
                  <dd>
                    <Chips
                      label={`Words of length ${length}`}
                      words={words}
                      action="Show its tree"
                      onPick={onPick}
                    />
                    {(length === open || total !== words.length) && (
                      <button
                        type="button"
                        class="quiet small"
                        onClick={() => setOpen(length === open ? undefined : length)}
                      >
                        Show {length === open ? "fewer" : "more"}
                        <span class="visually-hidden"> of length {length}</span>
                      </button>
                    )}
                  </dd>
                </div>
              ))}
            </dl>
            {next !== undefined && (
              <button type="button" onClick={() => setFrom(next)}>
                Longer words
              </button>
            )}
            {next === undefined && call.status === "done" && (
              <p class="muted">
                No {rows.length > 0 ? "longer word" : "word from there"} up to length{" "}
                {limits.wordLength.toLocaleString("en")}.
              </p>
            )}
          </>
        )}
      </Answer>
    </>
  );
}
