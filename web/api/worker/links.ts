// Calls that make and read links. A link can hold megabytes, so even this is kept off the main thread.
import { decodeLink, encodeLink } from "../links/link.ts";
import { type Parameter, readParameters } from "../links/parameters.ts";
import type { SavedRun } from "../links/saved-run.ts";
import { sampleFields, synthesisFields } from "./sources.ts";

export const writeLink = (run: SavedRun): string => encodeLink(run);

/** The parameters, which are an element's attributes, override the link. */
export function readLink({
  link,
  parameters = [],
}: {
  link: string;
  parameters?: readonly Parameter[];
}): SavedRun {
  const overrides = readParameters(parameters);
  const isAnotherRun = [...sampleFields, ...synthesisFields].some((field) => field in overrides);
  const run = { ...decodeLink(link), ...overrides, ...(isAnotherRun && { grammar: undefined }) };
  // Whoever writes a teacher by hand, and no words, means a lesson.
  return run.teacher !== undefined && run.words === undefined ? { mode: "questions", ...run } : run;
}
