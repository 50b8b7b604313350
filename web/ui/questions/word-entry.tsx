// A field for one word, and whether it belongs. Not a form, which a sandboxed frame would refuse to submit.
import type { JSX, RefObject } from "preact";
import { useState } from "preact/hooks";
import { readTyped } from "../../api/lessons/typed.ts";
import type { Answer } from "../../api/lessons/values.ts";
import type { Word } from "../../formats/values.ts";
import type { TurnSummary } from "../../worker/lessons.ts";
import { Problem } from "../base/problem.tsx";
import { useStore } from "../state/hooks.ts";
import { KeyButton } from "./key-button.tsx";

interface Props {
  readonly turn: TurnSummary;
  readonly field?: RefObject<HTMLInputElement | null>;
  /** Returns whether the word was taken. If not, it stays in the field. */
  readonly onEnter: (word: Word, accepted: boolean, earlier: readonly Answer[]) => boolean;
}

export function WordEntry({ turn: { guess, alphabet, next }, field, onEnter }: Props): JSX.Element {
  const { answers = [], split, words } = useStore().run.value;
  const [text, setText] = useState("");
  const [error, setError] = useState<Error>();
  const first = guess.rules === 0;
  const invitation = next.kind === "end" ? "Not your language? Type" : "Or type";

  function submit(accepted: boolean): void {
    if (text.trim() === "") {
      field?.current?.focus();
      return;
    }
    try {
      const typed = readTyped(text, { answers, alphabet }, { split, fixed: Boolean(words?.trim()) });
      if (onEnter(typed.word, accepted, typed.answers)) setText("");
    } catch (error) {
      setError(error as Error);
    }
  }

  return (
    <div class="stack evidence">
      <label class="stack evidence">
        <span class="small muted">
          {first
            ? "A short one is best. Write ε or eps for the empty word."
            : `${invitation} a word that the guess gets wrong.`}
        </span>
        <input
          ref={field}
          class="mono"
          value={text}
          placeholder={first ? undefined : "Esc leaves this field"}
          data-start={first || undefined}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          onInput={(event) => {
            setText(event.currentTarget.value);
            setError(undefined);
          }}
          onKeyDown={(event) => {
            if (event.key === "Enter" && !event.isComposing) submit(first || !event.shiftKey);
            if (event.key === "Escape") event.currentTarget.closest<HTMLElement>(".question")?.focus();
          }}
        />
      </label>
      {(first || text !== "") && (
        <div class="row">
          <KeyButton shortcut="Enter" class={first ? "primary" : ""} onClick={() => submit(true)}>
            It belongs
          </KeyButton>
          {!first && (
            <KeyButton shortcut="Shift+Enter" onClick={() => submit(false)}>
              It is wrong
            </KeyButton>
          )}
        </div>
      )}
      <Problem error={error} />
    </div>
  );
}
