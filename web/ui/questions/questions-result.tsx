// The learner's current guess, with the rules that the last answer changed marked.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { TurnSummary } from "../../worker/lessons.ts";
import { count } from "../base/text.ts";
import { spell } from "../base/word.tsx";
import { Display, Measures, readOut } from "../result/display.tsx";
import { useStore } from "../state/hooks.ts";
import { Answers } from "./answers.tsx";
import { Comparison } from "./comparison.tsx";
import { endings } from "./endings.ts";
import { RawRules } from "./raw-rules.tsx";
import { SmallGrammar } from "./small-grammar.tsx";

function standing({ next, answered, depth }: TurnSummary, hidden: boolean): string {
  const questions = count(answered, "question");
  if (next.kind !== "end") return answered === 0 ? "Before any question." : `After ${questions}.`;
  if (next.reason !== "confirmed") return `After ${questions}. Nobody has confirmed it.`;
  if (!hidden) return `You confirmed it, after ${questions}.`;
  return `Same words as the hidden language up to length ${depth}, after ${questions}.`;
}

function announcement({ next, guess, notice = "" }: TurnSummary): string {
  if (next.kind === "member") return `${notice} Is ${spell(next.word, true)} in the language?`;
  if (next.kind === "contradiction") return notice;
  return `${notice} ${readOut(guess)} ${next.kind === "end" ? endings[next.reason] : "Is this the language?"}`;
}

export function QuestionsResult(): JSX.Element {
  const { run, turn } = useStore();
  const { teacher, hide } = run.value;
  const { status, value, error, progress } = turn.value;
  const turns = useRef<{ before?: TurnSummary; now?: TurnSummary }>({}).current;
  if (turns.now !== value) Object.assign(turns, { before: turns.now, now: value });
  const earlier = turns.before?.guess.excerpt.rules ?? [];
  const known = new Set(earlier.map((rule) => JSON.stringify(rule)));
  const underway = progress && progress.answered > (value?.answered ?? 0) ? progress : undefined;
  const latest = (underway ?? value)?.guess;
  const guess = latest?.rules ? latest : undefined;
  const learned = !underway && value?.next.kind === "end" && value.next.reason === "confirmed";

  return (
    <>
      <section class="card grammar">
        <div class="grammar-head">
          <h2 class="eyebrow">{learned ? "Grammar" : "Current guess"}</h2>
          {guess && <Measures grammar={guess} />}
        </div>
        {guess ? (
          <div class={status === "done" || underway ? "grammar-body" : "grammar-body stale"}>
            <Display
              grammar={guess}
              kind={(rule) => known.size > 0 && !known.has(JSON.stringify(rule)) && "marked"}
            />
            <p class={learned ? "promise" : "promise unconfirmed"}>
              {underway
                ? `After ${count(underway.answered, "question")}, and still asking…`
                : status === "done" && value
                  ? standing(value, teacher !== undefined)
                  : error
                    ? "For your earlier input."
                    : "Thinking…"}
            </p>
          </div>
        ) : (
          <p class="vacant muted">No guess yet. It appears here, and changes with each answer.</p>
        )}
        <p class="visually-hidden" role="status">
          {status === "done" && value && announcement(value)}
        </p>
      </section>
      {value && !error && !hide?.includes("advice") && (
        <>
          {value.paper && learned && status === "done" && <SmallGrammar result={value.guess} />}
          {value.paper && <RawRules paper={value.paper} />}
          {teacher !== undefined && value.learner !== "program" && <Comparison />}
        </>
      )}
      {!hide?.includes("input") && <Answers />}
    </>
  );
}
