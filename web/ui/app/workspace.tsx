// Input on the left, its grammar on the right, and closer looks at the grammar below.
import type { FunctionComponent, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { SavedRun } from "../../api/links/saved-run.ts";
import { Tabs } from "../base/tabs.tsx";
import { GrammarInput } from "../grammar/grammar-input.tsx";
import { GrammarResult } from "../grammar/grammar-result.tsx";
import { views } from "../inspect/views.ts";
import { QuestionsInput } from "../questions/questions-input.tsx";
import { QuestionsOptions } from "../questions/questions-options.tsx";
import { QuestionsResult } from "../questions/questions-result.tsx";
import { useStore } from "../state/hooks.ts";
import { ChosenOptions } from "../words/chosen-options.tsx";
import { WordsInput } from "../words/words-input.tsx";
import { WordsOptions } from "../words/words-options.tsx";
import { WordsResult } from "../words/words-result.tsx";
import { EarlierWork } from "./earlier-work.tsx";
import { example, exampleRules } from "./site.ts";

interface Way {
  readonly id: NonNullable<SavedRun["mode"]>;
  readonly label: string;
  readonly Input: FunctionComponent;
  readonly Result: FunctionComponent;
  readonly Options?: FunctionComponent;
}

const typing: Way = {
  id: "words",
  label: "Type words",
  Input: WordsInput,
  Result: WordsResult,
  Options: WordsOptions,
};

const ways: readonly Way[] = [
  typing,
  {
    id: "questions",
    label: "Answer questions",
    Input: QuestionsInput,
    Result: QuestionsResult,
    Options: QuestionsOptions,
  },
  {
    id: "grammar",
    label: "Write a grammar",
    Input: () => <GrammarInput writing={useStore().writing} />,
    Result: () => <GrammarResult writing={useStore().writing} />,
  },
];

/** What changes on the way to another tab. None of them opens blank, unless the user has emptied it. */
function entering(mode: Way["id"], { words, rules = exampleRules, answers, title }: SavedRun): SavedRun {
  const untouched = !answers?.length && !title;
  if (mode === "grammar") return { mode, rules };
  // The opening example is nobody's own language, so a lesson does not start from it.
  if (mode === "questions")
    return untouched && words === example.words ? { mode, words: undefined } : { mode };
  return words ? { mode } : { mode, decide: true, words: words ?? (untouched ? example.words : undefined) };
}

function WaysIn({ way: { id, Input } }: { way: Way }): JSX.Element {
  const { run, update } = useStore();
  if (run.value.locked || run.value.embed) return <Input />;
  return (
    <Tabs
      label="Ways in"
      tabs={ways}
      selected={id}
      onSelect={(next) => next !== id && update(entering(next, run.value))}
    >
      <Input />
    </Tabs>
  );
}

function Views(): JSX.Element | null {
  const { run, update, shown } = useStore();
  const { mode, view, hide = [], embed } = run.value;
  const heading = useRef<HTMLHeadingElement>(null);
  const offered = views
    .filter(({ ofFound }) => !ofFound || mode !== "grammar")
    .filter(({ id }) => !hide.includes(id) && (id === view || !hide.includes("views")));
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
  const { mode, hide = [], locked, title, embed } = useStore().run.value;
  const way = ways.find(({ id }) => id === mode) ?? typing;
  const { id, Result, Options } = way;
  // A written grammar that cannot be edited would only stand there twice.
  const withInput = !hide.includes("input") && !(id === "grammar" && locked);
  return (
    <>
      <div
        class={`workspace ${id === "questions" ? "asking" : ""} ${withInput ? "" : "alone"}`}
        data-way={id}
      >
        {withInput && (
          <div class="input">
            <WaysIn way={way} />
          </div>
        )}
        <div class="result stack">
          <Result />
        </div>
        {withInput && (
          <div class="extras stack">
            {Options && !locked && !hide.includes("options") && (
              <>
                <details class="options">
                  <summary>Options</summary>
                  <div class="stack">
                    <Options />
                  </div>
                </details>
                {id === "words" && <ChosenOptions />}
              </>
            )}
            {(embed || !title) && <EarlierWork />}
          </div>
        )}
      </div>
      <Views />
    </>
  );
}
