// The options that are not at their defaults. Their panel is usually closed, and they change the grammar.
import type { JSX } from "preact";
import { ranges } from "../../api/arguments/options.ts";
import type { SavedRun } from "../../api/links/saved-run.ts";
import { useStore } from "../state/hooks.ts";
import { formNames, methodNames } from "./words-options.tsx";

export function ChosenOptions(): JSX.Element | null {
  const { run, update, synthesis } = useStore();
  const { method, form = "plain", lead = ranges.lead.default, depth, seed = ranges.seed.default } = run.value;
  const covering = synthesis.task.value === "cover";
  const labels: [keyof SavedRun, string | false][] = [
    ["method", covering && method === "ants" && methodNames.ants],
    ["form", form !== "plain" && `Form: ${formNames[form]}`],
    ["lead", lead !== ranges.lead.default && `ℓ = ${lead}`],
    ["depth", covering && depth !== undefined && `Up to length ${depth}`],
    ["seed", seed !== ranges.seed.default && `Seed: ${seed}`],
  ];
  const chosen = labels.filter(([, label]) => label);
  if (chosen.length === 0) return null;
  return (
    <p class="row small">
      {chosen.map(([field, label]) => (
        <button
          type="button"
          class="chip"
          aria-label={`Remove: ${label}`}
          onClick={() => update({ [field]: undefined })}
        >
          {label} <span class="muted">×</span>
        </button>
      ))}
    </p>
  );
}
