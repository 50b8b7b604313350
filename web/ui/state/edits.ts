// What an edit does to the rest of a run. Whatever belongs to an input must not outlive it.
import type { SavedRun } from "../../api/links/saved-run.ts";
import { asksForCover, leftToPage } from "../../api/links/task.ts";
import { pick, sampleFields, synthesisFields } from "../../worker/sources.ts";
import { sameFields } from "./steady.ts";

/** The run with these changes, and without what held only before them. */
export function edited(run: SavedRun, changes: SavedRun): SavedRun {
  const next = { ...run, ...changes };
  const changed = (fields: readonly (keyof SavedRun)[]): boolean =>
    !sameFields(pick(run, fields), pick(next, fields));
  if (next.decide && !("decide" in changes)) {
    // Only the words' own options count: a lesson has a `beside` too.
    const choice = changes.task ?? (next.mode !== "questions" && asksForCover(changes) ? "cover" : undefined);
    if (choice) Object.assign(next, { task: choice, decide: undefined });
  }
  if (changed([...sampleFields, ...synthesisFields])) next.grammar = undefined;
  if (next.decide && !next.grammar) next.task = undefined;
  if (changed(sampleFields)) next.effort = undefined;
  if (changed(["mode", "method", "learner"])) next.step = changes.step;
  // A confirmation was of one learner's guess, and would pass for the result of the next.
  if (changed(["learner"]) && next.answers?.at(-1)?.kind === "confirmed")
    next.answers = next.answers.slice(0, -1);
  if (changed(["mode", "teacher"])) next.inspectCopy = changes.inspectCopy;
  if (changed(["mode", "learner", "teacher"]) || !next.answers?.length) next.conjecture = undefined;
  return next;
}

/** The start of a text is enough to tell, and a text can have megabytes. */
const pieces = (text: string, most: number): string[] => text.slice(0, most).match(/[^\s,;]+/g) ?? [];

/** Whether this is another list, and not the same one edited: most of what it had has gone at once. */
function isAnotherList({ words = "", answers }: SavedRun, text: string): boolean {
  const [before, after] = [pieces(words, 2000), new Set(pieces(text, 20_000))];
  // A lesson's answers are a sample by themselves, which typed words add to.
  if (before.length === 0) return !answers?.length;
  const kept = before.filter((piece) => after.has(piece)).length;
  return after.size === 0 || before.length - kept > Math.max(kept, 1);
}

const ofTheList: SavedRun = {
  answers: undefined,
  omitted: undefined,
  split: undefined,
  layout: undefined,
  depth: undefined,
  copy: undefined,
  inspectCopy: undefined,
  step: undefined,
};

/** The run with this text in the box of words. The wrong words have a box of their own, and stay. */
export function retyped(run: SavedRun, words: string): SavedRun {
  const next = edited(run, { words });
  if (!isAnotherList(run, words)) return next;
  const bare = { ...next, ...ofTheList };
  // An embedded demo's caption and options are its author's, and hold for whatever a reader tries in it.
  if (run.embed) return bare;
  // A gallery entry's note and options were chosen for its own words.
  return run.title ? { ...cleared(run), words, wrong: run.wrong } : leftToPage(bare);
}

/** A run with no input and no options, in the same place on the page. */
export function cleared(run: SavedRun): SavedRun {
  const place = { ...pick(run, ["mode", "learner", "view", "theme"]), words: "" };
  if (!run.embed) return leftToPage(place);
  const demo = pick(run, ["embed", "hide", "title", "note", "task", "decide", "beside", ...synthesisFields]);
  return { ...place, ...demo };
}
