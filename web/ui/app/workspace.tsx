// Input on the left, its grammar on the right, and closer looks at the grammar below.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Tabs } from "../base/tabs.tsx";
import { views } from "../inspect/views.ts";
import { QuestionsInput } from "../questions/questions-input.tsx";
import { QuestionsOptions } from "../questions/questions-options.tsx";
import { QuestionsResult } from "../questions/questions-result.tsx";
import { useStore } from "../state/hooks.ts";
import { WordsInput } from "../words/words-input.tsx";
import { WordsOptions } from "../words/words-options.tsx";
import { WordsResult } from "../words/words-result.tsx";
import { example } from "./site.ts";

const modes = [
  { id: "words", label: "Type words" },
  { id: "questions", label: "Answer questions" },
] as const;

function WaysIn(): JSX.Element {
  const { run, update } = useStore();
  const { mode = "words", words, answers, locked, embed, title } = run.value;

  function choose(next: typeof mode): void {
    if (next === mode) return;
    const untouched = !answers?.length && !title;
    if (untouched && words === (next === "questions" ? example.words : undefined)) {
      // The opening example is nobody's own language, so a lesson does not start from it.
      update({ mode: next, words: next === "words" ? example.words : undefined });
    } else if (answers?.length && !words) {
      // Answers alone are not all the words up to any length.
      update({ mode: next, task: "fit" });
    } else update({ mode: next });
  }

  const input = mode === "questions" ? <QuestionsInput /> : <WordsInput />;
  if (locked || embed) return input;
  return (
    <Tabs label="Ways in" tabs={modes} selected={mode} onSelect={choose}>
      {input}
    </Tabs>
  );
}

function Views(): JSX.Element | null {
  const { run, update, shown } = useStore();
  const { view, hide = [], embed } = run.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const offered = views.filter(({ id }) => !hide.includes(id) && (id === view || !hide.includes("views")));
  const View = offered.find(({ id }) => id === view)?.View;
  if (!shown.value || offered.length === 0) return null;

  /** Otherwise a view could open wholly below the fold. */
  function select(view: string): void {
    update({ view });
    requestAnimationFrame(() => heading.current?.scrollIntoView({ block: "nearest" }));
  }

  return (
    <div class="views">
      {!embed && (
        <h2 class="eyebrow" ref={heading}>
          A closer look
        </h2>
      )}
      <Tabs label="A closer look" tabs={offered} selected={view} onSelect={select}>
        {View && <View />}
      </Tabs>
    </div>
  );
}

export function Workspace(): JSX.Element {
  const { mode, hide = [], locked } = useStore().run.value;
  const asking = mode === "questions";
  const withInput = !hide.includes("input");
  return (
    <>
      <div class={`workspace ${asking ? "asking" : ""} ${withInput ? "" : "alone"}`}>
        {withInput && (
          <div class="input">
            <WaysIn />
          </div>
        )}
        <div class="result stack">{asking ? <QuestionsResult /> : <WordsResult />}</div>
        {withInput && (
          <div class="extras">
            {!locked && !hide.includes("options") && (
              <details class="options">
                <summary>Options</summary>
                <div class="stack">{asking ? <QuestionsOptions /> : <WordsOptions />}</div>
              </details>
            )}
          </div>
        )}
      </div>
      <Views />
    </>
  );
}
