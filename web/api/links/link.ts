// A run as the fragment of an address, and back.
import { CovergramError } from "../../formats/errors.ts";
import { readParameters, splitParameters } from "./parameters.ts";
import type { SavedRun } from "./saved-run.ts";
import { readShared, writeShared } from "./shared-form.ts";
import { asksForCover } from "./task.ts";

/** The fragment, without its #. It has only letters, digits and `=._-`, so it needs no escaping anywhere. */
export function encodeLink(run: SavedRun): string {
  return `run=${writeShared(run)}`;
}

/** A task that is written after a link, or an option that implies one, overrules the page's own choice. */
export function overridden(run: SavedRun, overrides: SavedRun): SavedRun {
  const { decide, task, ...rest } = run;
  return { ...(decide && (overrides.task || asksForCover(overrides)) ? rest : run), ...overrides };
}

/** Reads either form, from a fragment with or without its #, or from a whole address. */
export function decodeLink(link: string): SavedRun {
  const fragment = link.trim().replace(/^[^=#]*#|^[a-z]+:[^#]*#?/i, "");
  if (fragment === "") return {};
  const parameters = splitParameters(fragment.replace(/^(?:run%3D|(?=\d+\.))/i, "run="));
  const shared = parameters.find(([name]) => name === "run");
  // Mail programs wrap long lines.
  const run = overridden(shared ? readShared(shared[1].replace(/\s/g, "")) : {}, readParameters(parameters));
  if (shared || Object.keys(run).length > 0) return run;
  throw new CovergramError(
    "link",
    "This link holds no run. A link written by hand looks like #words=ab,aabb.",
  );
}
