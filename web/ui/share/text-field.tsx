// A labelled field for one line of text.
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly placeholder?: string;
  readonly inputMode?: "numeric" | "url";
  readonly maxLength?: number;
}

export function TextField({ label, onChange, ...field }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} {...field} onInput={(event) => onChange(event.currentTarget.value)} />
    </div>
  );
}
