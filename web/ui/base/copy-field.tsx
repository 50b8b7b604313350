// Text to take away. It is always selectable, because a frame may be refused the clipboard.
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly text: string;
  readonly rows?: number;
}

export function CopyField({ label, text, rows = 2 }: Props): JSX.Element {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState<{ text: string; message: string }>();

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, message: "Copied." });
    } catch {
      setLast({ text, message: "Selected: copy it with your keyboard or menu." });
    }
  }

  return (
    <div class="copy-field">
      <label for={id}>{label}</label>
      <span role="status" class="muted small">
        {last?.text === text && last.message}
      </span>
      <button type="button" class="quiet" aria-label={`Copy: ${label}`} onClick={copy}>
        Copy
      </button>
      <textarea id={id} ref={field} class="small" readOnly rows={rows} value={text} />
    </div>
  );
}
