// What there is to say about a written grammar that could be read.
import type { JSX } from "preact";
import type { Written } from "../../worker/grammars.ts";

export function Remarks({ written: { notices }, stale }: { written: Written; stale: boolean }): JSX.Element {
  return (
    <div class={`stack remarks small ${stale ? "stale" : ""}`} aria-live="polite">
      {notices.map((notice) => (
        <p class="notice">{notice}</p>
      ))}
    </div>
  );
}
