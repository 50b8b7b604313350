// The second way in: the learner asks, and a person or a hidden language answers.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { chosen } from "../../api/arguments/options.ts";
import { taskOf } from "../../api/links/task.ts";
import { Checkbox, Select } from "../base/fields.tsx";
import { count } from "../base/text.ts";
import { TextBox } from "../base/text-box.tsx";
import { useStore } from "../state/hooks.ts";
import { HiddenTeacher } from "./hidden-teacher.tsx";
import { QuestionCard } from "./question-card.tsx";
import { hiddenTeachers } from "./teachers.ts";

const { grammar, regex, json } = hiddenTeachers;
const teacherNames = { person: "I do", grammar: grammar.name, regex: regex.name, json: json.name };

function TeacherChoice(): JSX.Element {
  const { run, update } = useStore();
  const { teacher, teacherKind = "grammar", learner } = run.value;
  const current = teacher === undefined ? "person" : teacherKind;
  /** What was typed for each kind of teacher, so that trying another loses nothing. */
  const drafts = useRef({
    person: undefined as string | undefined,
    grammar: grammar.example,
    regex: regex.example,
    json: json.example,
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
          teacherKind: kind === "regex" || kind === "json" ? kind : undefined,
          learner: kind === "person" && learner === "program" ? undefined : learner,
          handOver: undefined,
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

/** A learner that only hears yes and no does better with several words to start from. */
function Seeds(): JSX.Element {
  const { run, update, synthesis } = useStore();
  const { words = "", decide } = run.value;
  const enter = (typed: string): void =>
    update(words || decide ? { words: typed } : { words: typed, task: "fit" });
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

/** LA is for watching: by hand it takes about 110 answers for aⁿcbⁿ. */
function HandOver(): JSX.Element {
  const { run, update } = useStore();
  const { answers = [] } = run.value;
  return (
    <p class="small muted">
      LA asks a hundred questions or more, even for a small language.{" "}
      <button
        type="button"
        class="quiet"
        onClick={() => update({ teacher: "", teacherKind: undefined, handOver: true, played: undefined })}
      >
        Let a hidden grammar answer {answers.length > 0 ? "the rest" : "them"}
      </button>
    </p>
  );
}

/** Says what a hidden teacher takes over from the person. */
function HandedOver(): JSX.Element | null {
  const { run, update } = useStore();
  const { answers = [], words, handOver } = run.value;
  if (!handOver || (answers.length === 0 && !words)) return null;
  return (
    <p class="small muted">
      Goes on from your {answers.length > 0 ? count(answers.length, "answer") : "words"}.{" "}
      <button type="button" class="quiet" onClick={() => update({ handOver: undefined, played: undefined })}>
        Start without them
      </button>
    </p>
  );
}

export function QuestionsInput(): JSX.Element {
  const { run, update, turn } = useStore();
  const { teacher, locked, yesNo } = run.value;
  const learner = turn.value.value?.learner ?? chosen("learner", run.value.learner);
  const frugal = !locked && learner === "frugal";
  return (
    <div class="stack questions-input">
      {!locked && <TeacherChoice />}
      {teacher === undefined ? (
        <fieldset class="stack" disabled={locked}>
          <QuestionCard />
          <StartingWords />
          {!locked && learner === "paper" && <HandOver />}
        </fieldset>
      ) : (
        <>
          <HiddenTeacher />
          {!locked && <HandedOver />}
        </>
      )}
      {frugal && (
        <Checkbox
          label="Yes/no questions only"
          value={yesNo}
          onChange={(yesNo) => update({ yesNo, played: undefined })}
        />
      )}
      {frugal && yesNo && <Seeds />}
    </div>
  );
}
