// The grammars that a student checked before the last, for them and for whoever reads what they hand in.
import type { JSX } from "preact";
import type { Query } from "../../api/exercises/exercise.ts";
import type { Stage } from "../../api/exercises/stages.ts";
import { clipped, count } from "../base/text.ts";

const ATTEMPTS_SHOWN = 50;
const LONGEST_SHOWN = 2000;

const hints: Partial<Record<Stage, string>> = { words: "a word", rule: "the fault", repair: "a repair" };

export function Attempts({ attempts }: { attempts: readonly Query[] }): JSX.Element | null {
  if (attempts.length === 0) return null;
  const shown = attempts.slice(-ATTEMPTS_SHOWN);
  return (
    <details class="attempts small">
      <summary>{count(attempts.length, "earlier attempt")}</summary>
      <ol start={attempts.length - shown.length + 1}>
        {shown.map(({ text, seen = "verdict" }) => (
          <li>
            <pre>{clipped(text, LONGEST_SHOWN)}</pre>
            {hints[seen] && <span class="muted">Hints, as far as {hints[seen]}</span>}
          </li>
        ))}
      </ol>
    </details>
  );
}
