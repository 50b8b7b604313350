// The box for a student's grammar, and beside it what became of their attempts.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Stage } from "../../api/exercises/stages.ts";
import { Problem } from "../base/problem.tsx";
import { Rules } from "../base/rules.tsx";
import { GrammarEditor, useReading } from "../grammar/editor.tsx";
import { useAsking, type Working } from "./asking.ts";
import { Attempts } from "./attempts.tsx";
import { Feedback } from "./feedback.tsx";

/** The children stand under the verdict. */
export function Answering({ children, ...working }: Working & { children?: ComponentChildren }): JSX.Element {
  const { exercise, alphabet, work, onWork } = working;
  const { draft = "", queries = [] } = work;
  const button = useRef<HTMLButtonElement>(null);
  const reading = useReading(draft, alphabet);
  const { ask, waiting, refusal } = useAsking("grammar", working, button);
  const attempts = queries.filter(({ kind }) => kind === "grammar");
  const last = attempts.at(-1);
  const blank = draft.trim() === "";
  const read = reading.error ? undefined : reading.value?.grammar;

  const open = (seen: Stage): void =>
    onWork((now) => ({
      ...now,
      queries: now.queries?.map((query) => (query === last ? { ...query, seen } : query)),
    }));

  return (
    <div class="answering">
      <div class="stack">
        <GrammarEditor
          label="Your grammar"
          text={draft}
          reading={reading}
          placeholder="S -> …"
          rows={3}
          onEdit={(text) => onWork((now) => ({ ...now, draft: text }))}
        />
        <button
          type="button"
          class="primary"
          ref={button}
          aria-disabled={blank || reading.error !== undefined}
          onClick={() => blank || ask(draft)}
        >
          {exercise.kind === "discover" ? "Is this the grammar?" : "Check"}
        </button>
        {refusal?.text === draft && !reading.error && (
          <Problem error={refusal.error} retry={() => ask(draft)} />
        )}
      </div>
      <div class="stack">
        {read && !last && !waiting && (
          <div class="card stack">
            <p class="eyebrow">Read as</p>
            <Rules grammar={read.excerpt} total={read.rules} />
          </div>
        )}
        <Feedback
          exercise={exercise}
          attempt={last}
          number={attempts.length}
          waiting={waiting}
          outdated={last?.text !== draft.trim()}
          onOpen={open}
        />
        {children}
        <Attempts attempts={attempts.slice(0, -1)} />
      </div>
    </div>
  );
}
