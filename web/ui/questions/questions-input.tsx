// The second way in: the learner asks, and a person or a hidden language answers.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { taskOf } from "../../api/links/task.ts";
import { Select } from "../base/fields.tsx";
import { count } from "../base/text.ts";
import { TextBox } from "../base/text-box.tsx";
import { useStore } from "../state/hooks.ts";
import { HiddenTeacher } from "./hidden-teacher.tsx";
import { QuestionCard } from "./question-card.tsx";

const teacherNames = { person: "I do", grammar: "A hidden grammar", regex: "A regular expression" };

function TeacherChoice(): JSX.Element {
  const { run, update } = useStore();
  const { teacher, teacherKind = "grammar" } = run.value;
  const current = teacher === undefined ? "person" : teacherKind;
  /** What was typed for each kind of teacher, so that trying another loses nothing. */
  const drafts = useRef({
    person: undefined as string | undefined,
    grammar: "S -> aSb | c",
    regex: "(ab)*c",
  });
  return (
    <Select
      label="Who answers?"
      names={teacherNames}
      value={current}
      onChange={(kind) => {
        Object.assign(drafts.current, { [current]: teacher });
        update({
          teacher: drafts.current[kind],
          teacherKind: kind === "regex" ? kind : undefined,
          played: undefined,
        });
      }}
    />
  );
}

/** Says what the lesson takes from the box of words. */
function StartingWords(): JSX.Element | null {
  const { run, update, synthesis } = useStore();
  const { value: preview, error } = synthesis.preview.value;
  if (error) return <p class="small muted">The trouble is in your list of words.</p>;
  if (!preview) return null;
  const all = taskOf(run.value, preview.rejected.total) === "cover";
  const words = count(preview.accepted.total + preview.rejected.total, "word");
  return (
    <p class="small muted">
      Starts from your {words}, as{" "}
      {all ? `all there are up to length ${run.value.depth ?? preview.longest}` : "examples"}.{" "}
      {all && (
        <button type="button" class="quiet" onClick={() => update({ task: "fit" })}>
          Take them as just examples
        </button>
      )}
    </p>
  );
}

/** A learner that only hears yes and no needs some words to start from. */
function Seeds(): JSX.Element {
  const { run, update, synthesis } = useStore();
  const { words = "", task } = run.value;
  const enter = (typed: string): void => update({ words: typed, task: words ? task : "fit" });
  return (
    <TextBox
      label="Words to start from"
      text={words}
      placeholder="A few words of the language"
      rows={2}
      error={synthesis.preview.value.error}
      retry={synthesis.reader.retry}
      onEdit={enter}
      onReplace={enter}
    />
  );
}

export function QuestionsInput(): JSX.Element {
  const { teacher, locked, yesNo, learner } = useStore().run.value;
  return (
    <div class="stack questions-input">
      {!locked && <TeacherChoice />}
      {!locked && yesNo && learner !== "paper" && <Seeds />}
      {teacher === undefined ? (
        <fieldset class="stack" disabled={locked}>
          <QuestionCard />
          <StartingWords />
        </fieldset>
      ) : (
        <HiddenTeacher />
      )}
    </div>
  );
}
