// Both learners on the same hidden language, with their questions counted side by side.
import type { JSX } from "preact";
import type { Learner } from "../../api/arguments/options.ts";
import { Problem } from "../base/problem.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { TO_THE_END } from "./hidden-teacher.tsx";
import { learnerNames } from "./questions-options.tsx";

const SETTLE_MS = 300;
const compared: readonly Learner[] = ["frugal", "paper"];

function Row({ learner }: { learner: Learner }): JSX.Element {
  const { run, update, lessonSource } = useStore();
  const input = { ...lessonSource.value, learner, played: TO_THE_END };
  const { status, value, error, retry } = useCall("takeTurn", input, SETTLE_MS);
  const turn = status === "done" ? value : undefined;
  const ending = turn?.next.kind === "end" ? turn.next.reason : undefined;
  const watched = (run.value.learner ?? "frugal") === learner;
  return (
    <tr>
      <th scope="row">
        <button
          type="button"
          class={watched ? "quiet watching" : "quiet"}
          aria-current={watched}
          title="Watch this learner"
          onClick={() => update({ learner, played: undefined })}
        >
          {learnerNames[learner]}
        </button>
      </th>
      {turn ? (
        <>
          <td>{turn.questions.member.toLocaleString("en")}</td>
          <td>{turn.questions.equivalent.toLocaleString("en")}</td>
          <td class="total">{turn.answered.toLocaleString("en")}</td>
          <td>{ending === "confirmed" ? "learned" : ending === "settled" ? "settled" : "gave up"}</td>
        </>
      ) : (
        <td colSpan={4}>{error ? <Problem error={error} retry={retry} /> : "still asking…"}</td>
      )}
    </tr>
  );
}

export function Comparison(): JSX.Element {
  const { run, update } = useStore();
  const { beside } = run.value;
  return (
    <div class="stack advice">
      <button
        type="button"
        class="quiet"
        aria-expanded={beside ?? false}
        onClick={() => update({ beside: !beside || undefined })}
      >
        {beside ? "Hide the comparison" : "Compare both learners"}
      </button>
      {beside && (
        <table class="contest">
          <caption class="visually-hidden">Questions that each learner asks</caption>
          <thead class="small muted">
            <tr>
              <th scope="col">Learner</th>
              <th scope="col">About a word</th>
              <th scope="col">About a guess</th>
              <th scope="col">In all</th>
              <th scope="col">End</th>
            </tr>
          </thead>
          <tbody>
            {compared.map((learner) => (
              <Row key={learner} learner={learner} />
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
