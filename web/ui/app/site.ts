// Where a playground lives.
import type { SavedRun } from "../../api/links/saved-run.ts";

export interface Site {
  /** The address of the full playground, without a fragment. */
  readonly address: string;
  /** Where others find the page. For a downloaded file, that is where it was downloaded from. */
  readonly home?: string;
  /** The page as one HTML file that opens on a run. Only the page itself can give this; an element cannot. */
  readonly file?: (fragment: string) => string;
}

/** What the page shows when it is given nothing. */
export const example = { words: "ab\naabb\naaabbb" } as const satisfies SavedRun;

/** What “Write a grammar” opens on. */
export const exampleRules = "E -> E+T | T\nT -> T*F | F\nF -> (E) | a";

/** The run without the choices that only suit an embedded demo. */
export function unembedded(run: SavedRun): SavedRun {
  return { ...run, embed: undefined, hide: undefined, locked: undefined, theme: undefined };
}
