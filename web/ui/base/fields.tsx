// Labelled form fields.
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { ranged, ranges } from "../../api/arguments/options.ts";
import { Problem } from "./problem.tsx";

interface Labelled<Value> {
  readonly label: ComponentChildren;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

type Names<Value extends string> = Readonly<Record<Value, ComponentChildren>>;
const entries = <Value extends string>(names: Names<Value>): [Value, ComponentChildren][] =>
  Object.entries(names) as [Value, ComponentChildren][];

export function Select<Value extends string>(props: Labelled<Value> & { names: Names<Value> }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {entries(props.names).map(([value, name]) => (
          <option value={value}>{name}</option>
        ))}
      </select>
    </div>
  );
}

/** The label is for screen readers: the choices speak for themselves. */
export function Radios<Value extends string>(
  props: Omit<Labelled<Value>, "value"> & { value: Value | undefined; names: Names<Value> },
): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choices">
      <legend class="visually-hidden">{props.label}</legend>
      {entries(props.names).map(([value, name]) => (
        <label class="choice">
          <input
            type="radio"
            name={group}
            checked={value === props.value}
            // A click on the choice that is already made confirms it, and is no change.
            onClick={() => props.onChange(value)}
          />
          <span>{name}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** Off is `undefined`, which keeps it out of links. */
export function Checkbox({ label, value, onChange }: Labelled<boolean | undefined>): JSX.Element {
  return (
    <label class="choice">
      <input type="checkbox" checked={value ?? false} onChange={() => onChange(!value || undefined)} />
      <span>{label}</span>
    </label>
  );
}

/** Empty means the option's default. A number out of range is refused, and stays in the field. */
export function NumberField(
  props: Labelled<number | undefined> & { option: keyof typeof ranges; usual?: number },
): JSX.Element {
  const id = useId();
  const [refused, setRefused] = useState<{ text: string; error: Error }>();

  function enter(text: string): void {
    try {
      props.onChange(text.trim() === "" ? undefined : ranged(props.option, text.trim()));
      setRefused(undefined);
    } catch (error) {
      setRefused({ text, error: error as Error });
    }
  }

  return (
    <>
      <div class="field">
        <label for={id}>{props.label}</label>
        <input
          id={id}
          inputMode="numeric"
          size={6}
          placeholder={String(props.usual ?? ranges[props.option].default ?? "")}
          value={refused?.text ?? props.value ?? ""}
          aria-invalid={refused !== undefined}
          onInput={(event) => enter(event.currentTarget.value)}
        />
      </div>
      <Problem error={refused?.error} />
    </>
  );
}
