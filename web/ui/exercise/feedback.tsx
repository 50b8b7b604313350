// The verdict on an attempt, and the hints that a student opens one after another.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Exercise, Query } from "../../api/exercises/exercise.ts";
import { lastStage, reaches, type Stage, stages } from "../../api/exercises/stages.ts";
import type { Diagnosis, Marked } from "../../worker/exercises.ts";
import { Problem } from "../base/problem.tsx";
import { Rules } from "../base/rules.tsx";
import { count } from "../base/text.ts";
import { FOLLOWING_MS } from "../share/frame.ts";
import { useCall } from "../state/hooks.ts";
import { Fault, Repair, Witnesses } from "./hints.tsx";

const offers = { words: "Show me a word", rule: "Where is the fault?", repair: "Show me a repair" };

function verdict({ passed, same, depth, sampled }: Marked): ComponentChildren {
  if (!same) return [<strong>Not yet.</strong>, " Its words are not exactly those of the language."];
  const longer = sampled.words > 0 ? `, and on ${count(sampled.words, "longer word")}` : "";
  return [
    <strong>{passed ? "Right." : "Nearly."}</strong>,
    ` Your grammar agrees with the language on all words up to length ${depth}${longer}.`,
  ];
}

/** The hint after `seen`, if the lecturer allows it and there is anything to tell. */
function nextHint(exercise: Exercise, { same, unmet }: Marked, seen: Stage): keyof typeof offers | undefined {
  const next = stages[stages.indexOf(seen) + 1];
  if (!next || next === "verdict" || !reaches(lastStage(exercise), next)) return undefined;
  return !same || (next === "words" && unmet.some(({ kind }) => kind === "ambiguous")) ? next : undefined;
}

function isBlamed({ unmet }: Marked, diagnosis: Diagnosis | undefined, position: number): boolean {
  return (
    diagnosis?.fault?.rule === position || unmet.some((one) => one.kind === "form" && one.rule === position)
  );
}

interface Props {
  readonly exercise: Exercise;
  readonly attempt: Query | undefined;
  readonly number: number;
  /** Whether a newer attempt is being marked. */
  readonly waiting: boolean;
  /** Whether the box has changed since. */
  readonly outdated: boolean;
  readonly onOpen: (stage: Stage) => void;
}

export function Feedback({ exercise, attempt, number, waiting, outdated, onOpen }: Props): JSX.Element {
  const seen = exercise.kind === "discover" ? "words" : (attempt?.seen ?? "verdict");
  const isOpen = (stage: Stage): boolean => reaches(seen, stage) && reaches(lastStage(exercise), stage);
  const asked = attempt && { exercise, text: attempt.text };
  const marking = useCall("markAnswer", asked);
  const marked = marking.status === "done" && !waiting ? marking.value : undefined;
  const diagnosing = useCall("diagnoseAnswer", marked && !marked.same && isOpen("rule") ? asked : undefined);
  const diagnosis = diagnosing.status === "done" ? diagnosing.value : undefined;
  const next = marked && nextHint(exercise, marked, seen);
  const busy = waiting || marking.status === "pending";

  const card = useRef<HTMLDivElement>(null);
  /** A verdict that was only restored must not scroll the page. */
  const hasAsked = useRef(false);
  hasAsked.current ||= waiting;
  useEffect(() => {
    if (!marked || !hasAsked.current) return;
    const timer = setTimeout(() => card.current?.scrollIntoView({ block: "nearest" }), FOLLOWING_MS);
    return () => clearTimeout(timer);
  }, [marked]);

  /** The last hint takes its button away, and the focus would go with it. */
  function open(stage: Stage): void {
    if (stage === lastStage(exercise)) card.current?.focus({ preventScroll: true });
    onOpen(stage);
  }

  // The status is always there, because a screen reader announces only a change in it.
  return (
    <div
      class={attempt || waiting ? `card stack feedback ${marked?.passed ? "passed" : ""}` : undefined}
      ref={card}
      tabIndex={-1}
    >
      {marked && (
        <p class="eyebrow">
          Attempt {number}
          {outdated && ", before your latest changes"}
        </p>
      )}
      <div role="status" class={`stack ${outdated && marked ? "stale" : ""}`}>
        {busy && <p class="muted">Checking…</p>}
        {marked && <p class="finding">{verdict(marked)}</p>}
        {marked?.unmet.map(({ message }) => (
          <p>{message}</p>
        ))}
      </div>
      <Problem error={marking.error} retry={marking.retry} />
      {marked && (
        <Rules
          grammar={marked.answer.excerpt}
          total={marked.answer.rules}
          kind={(_, position) => isBlamed(marked, diagnosis, position) && "marked"}
        />
      )}
      <div class="stack hints" aria-live="polite">
        {marked && isOpen("words") && <Witnesses marked={marked} />}
        {diagnosing.status === "pending" && <p class="muted">Looking for the fault…</p>}
        {marked && diagnosis && <Fault fault={diagnosis.fault} answer={marked.answer} />}
        {diagnosis && isOpen("repair") && <Repair edits={diagnosis.edits} />}
      </div>
      <Problem error={diagnosing.error} retry={diagnosing.retry} />
      {next && (
        <button type="button" onClick={() => open(next)}>
          {marked.same ? "Show me the two trees" : offers[next]}
        </button>
      )}
    </div>
  );
}
