// The grammar of the words, what was checked about it, and the advice that follows from it.
import type { JSX } from "preact";
import { Problem } from "../base/problem.tsx";
import { WordText } from "../base/word.tsx";
import { Measures, readOut } from "../result/display.tsx";
import { useStore } from "../state/hooks.ts";
import { NextWords, Omission, Rival } from "./advice.tsx";
import { AntsBeside } from "./ants-beside.tsx";
import { LinkedRules } from "./linked-rules.tsx";
import { promiseOf } from "./promise.ts";
import { SearchStatus } from "./search-status.tsx";

/** Says why a link's grammar is not the one shown. */
function Rejection(): JSX.Element | null {
  const { status, value } = useStore().synthesis.saved.value;
  const difference = status === "done" && value?.difference;
  if (!difference) return null;
  return (
    <p class="problem" role="alert">
      The saved grammar does not fit these words: it{" "}
      {difference.generated ? "generates" : "does not generate"} <WordText word={difference.word} />. It has
      been set aside.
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
      <Rejection />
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
              <p class="promise">{found.stale ? "For your earlier input." : promiseOf(found.finding)}</p>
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
          {advice?.omission?.likely && <Omission omission={advice.omission} found={found} />}
          <NextWords found={found} />
          {advice?.omission?.likely === false && <Omission omission={advice.omission} found={found} />}
          {advice?.rival && !advice.omission?.likely && <Rival rival={advice.rival} />}
        </>
      )}
    </>
  );
}
