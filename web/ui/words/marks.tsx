// The words that were marked right or wrong by a click, or in answer to a question.
import type { JSX } from "preact";
import { Chips } from "../base/chips.tsx";
import { WordText } from "../base/word.tsx";
import { useStore } from "../state/hooks.ts";

const MOST_SHOWN = 30;

export function Marks(): JSX.Element | null {
  const { run, update } = useStore();
  const { answers = [], locked } = run.value;
  const facts = answers.flatMap((answer) => ("word" in answer && answer.accepted !== null ? [answer] : []));
  if (facts.length === 0) return null;

  const list = (accepted: boolean, label: string): JSX.Element | false => {
    const words = facts.filter((fact) => fact.accepted === accepted).map(({ word }) => word);
    return (
      words.length > 0 && (
        <div class="row">
          <span class="small muted">{label}</span>
          <Chips
            label={label}
            words={words.slice(-MOST_SHOWN)}
            total={words.length}
            kind={() => !accepted && "rejected"}
            action="Take back"
            onPick={
              locked
                ? undefined
                : (word) =>
                    update({
                      answers: answers.filter((answer) => !("word" in answer) || answer.word !== word),
                    })
            }
            draw={(word) => (
              <>
                <WordText word={word} />
                {!locked && <span class="muted"> ×</span>}
              </>
            )}
          />
        </div>
      )
    );
  };

  return (
    <div class="stack marks">
      {list(true, "Marked right")}
      {list(false, "Marked wrong")}
      {!locked && facts.length > 1 && (
        <button type="button" class="quiet small" onClick={() => update({ answers: undefined })}>
          Take back all marks
        </button>
      )}
    </div>
  );
}
