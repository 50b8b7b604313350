// The transcript, with the ways to take answers back.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { undo } from "../../api/lessons/answers.ts";
import { useCall, useStore } from "../state/hooks.ts";
import { KeyButton } from "./key-button.tsx";
import { Transcript } from "./transcript.tsx";

const FIRST_SHOWN = 6;
/** Each click shows more than the last, up to as many as the page can draw without a pause. */
const more = (limit: number): number => limit + Math.min(5 * limit, 500);

export function Answers(): JSX.Element | null {
  const { run, update, restart, turn, lessonSource } = useStore();
  const { teacher, answers = [], words, locked } = run.value;
  const { value, error } = turn.value;
  const own = teacher === undefined;
  const editable = own && !locked;
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const recent = value?.recent ?? [];
  const beyond = !own && limit > recent.length && (value?.answered ?? 0) > recent.length;
  const earlier = useCall("lastAnswers", beyond ? { ...lessonSource.value, count: limit } : undefined);
  // While more are on their way, those fetched before still hold, if the lesson has not moved.
  const fetched =
    turn.value.status === "done" && earlier.value?.answered === value?.answered && earlier.value?.answers;
  const paging = { limit, onMore: () => setLimit(more(limit)) };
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
        <Transcript
          {...paging}
          answers={answers}
          onEdit={editable ? (answers) => update({ answers }) : undefined}
        />
      ) : (
        <Transcript {...paging} answers={fetched || recent} total={value?.answered} />
      )}
    </section>
  );
}
