// A box for text that is typed, pasted, opened from a file or dropped.
import type { JSX, TargetedClipboardEvent } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import type { Position } from "../../formats/errors.ts";
import { checkLimit } from "../../formats/limits.ts";
import { decodeText, lineEnd } from "../../formats/source.ts";
import { Problem } from "./problem.tsx";

/** A browser lays out all of a text field at once, and past this much it stalls the page. */
const MOST_CHARACTERS = 20_000;
const MOST_LINES = 1000;
const OPENING_LINES = 30;

const isLong = (text: string): boolean =>
  text.length > MOST_CHARACTERS || text.split(lineEnd, MOST_LINES + 1).length > MOST_LINES;

interface Props {
  readonly label: string;
  readonly text: string;
  readonly placeholder: string;
  /** The box grows with its text, from this many rows. */
  readonly rows: number;
  readonly error: Error | undefined;
  readonly retry: () => void;
  readonly onEdit: (text: string) => void;
  /** The text is replaced as a whole. */
  readonly onReplace: (text: string) => void;
  /** Offers to start again. */
  readonly onRestart?: () => void;
}

export function TextBox({
  label,
  text,
  placeholder,
  rows,
  error,
  retry,
  onEdit,
  onReplace,
  onRestart,
}: Props): JSX.Element {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [dropping, setDropping] = useState(false);
  /** The text that the user chose to edit whole. */
  const [unfolded, setUnfolded] = useState<string>();
  const [refusal, setRefusal] = useState<{ error: Error; text: string }>();
  const long = useMemo(() => isLong(text), [text]);
  const folded = long && unfolded !== text;
  const opening = text.slice(0, MOST_CHARACTERS / 10).split(lineEnd, OPENING_LINES);

  async function load(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      checkLimit("bytes", file.size);
      onReplace(decodeText(await file.arrayBuffer()));
    } catch (error) {
      setRefusal({ error: error as Error, text });
    }
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDropping(event.type === "dragover");
    if (event.type === "drop") load(event.dataTransfer.files[0]);
  }

  /** A long text goes straight into the state, and never into the field. */
  function paste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (folded || !isLong(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    onReplace(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  function locate({ line, column }: Position): void {
    setUnfolded(text);
    requestAnimationFrame(() => {
      const before = field.current?.value.split(lineEnd, line - 1) ?? [];
      const at = before.reduce((offset, { length }) => offset + length + 1, column - 1);
      field.current?.setSelectionRange(at, at + 1);
      field.current?.focus();
    });
  }

  return (
    <div class={dropping ? "text-box dropping" : "text-box"}>
      <label for={id}>{label}</label>
      <span class="actions small">
        {onRestart && (
          <button
            type="button"
            class="quiet"
            onClick={() => {
              onRestart();
              field.current?.focus();
            }}
          >
            Start again
          </button>
        )}
        <button type="button" class="quiet" onClick={() => picker.current?.click()}>
          Open a file<span class="visually-hidden">: {label}</span>
        </button>
      </span>
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          load(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      <textarea
        id={id}
        ref={field}
        rows={Math.min(Math.max(rows, opening.length + (rows > 1 ? 1 : 0)), 8)}
        value={folded ? `${opening.join("\n")}\n…` : text}
        readOnly={folded}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        aria-invalid={error !== undefined}
        onInput={(event) => {
          setUnfolded(event.currentTarget.value);
          onEdit(event.currentTarget.value);
        }}
        onPaste={paste}
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
      />
      {folded && (
        <p class="long-text row small muted">
          Only the start of this long text is shown.
          <button type="button" class="quiet" onClick={() => setUnfolded(text)}>
            Edit it all
          </button>
          <button type="button" class="quiet" onClick={() => onReplace("")}>
            Clear
          </button>
        </p>
      )}
      <Problem error={refusal?.text === text ? refusal.error : undefined} />
      <Problem error={error} retry={retry} onLocate={locate} />
    </div>
  );
}
