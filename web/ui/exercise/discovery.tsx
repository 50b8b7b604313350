// The student as the learner: questions about words, what they have told, and at the end the count.
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Fact } from "../../worker/exercises.ts";
import { Chips } from "../base/chips.tsx";
import { Problem } from "../base/problem.tsx";
import { count } from "../base/text.ts";
import { WordText } from "../base/word.tsx";
import { useCall } from "../state/hooks.ts";
import { Answering } from "./answering.tsx";
import { useAsking, type Working } from "./asking.ts";
import { Standings } from "./standings.tsx";

const FACTS_SHOWN = 200;

/** Not a form, which a sandboxed frame would refuse to submit. */
function WordQuestion(working: Working): JSX.Element {
  const { exercise, work } = working;
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const { ask, refusal } = useAsking("word", working, field);
  const last = work.queries?.at(-1);
  const { status, value } = useCall(
    "answerWord",
    last?.kind === "word" ? { exercise, text: last.text } : undefined,
  );

  async function submit(): Promise<void> {
    field.current?.focus();
    if (text.trim() !== "" && (await ask(text))) setText((now) => (now === text ? "" : now));
  }

  return (
    <div class="stack word-question">
      <label for={id}>Is this word in the language?</label>
      <div class="row">
        <input
          id={id}
          ref={field}
          class="mono"
          value={text}
          placeholder="eps is the empty word"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && submit()}
        />
        <button type="button" onClick={submit}>
          Ask
        </button>
      </div>
      {refusal?.text === text && <Problem error={refusal.error} retry={submit} />}
      <p role="status" class="finding">
        {status === "done" && value && (
          <>
            <strong>{value.accepted ? "Yes," : "No,"}</strong> <WordText word={value.word} /> is{" "}
            {value.accepted ? "in it." : "not in it."}
          </>
        )}
      </p>
    </div>
  );
}

function Known({
  label,
  facts,
  accepted,
}: {
  label: string;
  facts: readonly Fact[];
  accepted: boolean;
}): JSX.Element | null {
  const words = facts.filter((fact) => fact.accepted === accepted).map(({ word }) => word);
  if (words.length === 0) return null;
  return (
    <div class="row">
      <span class="small muted">{label}</span>
      <Chips label={label} words={words.slice(0, FACTS_SHOWN)} total={words.length} />
    </div>
  );
}

export function Discovery(working: Working): JSX.Element {
  const { exercise, work } = working;
  const { queries } = work;
  const { value, error, retry } = useCall("recallFacts", queries && { exercise, queries });
  const { facts = [], solved } = value ?? {};
  return (
    <>
      <div class="answering">
        <WordQuestion {...working} />
        {queries && (
          <div class="stack known">
            <p class="eyebrow">{count(queries.length, "question")} so far</p>
            <Known label="In the language" facts={facts} accepted={true} />
            <Known label="Not in it" facts={facts} accepted={false} />
            <Problem error={error} retry={retry} />
          </div>
        )}
      </div>
      <Answering {...working}>
        {solved && queries && <Standings exercise={exercise} queries={queries} />}
      </Answering>
    </>
  );
}
