// Input on the left, its grammar on the right, and closer looks at the grammar below.
import type { JSX } from "preact";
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

  /** The opening example is nobody's own language, so a lesson does not start from it. */
  function choose(next: (typeof modes)[number]["id"]): void {
    if (next === mode) return;
    const untouched = !answers?.length && !embed && !title;
    if (next === "questions")
      update({ mode: next, words: untouched && words === example.words ? undefined : words });
    else update({ mode: next, words: untouched ? (words ?? example.words) : words });
  }

  const input = mode === "words" ? <WordsInput /> : <QuestionsInput />;
  if (locked || embed) return input;
  return (
    <Tabs label="Ways in" tabs={modes} selected={mode} onSelect={choose}>
      {input}
    </Tabs>
  );
}

function Views(): JSX.Element | null {
  const { run, update, shown } = useStore();
  const { view, hide = [] } = run.value;
  const offered = views.filter(({ id }) => !hide.includes(id) && (id === view || !hide.includes("views")));
  const View = offered.find(({ id }) => id === view)?.View;
  if (!shown.value || offered.length === 0) return null;
  return (
    <div class="views">
      <Tabs label="A closer look" tabs={offered} selected={view} onSelect={(view) => update({ view })}>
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
