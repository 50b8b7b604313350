// The lecturer's form: the task, the solution, what else is required, and how much help is given.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Exercise } from "../../api/exercises/exercise.ts";
import { isCharacter } from "../../formats/symbols.ts";
import { atAGlance, Chips } from "../base/chips.tsx";
import { Checkbox, Radios, Select } from "../base/fields.tsx";
import { TextBox } from "../base/text-box.tsx";
import { Spaced } from "../base/word.tsx";
import { TextField } from "../share/text-field.tsx";
import { useStore } from "../state/hooks.ts";
import type { Outcome } from "../state/request.ts";
import { formNames, usualTasks } from "./task.tsx";

const kindNames = {
  write: "Students write a grammar for the task",
  discover: "Students discover a hidden language by asking",
};
const solutionNames = { grammar: "A grammar", regex: "A regular expression" };
const stageNames = {
  verdict: "right or not",
  words: "a wrong word",
  rule: "the rule at fault",
  repair: "a repair",
};
const unrequired = { form: undefined, unambiguous: undefined, maxRules: undefined, feedback: undefined };

type Review = Outcome<"reviewExercise"> & { readonly retry: () => void };

function Findings({ review: { status, value, error } }: { review: Review }): JSX.Element | null {
  if (!value || error) return null;
  return (
    <Spaced.Provider value={!value.alphabet.every(isCharacter)}>
      <div class={status === "done" ? "stack small" : "stack small stale"} aria-live="polite">
        <p class="muted">Its first words. Are these the ones that your task describes?</p>
        <Chips label="The solution’s first words" words={atAGlance(value.words, 90)} />
        {value.notices.map((notice) => (
          <p class="notice">{notice}</p>
        ))}
        {value.unmet.map((message) => (
          <p class="notice">Your solution would not pass, so make sure that some grammar can. {message}</p>
        ))}
      </div>
    </Spaced.Provider>
  );
}

export function Form({ exercise, review }: { exercise: Exercise; review: Review }): JSX.Element {
  const { run, update } = useStore();
  const taskId = useId();
  const { kind = "write", task, solution, solutionKind = "grammar", form, unambiguous, maxRules } = exercise;
  const change = (changes: Partial<Exercise>): void =>
    update({ exercise: { ...exercise, ...changes }, authoring: true });
  return (
    <div class="answering">
      <div class="stack">
        <Radios
          label="The kind of exercise"
          names={kindNames}
          value={kind}
          onChange={(kind) => change(kind === "write" ? { kind: undefined } : { kind, ...unrequired })}
        />
        <TextField
          label="Title"
          maxLength={200}
          value={run.value.title ?? ""}
          onChange={(title) => update({ title: title || undefined })}
        />
        <div class="text-box">
          <label for={taskId}>Task</label>
          <textarea
            id={taskId}
            class="wording"
            rows={3}
            maxLength={10_000}
            value={task ?? ""}
            placeholder={
              kind === "write" ? "Write a grammar for the palindromes over a and b." : usualTasks.discover
            }
            onInput={(event) => change({ task: event.currentTarget.value || undefined })}
          />
        </div>
        {kind === "write" && (
          <>
            <Select
              label="The answer must be"
              names={{ any: "any grammar", ...formNames }}
              value={form ?? "any"}
              onChange={(form) => change({ form: form === "any" ? undefined : form })}
            />
            <Checkbox
              label="It must be unambiguous"
              value={unambiguous}
              onChange={(unambiguous) => change({ unambiguous })}
            />
            <TextField
              label="Most rules allowed"
              inputMode="numeric"
              maxLength={4}
              placeholder="any number"
              value={String(maxRules ?? "")}
              onChange={(text) => change({ maxRules: Number(text.replace(/\D/g, "")) || undefined })}
            />
            <Select
              label="Feedback goes as far as"
              names={stageNames}
              value={exercise.feedback ?? "repair"}
              onChange={(feedback) => change({ feedback })}
            />
          </>
        )}
      </div>
      <div class="stack">
        <TextBox
          label="Solution"
          text={solution}
          placeholder={solutionKind === "regex" ? "(a|b)*abb" : "S -> aSa | bSb | a | b | ε"}
          rows={4}
          error={review.error}
          retry={review.retry}
          onEdit={(solution) => change({ solution })}
          onReplace={(solution) => change({ solution })}
        />
        <Radios
          label="The solution is"
          names={solutionNames}
          value={solutionKind}
          onChange={(solutionKind) => change({ solutionKind })}
        />
        <Findings review={review} />
      </div>
    </div>
  );
}
