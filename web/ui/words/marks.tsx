// The words that were marked right or wrong by a click, or in answer to a question, or left out as slips.
import type { JSX } from "preact";
import type { SavedRun } from "../../api/links/saved-run.ts";
import type { Word } from "../../formats/values.ts";
import { respelled } from "../../formats/word.ts";
import { Chips } from "../base/chips.tsx";
import { WordText } from "../base/word.tsx";
import { useStore } from "../state/hooks.ts";

const MOST_SHOWN = 30;

interface Props {
  readonly label: string;
  readonly words: readonly Word[];
  readonly wrong?: boolean;
  /** The changes that take one of the words back. */
  readonly without: (word: Word) => SavedRun;
}

function Marked({ label, words, wrong, without }: Props): JSX.Element | null {
  const { run, update, synthesis } = useStore();
  const { locked } = run.value;
  const alphabet = synthesis.preview.value.value?.alphabet ?? [];
  const last = words.slice(-MOST_SHOWN);
  // A mark keeps the symbols that it was made with, and counts as it reads in the present alphabet.
  const shown = last.map((word) => respelled(word, alphabet));
  if (words.length === 0) return null;
  return (
    <div class="row">
      <span class="small muted">{label}</span>
      <Chips
        label={label}
        words={shown}
        total={words.length}
        kind={() => wrong && "rejected"}
        action="Take back"
        onPick={locked ? undefined : (word) => update(without(last[shown.indexOf(word)] as Word))}
        draw={(word) => (
          <>
            <WordText word={word} />
            {!locked && <span class="muted"> ×</span>}
          </>
        )}
      />
    </div>
  );
}

export function Marks(): JSX.Element | null {
  const { run, update } = useStore();
  const { answers = [], omitted = [], locked } = run.value;
  const marked = (accepted: boolean | null): Word[] =>
    answers.flatMap((answer) => ("word" in answer && answer.accepted === accepted ? [answer.word] : []));
  const [right, wrong, skipped] = [marked(true), marked(false), marked(null)];
  const total = right.length + wrong.length + skipped.length + omitted.length;
  const unmarked = (word: Word): SavedRun => ({
    answers: answers.filter((answer) => !("word" in answer) || answer.word !== word),
  });
  if (total === 0) return null;
  return (
    <div class="stack marks">
      <Marked label="Marked right" words={right} without={unmarked} />
      <Marked label="Marked wrong" words={wrong} without={unmarked} wrong />
      <Marked label="Not sure of" words={skipped} without={unmarked} />
      <Marked
        label="Left out"
        words={omitted}
        without={(word) => ({ omitted: omitted.filter((other) => other !== word) })}
      />
      {!locked && total > 1 && (
        <button
          type="button"
          class="quiet small"
          onClick={() => update({ answers: undefined, omitted: undefined })}
        >
          Take back all marks
        </button>
      )}
    </div>
  );
}
