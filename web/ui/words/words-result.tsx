// The grammar of the words, what was checked about it, and the advice that follows from it.
import type { JSX } from "preact";
import { Problem } from "../base/problem.tsx";
import { Measures, readOut } from "../result/display.tsx";
import { useStore } from "../state/hooks.ts";
import { AntsBeside } from "./ants-beside.tsx";
import { LinkedRules } from "./linked-rules.tsx";
import { Misfit } from "./misfit.tsx";
import { Neighbours } from "./neighbours.tsx";
import { promiseOf } from "./promise.ts";
import { Question } from "./question.tsx";
import { SearchStatus } from "./search-status.tsx";
import { Omission, Suspect } from "./slips.tsx";

/** In the place of the promise, whose tick would praise a grammar that has learned nothing. */
function NoPattern({ covering }: { covering: boolean }): JSX.Element {
  const { run, update } = useStore();
  return (
    <p class="promise unconfirmed">
      <b>No pattern found:</b> this grammar only lists your words.{" "}
      {covering && !run.value.locked ? (
        <>
          If your language has others as short,{" "}
          <button type="button" class="quiet" onClick={() => update({ task: "fit" })}>
            take these as just examples
          </button>
          .
        </>
      ) : (
        "It helps to add the shortest words, and some in which a part repeats or varies."
      )}
    </p>
  );
}

export function WordsResult(): JSX.Element {
  const { run, synthesis, settled } = useStore();
  const { beside, method, hide, locked } = run.value;
  const found = synthesis.found.value;
  const advice = synthesis.advice.value;
  const { status, error } = synthesis.outcome.value;
  const shownAtBox =
    !locked && !hide?.includes("input") && error?.message === synthesis.preview.value.error?.message;
  const ants = method === "ants" && found?.finding.depth !== undefined;
  const both = beside && !ants && found?.finding.depth !== undefined;

  return (
    <>
      <Misfit />
      <div class={both ? "grammars both" : "grammars"}>
        <section class="card grammar">
          <div class="grammar-head">
            <h2 class="eyebrow">{both ? "Search" : ants ? "Grammar, by the ant colony" : "Grammar"}</h2>
            {found && <Measures grammar={found.finding.grammar} />}
          </div>
          {!shownAtBox && <Problem error={error} retry={synthesis.search.retry} />}
          {found ? (
            <div class={found.stale ? "grammar-body stale" : "grammar-body"}>
              <LinkedRules found={found} />
              {advice?.onlyLists ? (
                <NoPattern covering={found.finding.depth !== undefined} />
              ) : (
                <p class="promise">{found.stale ? "For your earlier input." : promiseOf(found.finding)}</p>
              )}
            </div>
          ) : (
            <p class="vacant muted">
              {status === "idle" && "Type a few words, and their grammar appears here."}
            </p>
          )}
          <SearchStatus />
          <p class="visually-hidden" role="status">
            {found && settled.value && readOut(found.finding.grammar)}
          </p>
        </section>
        {both && !error && <AntsBeside />}
      </div>
      {found && !hide?.includes("advice") && (
        <>
          {advice?.suspect && <Suspect {...advice.suspect} />}
          {advice?.omission?.likely && <Omission omission={advice.omission} found={found} />}
          {!advice?.suspect && !advice?.omission?.likely && <Question />}
          <div class="stack further">
            <Neighbours found={found} />
            {advice?.omission?.likely === false && <Omission omission={advice.omission} found={found} />}
          </div>
        </>
      )}
    </>
  );
}
