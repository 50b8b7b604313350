// The transcript, with the ways to take answers back.
import type { JSX } from "preact";
import { undo } from "../../api/lessons/answers.ts";
import { useStore } from "../state/hooks.ts";
import { KeyButton } from "./key-button.tsx";
import { Transcript } from "./transcript.tsx";

export function Answers(): JSX.Element | null {
  const { run, update, restart, turn } = useStore();
  const { teacher, answers = [], words, locked } = run.value;
  const { value, error } = turn.value;
  const own = teacher === undefined;
  const editable = own && !locked;
  if (own ? answers.length === 0 && !(words && editable) : !value?.answered || error) return null;
  return (
    <section class="stack answers">
      <div class="row">
        <h2 class="eyebrow">{own ? "Your answers" : "The teacher’s answers"}</h2>
        {editable && answers.length > 0 && (
          <KeyButton shortcut="U" class="quiet small" onClick={() => update({ answers: undo(answers) })}>
            Undo
          </KeyButton>
        )}
        {editable && (
          <button type="button" class="quiet small" onClick={() => restart()}>
            Start from nothing
          </button>
        )}
      </div>
      {own ? (
        <Transcript answers={answers} onEdit={editable ? (answers) => update({ answers }) : undefined} />
      ) : (
        <Transcript answers={value?.recent ?? []} total={value?.answered} />
      )}
    </section>
  );
}
