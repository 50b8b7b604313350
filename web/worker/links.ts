// Calls that make and read links. A link can hold megabytes, so even this is kept off the main thread.

import { decodeLink, encodeLink, overridden } from "../api/links/link.ts";
import { type Parameter, readParameters } from "../api/links/parameters.ts";
import type { SavedRun } from "../api/links/saved-run.ts";
import { CovergramError } from "../formats/errors.ts";
import { readRegex } from "../formats/read-regex.ts";
import { sampleFields, synthesisFields } from "./sources.ts";

export const writeLink = (run: SavedRun): string => encodeLink(run);

/** The characters of JSON that the main thread can show, or copy at every edit, without stalling. */
const room = {
  title: 1000,
  note: 20_000,
  probe: 20_000,
  hide: 1000,
  settings: 50_000,
  exercise: 200_000,
  work: 1e6,
  answers: 1e6,
  omitted: 1e5,
  conjecture: 1e6,
  grammar: 1e6,
};

const fits = (run: SavedRun, field: keyof typeof room): boolean =>
  JSON.stringify(run[field] ?? "").length <= room[field];

/**
 * The first release read the + of `(a+b)+` as “one or more”, where the reader now asks which is meant. A lesson
 * that was played has had that reading, and keeps it.
 */
function withPlusAsPlayed(run: SavedRun): SavedRun {
  const { teacher, teacherKind, played, note } = run;
  if (!teacher || teacherKind !== "regex" || !played) return run;
  try {
    readRegex(teacher.trim());
  } catch (error) {
    if (!(error instanceof CovergramError && error.code === "ambiguous")) return run;
    const why = "This link was made when + was read as “one or more”. Slashes now keep that reading.";
    return { ...run, teacher: `/${teacher.replace(/\s/g, "")}/`, note: note ? `${note}\n${why}` : why };
  }
  return run;
}

/** The parameters, which are an element's attributes, override the link. */
export function readLink({
  link,
  parameters = [],
}: {
  link: string;
  parameters?: readonly Parameter[];
}): SavedRun {
  const overrides = readParameters(parameters);
  const run = { ...withPlusAsPlayed(overridden(decodeLink(link), overrides)) };
  const isAnotherRun = [...sampleFields, ...synthesisFields].some((field) => field in overrides);
  // Without its grammar a run is still whole: the search finds one.
  if (isAnotherRun || !fits(run, "grammar")) run.grammar = undefined;
  const tooLarge = (Object.keys(room) as (keyof typeof room)[]).find((field) => !fits(run, field));
  if (tooLarge) throw new CovergramError("link", `This link’s “${tooLarge}” is too large for the page.`);
  // Whoever writes a teacher or rules by hand, and no words, means that way in.
  if (run.words !== undefined) return run;
  if (run.teacher !== undefined) return { mode: "questions", ...run };
  return run.rules === undefined ? run : { mode: "grammar", ...run };
}
