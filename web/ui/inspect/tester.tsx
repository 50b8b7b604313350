// The word tester: a word's trees, or the place where it goes wrong.
import type { ComponentChildren, JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Word } from "../../formats/values.ts";
import type { Test } from "../../worker/inspection.ts";
import type { TreeNode } from "../../worker/trees.ts";
import { count } from "../base/text.ts";
import { Spaced, Symbols, spell, WordText } from "../base/word.tsx";
import { Pictures, svgFile } from "../pictures/picture.tsx";
import { tree } from "../pictures/tree.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { Answer } from "./answer.tsx";
import { leftmostDerivation } from "./derivation.ts";
import { Fault, whyNot } from "./fault.tsx";
import { SaveButton } from "./save-button.tsx";
import type { Subject } from "./subject.tsx";

const TYPING_MS = 80;
const STEPS_SHOWN = 16;

function Derivation({ word, nodes }: { word: Word; nodes: readonly TreeNode[] }): JSX.Element {
  const spaced = useContext(Spaced);
  const description = `A parse tree of ${spell(word, spaced)}; its derivation follows`;
  const drawing = useMemo(() => tree(nodes, { word, spaced, description }), [nodes, spaced]);
  const { forms, steps } = useMemo(() => leftmostDerivation(nodes, STEPS_SHOWN), [nodes]);
  return (
    <div class="derivation columns">
      <Pictures name="Parse tree" drawings={[drawing]} />
      <div class="stack">
        <p class="muted small">The same tree as a leftmost derivation, in {count(steps, "step")}</p>
        <p class="forms">
          {forms.map((form, step) => (
            <span>
              <span class="arrow">{step > 0 && " ⇒ "}</span>
              <Symbols symbols={form} />
            </span>
          ))}
          {steps > STEPS_SHOWN && (
            <span>
              <span class="arrow"> ⇒ </span>…
            </span>
          )}
        </p>
        <SaveButton file="tree.svg" text={() => svgFile(description, [drawing])} />
      </div>
    </div>
  );
}

function Trees({ word, trees, more }: Test): JSX.Element {
  // The choice belongs to one list of trees, and lapses with it.
  const [choice, setChoice] = useState({ trees, at: 0 });
  const at = choice.trees === trees ? choice.at : 0;
  const nodes = trees[at];
  return (
    <>
      {trees.length > 1 && (
        <div class="row small">
          <span class="muted">Tree</span>
          {trees.map((_, other) => (
            <button
              type="button"
              aria-label={`Tree ${other + 1}`}
              aria-pressed={other === at}
              onClick={() => setChoice({ trees, at: other })}
            >
              {other + 1}
            </button>
          ))}
          {more && <span class="muted">and more</span>}
        </div>
      )}
      {nodes && <Derivation word={word} nodes={nodes} />}
    </>
  );
}

function howMany({ trees, more }: Test): string {
  if (trees.length === 0) return ", by a tree too large to draw.";
  if (trees.length === 1 && !more) return ", in exactly one way.";
  return `, in ${more ? "more than " : ""}${count(trees.length, "way")}, so the grammar is ambiguous.`;
}

function verdict(test: Test): ComponentChildren {
  const { word, failure } = test;
  const text = <WordText word={word} />;
  if (!failure) return [<strong>Yes:</strong>, " the grammar generates ", text, howMany(test)];
  return [<strong>No:</strong>, " the grammar does not generate ", text, ". ", whyNot(word, failure)];
}

export function Tester({ grammar }: Subject): JSX.Element {
  const { run, update } = useStore();
  const { probe } = run.value;
  const call = useCall(
    "testWord",
    { grammar: grammar.json, text: probe },
    probe === undefined ? 0 : TYPING_MS,
  );
  const test = call.error ? undefined : call.value;
  return (
    <>
      <label class="probe row">
        Word to test
        <input
          type="text"
          class="mono"
          value={probe ?? test?.text ?? ""}
          placeholder="ε"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => update({ probe: event.currentTarget.value })}
        />
      </label>
      <p role="status" class={`finding ${call.status === "done" ? "" : "stale"}`}>
        {test && verdict(test)}
      </p>
      <Answer call={call} waiting="Parsing…">
        {(test) => (test.failure ? <Fault word={test.word} at={test.failure.at} /> : <Trees {...test} />)}
      </Answer>
    </>
  );
}
