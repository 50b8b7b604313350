// The answers so far, latest first. A person's own can be flipped or taken back.
import type { JSX } from "preact";
import { flip, withoutAnswer } from "../../api/lessons/answers.ts";
import type { Answer } from "../../api/lessons/values.ts";
import { count } from "../base/text.ts";
import { WordText } from "../base/word.tsx";

export function Said({ answer }: { answer: Answer }): JSX.Element {
  if (!("word" in answer)) {
    return (
      <span class="said">
        {answer.kind === "confirmed" ? "The guess is right." : "Not sure of the guess."}
      </span>
    );
  }
  const verdict =
    answer.accepted === null ? "may or may not belong" : answer.accepted ? "belongs" : "does not belong";
  return (
    <span>
      <WordText word={answer.word} /> <span class={answer.accepted ? undefined : "muted"}>{verdict}</span>
    </span>
  );
}

interface Props {
  readonly answers: readonly Answer[];
  /** How many answers there are in all, if `answers` holds only the last. */
  readonly total?: number;
  /** How many to show. */
  readonly limit: number;
  readonly onMore: () => void;
  readonly onEdit?: (answers: Answer[]) => void;
}

export function Transcript({ answers, total = answers.length, limit, onMore, onEdit }: Props): JSX.Element {
  const shown = answers.slice(-limit).toReversed();
  return (
    <>
      <ol class="transcript" aria-label="Answers, latest first">
        {shown.map((answer, age) => {
          const number = total - age;
          return (
            <li key={number} value={number}>
              <span class="number small muted">{number}</span>
              <span class="said">
                <Said answer={answer} />
                {answer.kind === "counterexample" && number > 1 && (
                  <span class="tag small muted"> against the guess</span>
                )}
              </span>
              {onEdit && "word" in answer && (
                <button type="button" class="quiet small" onClick={() => onEdit(flip(answers, number - 1))}>
                  Flip<span class="visually-hidden"> answer {number}</span>
                </button>
              )}
              {onEdit && (
                <button
                  type="button"
                  class="quiet small"
                  onClick={() => onEdit(withoutAnswer(answers, number - 1))}
                >
                  Remove<span class="visually-hidden"> answer {number}</span>
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {total > shown.length && (
        <p class="small muted">
          {count(total - shown.length, "earlier answer")}.{" "}
          <button type="button" class="quiet" onClick={onMore}>
            Show more
          </button>
        </p>
      )}
    </>
  );
}
