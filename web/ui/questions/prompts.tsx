// The two questions that a learner puts to a person: about one word, and about its whole guess.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Answer, Question } from "../../api/lessons/values.ts";
import type { Word } from "../../formats/values.ts";
import type { TurnSummary } from "../../worker/lessons.ts";
import { Chips } from "../base/chips.tsx";
import { WordText } from "../base/word.tsx";
import { KeyButton } from "./key-button.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { WordEntry } from "./word-entry.tsx";

/** Returns false if the answer came too soon, while the next question was still on its way. */
export type Answering = (answer: Answer, earlier?: readonly Answer[]) => boolean;

export function MemberPrompt({ word, answer }: { word: Word; answer: Answering }): JSX.Element {
  const buttons = useRef<HTMLDivElement>(null);
  const say = (accepted: boolean | null) => () => answer({ kind: "member", word, accepted });
  useShortcuts(buttons, { y: say(true), n: say(false), d: say(null), "?": say(null) });
  return (
    <>
      <h2>Is this word in your language?</h2>
      <p class="asked">
        <WordText word={word} />
      </p>
      <div class="row" ref={buttons}>
        <KeyButton shortcut="Y" onClick={say(true)}>
          Yes
        </KeyButton>
        <KeyButton shortcut="N" onClick={say(false)}>
          No
        </KeyButton>
        <KeyButton shortcut="D" onClick={say(null)}>
          Don’t know
        </KeyButton>
      </div>
    </>
  );
}

interface GuessProps {
  readonly question: Extract<Question, { kind: "equivalent" }>;
  readonly turn: TurnSummary;
  readonly answer: Answering;
}

export function GuessPrompt({ question: { generated, nearMisses }, turn, answer }: GuessProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const blank = turn.guess.rules === 0;
  const [denied, setDenied] = useState<TurnSummary>();
  const refute = (word: Word, accepted: boolean, earlier?: readonly Answer[]): boolean =>
    answer({ kind: "counterexample", word, accepted }, earlier);
  const confirm = (): boolean => answer({ kind: "confirmed", grammar: JSON.parse(turn.guess.json) });
  const unsure = (): boolean => answer({ kind: "unsure" });
  function object(): void {
    setDenied(turn);
    field.current?.focus();
  }
  useShortcuts(field, blank ? {} : { y: confirm, n: object, d: unsure, "?": unsure });

  const pickable = (words: readonly Word[], label: string, belongs: boolean): JSX.Element | false =>
    words.length > 0 && (
      <div class="stack evidence">
        <p class="small muted">
          {label}. Click one that {belongs ? "belongs" : "is wrong"}.
        </p>
        <Chips
          label={label}
          words={words}
          action={belongs ? "Belongs" : "Is wrong"}
          onPick={(word) => refute(word, belongs)}
        />
      </div>
    );

  return (
    <>
      <h2>
        {blank
          ? "Think of a language. What is a word of it?"
          : denied === turn
            ? "Which word does it get wrong?"
            : "Is this your language?"}
      </h2>
      {pickable(generated, "The guess generates these", false)}
      {pickable(nearMisses, "It leaves these out", true)}
      <WordEntry turn={turn} field={field} onEnter={refute} />
      {denied === turn && (
        <p class="notice">
          Click a word that is on the wrong side, or type one.{" "}
          <button type="button" class="quiet" onClick={unsure}>
            Ask me about words instead
          </button>
        </p>
      )}
      {!blank && (
        <div class="row verdict">
          <KeyButton shortcut="Y" onClick={confirm}>
            Yes, it is
          </KeyButton>
          <KeyButton shortcut="N" onClick={object}>
            No
          </KeyButton>
          <KeyButton shortcut="D" onClick={unsure}>
            Don’t know
          </KeyButton>
        </div>
      )}
    </>
  );
}
