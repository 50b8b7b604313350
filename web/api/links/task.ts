// Whether a run's words are a complete list, to be covered, or just examples, to be fitted.
import type { SavedRun } from "./saved-run.ts";

export type Task = NonNullable<SavedRun["task"]>;

/** Options that only mean something for a complete list. */
export const asksForCover = ({ depth, method, beside }: SavedRun): boolean =>
  depth !== undefined || method === "ants" || beside === true;

/**
 * What the user has said that the words are. Where the page decides, they have claimed nothing. Otherwise
 * someone who lists wrong words is taken not to be listing a whole language.
 */
export function taskOf({ task, decide, wrong }: SavedRun, rejectedInWords: number): Task {
  if (decide) return "fit";
  return task ?? (rejectedInWords > 0 || wrong?.trim() ? "fit" : "cover");
}

/** Leaves the choice to the page, unless the run has made it. */
export const leftToPage = (run: SavedRun): SavedRun =>
  run.task || asksForCover(run) ? run : { ...run, decide: true };
