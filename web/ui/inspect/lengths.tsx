// A grammar's words, length by length. A word opens in the tester.
import type { JSX } from "preact";
import { limits } from "../../formats/limits.ts";
import { Chips } from "../base/chips.tsx";
import { count } from "../base/text.ts";
import { useCall, useSetting } from "../state/hooks.ts";
import { Answer } from "./answer.tsx";
import { useLength } from "./length-field.tsx";
import { useProbe } from "./probe.ts";
import type { Subject } from "./subject.tsx";

const NONE_OPEN = -1;

export function Lengths({ grammar, alphabet }: Subject): JSX.Element {
  const [from, field, setFrom] = useLength("fromLength", 0, "From length");
  const [open, setOpen] = useSetting<number>("openLength", NONE_OPEN);
  const call = useCall("wordsByLength", { grammar: grammar.json, from, open });
  const { pick } = useProbe(alphabet);
  const value = call.value ?? (call.progress && { rows: call.progress });
  return (
    <>
      {field}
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
                      onPick={pick}
                    />
                    {(length === open || total !== words.length) && (
                      <button
                        type="button"
                        class="quiet small"
                        onClick={() => setOpen(length === open ? NONE_OPEN : length)}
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
