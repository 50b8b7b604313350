// Work that another run has taken the place of. The page keeps it, and offers the way back.
import type { SavedRun } from "../../api/links/saved-run.ts";
import { pick } from "../../worker/sources.ts";
import { example, exampleRules } from "../app/site.ts";
import { shelves } from "../gallery/shelves.ts";

const MOST_KEPT = 6;

/** What a person types or clicks, and could not get back by opening something again. */
const workFields = [
  "words",
  "wrong",
  "answers",
  "omitted",
  "rules",
  "copy",
  "probes",
  "teacher",
  "exercise",
  "work",
] as const;

const isBlank = (value: unknown): boolean =>
  typeof value === "string" ? value.trim() === "" : Array.isArray(value) ? value.length === 0 : !value;

/** Runs come back from the browser's history as copies, so fields are compared by content. */
const sameValue = (one: unknown, other: unknown): boolean =>
  one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));

/** Whether all the work in one run is in the other too. */
export const isWithin = (run: SavedRun, other: SavedRun): boolean =>
  Object.entries(pick(run, workFields)).every(
    ([field, value]) => isBlank(value) || sameValue(value, Reflect.get(other, field)),
  );

const stock: readonly SavedRun[] = [example, ...shelves.flatMap(({ entries }) => entries)].map((run) => ({
  rules: exampleRules,
  ...run,
}));

/** The list with this run first, if it holds work. Edited gallery entries give way before the user's own. */
export function setAside(earlier: readonly SavedRun[], run: SavedRun): readonly SavedRun[] {
  if (stock.some((given) => isWithin(run, given))) return earlier;
  const kept = { ...run, view: run.view === "gallery" ? undefined : run.view };
  const all = [kept, ...earlier.filter((other) => !isWithin(other, run))];
  if (all.length <= MOST_KEPT) return all;
  const entry = all.findLastIndex(({ title }, position) => position > 0 && title);
  return all.toSpliced(entry, 1);
}
