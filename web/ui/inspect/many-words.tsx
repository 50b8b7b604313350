// Many words tested at once. A click on one opens it in the tester.
import type { JSX } from "preact";
import type { Tally } from "../../worker/grammar-words.ts";
import { Chips } from "../base/chips.tsx";
import { count } from "../base/text.ts";
import { TextBox } from "../base/text-box.tsx";
import { TYPING_MS } from "../grammar/writing.ts";
import { useCall, useStore } from "../state/hooks.ts";
import { Notices } from "../words/reading.tsx";
import { Answer } from "./answer.tsx";
import { useProbe } from "./probe.ts";
import type { Subject } from "./subject.tsx";

const groups = { generated: "Generated", missed: "Not generated" } as const;

function summary({ generated, missed, labelled }: Tally): string {
  const words = count(generated.total + missed.total, "word");
  const sentence = `The grammar generates ${generated.total.toLocaleString("en")} of the ${words}.`;
  if (!labelled) return sentence;
  const against = generated.againstLabel + missed.againstLabel;
  if (against === 0) return `${sentence} It agrees with every label.`;
  return `${sentence} It disagrees with ${count(against, "label")}, marked below.`;
}

export function ManyWords({ grammar, alphabet, text }: Subject & { text: string }): JSX.Element {
  const { update } = useStore();
  const { pick } = useProbe(alphabet);
  const asked = text.trim() ? { grammar: grammar.json, alphabet, text } : undefined;
  const call = useCall("testWords", asked, TYPING_MS);
  const edit = (probes: string): void => update({ probes });
  return (
    <div class="columns box-first many-words">
      <TextBox
        label="Words to test"
        text={text}
        placeholder={"One to a line. To state what you expect:\n+ aabb\n- abab"}
        rows={4}
        error={call.error}
        retry={call.retry}
        onEdit={edit}
        onReplace={edit}
      />
      {asked && !call.error && (
        <Answer
          call={call}
          waiting={call.progress ? `Testing… ${Math.round(100 * call.progress)}%` : "Testing…"}
        >
          {(tally) => (
            <>
              <p class="finding" aria-live="polite">
                {summary(tally)}
              </p>
              {(["generated", "missed"] as const).map((group) => {
                const { first, total, againstLabel } = tally[group];
                return (
                  total > 0 && (
                    <div class="row">
                      <span class="muted small">{groups[group]}</span>
                      <Chips
                        label={groups[group]}
                        words={first}
                        total={total}
                        kind={(position) => position < againstLabel && "marked"}
                        action="Test"
                        onPick={pick}
                      />
                    </div>
                  )
                );
              })}
              <Notices notices={tally.notices} />
            </>
          )}
        </Answer>
      )}
    </div>
  );
}
