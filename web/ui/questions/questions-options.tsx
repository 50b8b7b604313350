// The settings of a lesson.
import type { JSX } from "preact";
import { Checkbox, NumberField, Select } from "../base/fields.tsx";
import { useStore } from "../state/hooks.ts";

export const learnerNames = { frugal: "Frugal", paper: "LA, from the paper", program: "For real formats" };

/** Nobody would answer thousands of questions by hand. */
const ofPerson = { frugal: learnerNames.frugal, paper: learnerNames.paper };

const splitNames = { detected: "Detected", characters: "Single characters", tokens: "Keywords" };

export function QuestionsOptions(): JSX.Element {
  const { run, update, turn } = useStore();
  const { learner, split, strict, width, seed, teacher, teacherKind, teacherDepth } = run.value;
  const ofJson = teacher !== undefined && teacherKind === "json";
  return (
    <>
      {!ofJson && (
        <Select
          label="Learner"
          names={(teacher === undefined ? ofPerson : learnerNames) as typeof learnerNames}
          value={learner ?? turn.value.value?.learner ?? "frugal"}
          onChange={(learner) => update({ learner, played: undefined })}
        />
      )}
      {!ofJson && learner === "paper" && (
        <>
          <NumberField
            label="Longest right side, k"
            option="width"
            usual={2}
            value={width}
            onChange={(width) => update({ width })}
          />
          <Checkbox
            label="Strict form: a terminal only ever stands alone"
            value={strict}
            onChange={(strict) => update({ strict })}
          />
        </>
      )}
      {teacher === undefined && (
        <Select
          label="Symbols"
          names={splitNames}
          value={split ?? "detected"}
          onChange={(split) => update({ split: split === "detected" ? undefined : split })}
        />
      )}
      {teacher !== undefined && !ofJson && (
        <NumberField
          label="The teacher compares up to length"
          option="depth"
          value={teacherDepth}
          onChange={(teacherDepth) => update({ teacherDepth })}
        />
      )}
      <NumberField label="Random seed" option="seed" value={seed} onChange={(seed) => update({ seed })} />
    </>
  );
}
