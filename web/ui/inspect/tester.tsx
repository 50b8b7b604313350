// The word tester: a word's trees, or the place where it goes wrong.
import type { ComponentChildren, JSX } from "preact";
import type { Test } from "../../worker/inspection.ts";
import { count } from "../base/text.ts";
import { WordText } from "../base/word.tsx";
import { useCall, useSetting, useStore } from "../state/hooks.ts";
import { Answer } from "./answer.tsx";
import { CykTable } from "./cyk.tsx";
import { Derivations } from "./derivations.tsx";
import { Fault, whyNot } from "./fault.tsx";
import { ManyWords } from "./many-words.tsx";
import { useProbe } from "./probe.ts";
import type { Subject } from "./subject.tsx";

const TYPING_MS = 80;

function Trees({ word, trees, more }: Test): JSX.Element {
  const [chosen, choose] = useSetting<number>("tree", 1, (number) => number - 1 in trees);
  return (
    <>
      {trees.length > 1 && (
        <div class="row small">
          <span class="muted">Tree</span>
          {trees.map((_, at) => (
            <button
              type="button"
              aria-label={`Tree ${at + 1}`}
              aria-pressed={at + 1 === chosen}
              onClick={() => choose(at + 1)}
            >
              {at + 1}
            </button>
          ))}
          {more && <span class="muted">and more</span>}
        </div>
      )}
      {trees.length > 0 && <Derivations word={word} trees={trees.slice(chosen - 1, chosen)} />}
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

export function Tester(subject: Subject): JSX.Element {
  const { grammar, alphabet } = subject;
  const { run, update } = useStore();
  const { probe, probes } = run.value;
  const { type } = useProbe(alphabet);
  const [cyk, setCyk] = useSetting<boolean>("cyk", false);
  const call = useCall(
    "testWord",
    { grammar: grammar.json, alphabet, text: probe },
    probe === undefined ? 0 : TYPING_MS,
  );
  const test = call.error ? undefined : call.value;
  const text = probe ?? test?.text ?? "";
  return (
    <>
      {probes !== undefined && <ManyWords {...subject} text={probes} />}
      <div class="probe row">
        <label class="row">
          Word to test
          <input
            type="text"
            class="mono"
            value={text}
            placeholder="ε"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </label>
        <button type="button" class="small" aria-pressed={cyk} onClick={() => setCyk(!cyk)}>
          CYK table
        </button>
        <button
          type="button"
          class="quiet small"
          onClick={() => update({ probes: probes === undefined ? `${text || "ε"}\n` : undefined })}
        >
          {probes === undefined ? "Test many words" : "Remove the list"}
        </button>
      </div>
      <p role="status" class={`finding ${call.status === "pending" ? "stale" : ""}`}>
        {test && verdict(test)}
      </p>
      <Answer call={call} waiting="Parsing…">
        {(test) =>
          cyk ? (
            <CykTable grammar={grammar} word={test.word} />
          ) : test.failure ? (
            <Fault word={test.word} at={test.failure.at} />
          ) : (
            <Trees {...test} />
          )
        }
      </Answer>
    </>
  );
}
