// Turns the events of LA into steps: a counterexample, each question of diag, and the rule struck out.
import type { PaperEvent } from "../../api/lesson-values.ts";

export type Diagnosis = PaperEvent & { kind: "diagnosis" };

export type PaperStep =
  | Exclude<PaperEvent, Diagnosis>
  /** `asked` questions have been put; one more than there are means that the rule is struck out. */
  | (Diagnosis & { readonly asked: number })
  | { readonly kind: "skipped"; readonly events: number };

/** The events may have gaps, which their `index` shows. */
export function paperSteps(events: readonly PaperEvent[]): PaperStep[] {
  return events.flatMap((event, position) => {
    const skipped = event.index - (events[position - 1]?.index ?? -1) - 1;
    const steps: PaperStep[] = skipped > 0 ? [{ kind: "skipped", events: skipped }] : [];
    if (event.kind !== "diagnosis") return [...steps, event];
    const last = event.probes.length + (event.struck ? 1 : 0);
    for (let asked = 0; asked <= last; asked++) steps.push({ ...event, asked });
    return steps;
  });
}
