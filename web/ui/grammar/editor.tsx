// The one editor of grammars: for a grammar of one's own, for a copy of a found one, and for an answer.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextBox } from "../base/text-box.tsx";
import { useCall } from "../state/hooks.ts";
import type { Outcome } from "../state/request.ts";
import { Remarks } from "./remarks.tsx";
import { TYPING_MS } from "./writing.ts";

export type Reading = Outcome<"readRules"> & { readonly retry: () => void };

/** Reads a text as it is typed. A blank text is not read. Keep the alphabet's identity stable. */
export function useReading(text: string | undefined, alphabet?: readonly string[]): Reading {
  const [opening] = useState(text);
  return useCall(
    "readRules",
    text?.trim() ? { text, alphabet } : undefined,
    text === opening ? 0 : TYPING_MS,
  );
}

interface Props {
  readonly label: string;
  readonly text: string;
  readonly reading: Reading;
  readonly onEdit: (text: string) => void;
  /** Shown while the box is empty. */
  readonly placeholder?: string;
  readonly rows?: number;
  /** Offers to start again. */
  readonly onRestart?: () => void;
}

export function GrammarEditor({
  label,
  text,
  reading: { status, value, error, retry },
  onEdit,
  placeholder = "S -> aSb | ε",
  rows = 4,
  onRestart,
}: Props): JSX.Element {
  return (
    <div class="stack grammar-editor">
      <TextBox
        label={label}
        text={text}
        placeholder={placeholder}
        rows={rows}
        error={error}
        retry={retry}
        onEdit={onEdit}
        onReplace={onEdit}
        onRestart={onRestart}
      />
      {value && !error && <Remarks written={value} stale={status !== "done"} />}
      <p class="muted small">
        Write <code>-&gt;</code> after a variable, <code>|</code> between its choices, and <code>ε</code> or{" "}
        <code>eps</code> for the empty word. The first variable is the start.
      </p>
    </div>
  );
}
