// Turns the events of LA into steps: a counterexample, each question of diag, and the rule struck out.
import type { PaperEvent } from "../../api/lessons/values.ts";
import type { Word } from "../../formats/values.ts";
import type { PaperResult, PaperRun } from "../../worker/traces.ts";

export type Diagnosis = PaperEvent & { kind: "diagnosis" };

type Moment =
  | Exclude<PaperEvent, Diagnosis>
  /** `asked` questions have been put; one more than there are means that the rule is struck out. */
  | (Diagnosis & { readonly asked: number })
  | { readonly kind: "skipped"; readonly events: number }
  | ({ readonly kind: "result" } & PaperResult);

/** `since` is the last word that brought new variables. */
export type PaperStep = Moment & { readonly since?: Word };

/** The events may have gaps, which their `index` shows. */
export function paperSteps({ events, result }: PaperRun): PaperStep[] {
  const steps: PaperStep[] = [];
  let since: Word | undefined;
  for (const [position, event] of events.entries()) {
    const skipped = event.index - (events[position - 1]?.index ?? -1) - 1;
    if (skipped > 0) steps.push({ kind: "skipped", events: skipped, since });
    if (event.kind === "contexts") since = event.word;
    if (event.kind !== "diagnosis") steps.push({ ...event, since });
    else {
      const last = event.probes.length + (event.struck ? 1 : 0);
      for (let asked = 0; asked <= last; asked++) steps.push({ ...event, asked, since });
    }
  }
  if (result) steps.push({ ...result, kind: "result" });
  return steps;
}
