// The student's count of questions beside those of the two learners, on the same hidden language.
import type { ComponentChildren, JSX } from "preact";
import type { Learner } from "../../api/arguments/options.ts";
import type { Exercise, Query } from "../../api/exercises/exercise.ts";
import type { QuestionCounts } from "../../api/lessons/values.ts";
import { Problem } from "../base/problem.tsx";
import { useCall } from "../state/hooks.ts";

function Row({
  name,
  counts,
  children,
}: {
  name: string;
  counts?: QuestionCounts;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      {counts ? (
        <>
          <td>{counts.member.toLocaleString("en")}</td>
          <td>{counts.equivalent.toLocaleString("en")}</td>
          <td class="total">{(counts.member + counts.equivalent).toLocaleString("en")}</td>
        </>
      ) : (
        <td colSpan={3}>{children}</td>
      )}
    </tr>
  );
}

function LearnerRow({ name, ...input }: { name: string; exercise: Exercise; learner: Learner }): JSX.Element {
  const { status, value, error, retry } = useCall("countQuestions", input);
  return (
    <Row name={name} counts={value}>
      {error ? <Problem error={error} retry={retry} /> : status === "done" ? "gave up" : "still asking…"}
    </Row>
  );
}

export function Standings({
  exercise,
  queries,
}: {
  exercise: Exercise;
  queries: readonly Query[];
}): JSX.Element {
  const member = queries.filter(({ kind }) => kind === "word").length;
  return (
    <table class="contest standings">
      <caption>Questions asked to find this language</caption>
      <thead class="small muted">
        <tr>
          <th scope="col">Learner</th>
          <th scope="col">About a word</th>
          <th scope="col">About a grammar</th>
          <th scope="col">In all</th>
        </tr>
      </thead>
      <tbody>
        <Row name="You" counts={{ member, equivalent: queries.length - member }} />
        <LearnerRow name="The frugal learner" exercise={exercise} learner="frugal" />
        <LearnerRow name="Shirakawa and Yokomori’s LA" exercise={exercise} learner="paper" />
      </tbody>
    </table>
  );
}
