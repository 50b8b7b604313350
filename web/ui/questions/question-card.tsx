// The one thing that a person is asked at a time: a question, a contradiction to settle, or nothing more.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { flip, undo, withoutAnswer } from "../../api/lessons/answers.ts";
import type { Answer, Contradiction } from "../../api/lessons/values.ts";
import { Problem } from "../base/problem.tsx";
import { WordText } from "../base/word.tsx";
import { useStore } from "../state/hooks.ts";
import { endings } from "./endings.ts";
import { GuessPrompt, MemberPrompt } from "./prompts.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { Said } from "./transcript.tsx";
import { WordEntry } from "./word-entry.tsx";

const DOUBLE_CLICK_MS = 500;

function Conflict({
  conflict: { word, accepted, earlier, later },
}: {
  conflict: Contradiction;
}): JSX.Element {
  const { run, update } = useStore();
  const { answers = [], embed } = run.value;
  const side = (position: number): JSX.Element | undefined => {
    const answer = answers[position];
    return (
      answer && (
        <li class="row">
          <span class="muted small">Answer {position + 1}</span>
          <Said answer={answer} />
          <button type="button" class="quiet" onClick={() => update({ answers: flip(answers, position) })}>
            Flip<span class="visually-hidden"> answer {position + 1}</span>
          </button>
          <button
            type="button"
            class="quiet"
            onClick={() => update({ answers: withoutAnswer(answers, position) })}
          >
            Take back<span class="visually-hidden"> answer {position + 1}</span>
          </button>
        </li>
      )
    );
  };
  return (
    <>
      <h2>
        Two answers disagree about <WordText word={word} />.
      </h2>
      <ul class="conflict">
        {earlier === "words" ? (
          <li class="row">
            By your list of words, it is {accepted ? "in" : "not in"} the language.
            {!embed && (
              <button type="button" class="quiet" onClick={() => update({ mode: "words" })}>
                Edit the list
              </button>
            )}
          </li>
        ) : (
          side(earlier)
        )}
        {side(later)}
      </ul>
    </>
  );
}

export function QuestionCard(): JSX.Element {
  const { run, update, turn, lesson } = useStore();
  const { status, value, error } = turn.value;
  const { answers = [] } = run.value;
  const card = useRef<HTMLElement>(null);
  const answered = useRef(false);

  const lastAnswered = useRef(Number.NEGATIVE_INFINITY);

  function answer(given: Answer, earlier = answers): boolean {
    if (turn.peek().status !== "done") return false;
    lastAnswered.current = performance.now();
    update({ answers: [...earlier, given] });
    return true;
  }

  /** The next question may be there before the second half of a double click or tap, which is not for it. */
  function dropSecondClick(event: MouseEvent): void {
    const second = event.detail > 1 || (event as PointerEvent).pointerType === "touch";
    if (second && performance.now() - lastAnswered.current < DOUBLE_CLICK_MS) event.stopPropagation();
  }
  useShortcuts(card, { u: () => update({ answers: undo(answers) }) });

  // The control just used may be gone with its question. Only then is the focus moved, never on load.
  useLayoutEffect(() => {
    const focused = (card.current?.getRootNode() as Document | undefined)?.activeElement;
    const lost = !focused || focused === document.body || focused.matches(".question .chip");
    if (status !== "done" || !answered.current || !lost) return;
    (card.current?.querySelector<HTMLElement>("[data-start]") ?? card.current)?.focus({
      preventScroll: true,
    });
  }, [status, value]);

  const next = value?.next;
  return (
    <section
      ref={card}
      class={status === "done" ? "card stack question" : "card stack question stale"}
      aria-label="The question"
      aria-busy={status === "pending"}
      tabIndex={-1}
      onClickCapture={dropSecondClick}
      onFocusIn={() => {
        answered.current = true;
      }}
    >
      <Problem error={error} retry={lesson.retry} />
      {!value && !error && <h2>Thinking…</h2>}
      {value && !error && (
        <>
          {next?.kind === "member" && <MemberPrompt word={next.word} answer={answer} />}
          {next?.kind === "equivalent" && <GuessPrompt question={next} turn={value} answer={answer} />}
          {next?.kind === "contradiction" && <Conflict conflict={next} />}
          {next?.kind === "end" && <h2>{endings[next.reason]}</h2>}
          {value.notice && next?.kind !== "contradiction" && <p class="notice">{value.notice}</p>}
          {next?.kind === "end" && next.reason === "settled" && (
            <WordEntry
              turn={value}
              onEnter={(word, accepted, earlier) => answer({ kind: "member", word, accepted }, earlier)}
            />
          )}
        </>
      )}
    </section>
  );
}
