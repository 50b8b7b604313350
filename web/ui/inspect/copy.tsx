// An editable copy of the grammar, checked against the sample as it is typed.
import type { ComponentChildren, JSX } from "preact";
import type { Comparison, CopyCheck } from "../../worker/grammars.ts";
import type { PackedGrammar } from "../../worker/sources.ts";
import { Rules } from "../base/rules.tsx";
import { count } from "../base/text.ts";
import { Spaced, WordText } from "../base/word.tsx";
import { GrammarEditor, useReading } from "../grammar/editor.tsx";
import { Rewrites } from "../grammar/rewrites.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { Answer } from "./answer.tsx";
import { needsGaps, useAlphabet } from "./subject.tsx";

function verdict({ words, depth, difference }: CopyCheck): ComponentChildren {
  if (!difference) {
    if (depth !== undefined)
      return [
        <strong>It fits:</strong>,
        ` the copy generates exactly your words up to length\u00a0${depth}.`,
      ];
    if (words === 0) return "There are no sample words to check the copy against.";
    return [<strong>It fits:</strong>, ` the copy is right about your ${count(words, "word")}.`];
  }
  const word = <WordText word={difference.word} />;
  const fault = difference.generated
    ? ["generates ", word, ", which your sample rules out."]
    : ["does not generate your word ", word, "."];
  return [<strong>It does not fit:</strong>, " the copy ", fault];
}

function likeness({ depth, difference }: Comparison): ComponentChildren {
  if (!difference)
    return `It has the same words as the grammar found, up to length\u00a0${depth.toLocaleString("en")}.`;
  const which = difference.generated ? "the copy" : "that grammar";
  return [
    "It differs from the grammar found on ",
    <WordText word={difference.word} />,
    `, which only ${which} generates.`,
  ];
}

function Findings({ copy }: { copy: PackedGrammar }): JSX.Element {
  const { shown, synthesisSource } = useStore();
  const found = shown.value?.grammar;
  const sample = shown.value?.sample ?? synthesisSource.value;
  const check = useCall("checkCopy", { copy: copy.json, sample });
  const fits = check.status === "done" && !check.value?.difference;
  const comparison = useCall(
    "compareCopy",
    fits && found ? { copy: copy.json, grammar: found.json } : undefined,
  );
  return (
    <Spaced.Provider value={needsGaps({ alphabet: useAlphabet(copy) })}>
      <div role="status">
        <Answer call={check} waiting="Checking…">
          {(value) => <p class="finding">{verdict(value)}</p>}
        </Answer>
      </div>
      {fits && (
        <Answer call={comparison} waiting="Comparing it with the grammar found…">
          {(value) => <p>{likeness(value)}</p>}
        </Answer>
      )}
      <p class="muted small">
        Read as {count(copy.rules, "rule")} of size {copy.size.toLocaleString("en")}
        {found && `; the grammar found has size ${found.size.toLocaleString("en")}`}
      </p>
      <Rules grammar={copy.excerpt} total={copy.rules} />
    </Spaced.Provider>
  );
}

export function Copy(): JSX.Element {
  const { run, update, shown } = useStore();
  const { copy } = run.value;
  const found = shown.value?.grammar;
  const unedited = copy === undefined && found;
  const original = useCall("exportGrammar", unedited ? { grammar: found.json, format: "text" } : undefined);
  const text = copy ?? original.value ?? "";
  const reading = useReading(text, useAlphabet());
  const { status, value, error } = reading;
  const waiting = original.status === "pending" || status === "pending";
  const edit = (copy: string): void => update({ copy });
  return (
    <div class="view columns box-first">
      <div class="stack">
        <GrammarEditor label="Your copy of the grammar" text={text} reading={reading} onEdit={edit} />
        {copy !== undefined && (
          <button type="button" onClick={() => update({ copy: undefined, inspectCopy: undefined })}>
            Start again from the grammar found
          </button>
        )}
      </div>
      <div class={waiting ? "stack stale" : "stack"}>
        {waiting && !value && <p class="muted">Reading…</p>}
        {value && !error && (
          <>
            <Findings copy={value.grammar} />
            <Rewrites grammar={value.grammar} text={text} onReplace={edit} />
          </>
        )}
      </div>
    </div>
  );
}
