// The call that reads the attributes of <covergram-exercise>.
import * as v from "valibot";
import { exerciseFields, exerciseSchema } from "../api/exercises/exercise.ts";
import { type Parameter, readFields } from "../api/links/parameters.ts";
import type { SavedRun } from "../api/links/saved-run.ts";
import { CovergramError } from "../formats/errors.ts";
import { readLink } from "./links.ts";

/** The attributes override the link. They are not fields of a link, where the solution could be read at a glance. */
export function readExercise({
  link,
  parameters,
}: {
  link: string;
  parameters: readonly Parameter[];
}): SavedRun {
  const { exercise, title, theme, work } = readLink({
    link,
    parameters: parameters.filter(([name]) => name === "title" || name === "theme"),
  });
  const read = v.safeParse(exerciseSchema, { ...exercise, ...readFields(exerciseFields, parameters) });
  if (read.success) return { mode: "exercise", exercise: read.output, title, theme, work };
  throw new CovergramError("link", "This exercise needs a “solution”, or the “run” of an exercise.");
}
