// The settings of a lesson.
import type { JSX } from "preact";
import { chosen } from "../../api/arguments/options.ts";
import { Checkbox, NumberField, Select } from "../base/fields.tsx";
import { useStore } from "../state/hooks.ts";

export const learnerNames = { frugal: "Frugal", paper: "LA, from the paper", program: "For real formats" };

const splitNames = { detected: "Detected", characters: "Single characters", tokens: "Keywords" };

export function QuestionsOptions(): JSX.Element {
  const { run, update } = useStore();
  const { learner, split, strict, width, seed, teacher, teacherDepth } = run.value;
  return (
    <>
      <Select
        label="Learner"
        names={learnerNames}
        value={chosen("learner", learner)}
        onChange={(learner) => update({ learner, played: undefined })}
      />
      {learner === "paper" && (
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
      {teacher !== undefined && (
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
