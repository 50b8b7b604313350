// What a student can do with their work as a whole: hand it in as a link, or start again.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Site } from "../app/site.ts";
import { Link } from "../share/link.tsx";
import { useStore } from "../state/hooks.ts";
import { handOut } from "./runs.ts";

interface Props {
  readonly site: Site;
  /** Whether the browser stores the work. */
  readonly isKept: boolean;
  readonly onClear: () => void;
}

export function HandIn({ site, isKept, onClear }: Props): JSX.Element {
  const run = useStore().run.value;
  const [open, setOpen] = useState<"link" | "clear">();
  const toggle = (part: typeof open): void => setOpen(open === part ? undefined : part);
  return (
    <div class="stack hand-in">
      <div class="row">
        <button type="button" aria-expanded={open === "link"} onClick={() => toggle("link")}>
          Hand in
        </button>
        <button type="button" class="quiet" aria-expanded={open === "clear"} onClick={() => toggle("clear")}>
          Start again
        </button>
        <span class="small muted">
          {isKept
            ? "Your work is kept in this browser."
            : "Nothing is saved here. “Hand in” gives a link that keeps your work."}
        </span>
      </div>
      {open === "link" && (
        <Link
          label="Link to your work"
          run={{ ...handOut(run), work: run.work }}
          address={site.home ?? site.address}
          file={run.embed ? undefined : site.file}
        />
      )}
      {open === "clear" && (
        <button type="button" onClick={onClear}>
          Erase my grammar and my attempts
        </button>
      )}
    </div>
  );
}
