// The settings of a run on words.
import type { JSX } from "preact";
import { chosen, type Form } from "../../api/arguments/options.ts";
import { NumberField, Select } from "../base/fields.tsx";
import { useStore } from "../state/hooks.ts";

export const methodNames = {
  search: "Smallest grammar found",
  ants: "Wieczorek’s ant colony",
  both: "Both, side by side",
};

export const formNames: Record<Form, string> = {
  plain: "Plain",
  any: "With ε-rules",
  chomsky: "Chomsky",
  greibach: "Greibach (ℓ,2)",
};

export function WordsOptions(): JSX.Element {
  const { run, update, synthesis } = useStore();
  const { method, beside, form, lead, seed, depth } = run.value;
  const preview = synthesis.preview.value.value;
  const covering = synthesis.task.value === "cover";
  const ants = covering && method === "ants";
  return (
    <>
      {covering && (
        <Select
          label="Method"
          names={methodNames}
          value={ants ? "ants" : beside ? "both" : "search"}
          onChange={(choice) =>
            update({ method: choice === "ants" ? choice : undefined, beside: choice === "both" || undefined })
          }
        />
      )}
      {!ants && (
        <Select
          label="Form of the rules"
          names={formNames}
          value={chosen("form", form)}
          onChange={(form) => update({ form })}
        />
      )}
      {(ants || (covering && beside) || form === "greibach") && (
        <NumberField
          label="Terminals that open a rule, ℓ"
          option="lead"
          value={lead}
          onChange={(lead) => update({ lead })}
        />
      )}
      {covering && (
        <NumberField
          label="All my words up to length"
          option="depth"
          usual={preview?.longest}
          value={depth}
          onChange={(depth) => update({ depth })}
        />
      )}
      <NumberField label="Random seed" option="seed" value={seed} onChange={(seed) => update({ seed })} />
    </>
  );
}
