// The runs that an exercise travels in. They hold nothing else: a run's words or grammar could give the solution away.
import type { Exercise } from "../../api/exercises/exercise.ts";
import type { SavedRun } from "../../api/links/saved-run.ts";

/** The exercise as students get it. */
export const handOut = ({ title, exercise }: SavedRun): SavedRun => ({ mode: "exercise", title, exercise });

/** The exercise in the lecturer's form. */
export const inForm = (exercise: Exercise, title?: string): SavedRun => ({
  ...handOut({ title, exercise }),
  authoring: true,
});
