// The scenes of LA (Shirakawa and Yokomori, section 4.1).
import type { PaperEvent } from "../../api/lessons/values.ts";
import type { PaperResult } from "../../worker/traces.ts";
import { count } from "../base/text.ts";
import { Variable, WordText } from "../base/word.tsx";
import { diagnosisScene } from "./diagnosis-scene.tsx";
import { InContext } from "./in-context.tsx";
import type { PaperStep } from "./paper-steps.ts";
import { RulesPanel } from "./rules-panel.tsx";
import { Panel, type Scene } from "./stepper.tsx";

const CONTEXTS_SHOWN = 36;

function contextsScene({ word, contexts, added }: PaperEvent & { kind: "contexts" }): Scene {
  const fresh = contexts.filter((context) => context.fresh).length;
  const gain = `${fresh > 0 ? count(fresh, "new variable") : "no new variable"} and ${count(added, "candidate rule")}`;
  return {
    sentence: [
      "The guess misses ",
      <WordText word={word} />,
      `, so each way to cut a stretch out of that word becomes a variable, which gives ${gain}.`,
    ],
    picture: (
      <Panel title="Each variable stands for whatever fits where its stretch was; a dashed one was there already">
        <ul class="contexts" aria-label="Variables and their contexts">
          {contexts.slice(0, CONTEXTS_SHOWN).map(({ variable, before, after, fresh }) => (
            <li class={fresh ? undefined : "known"}>
              <Variable name={variable} />{" "}
              <InContext before={before} after={after}>
                <WordText word={word.slice(before.length, word.length - after.length)} />
              </InContext>
              {fresh && <span class="visually-hidden">, new</span>}
            </li>
          ))}
          {contexts.length > CONTEXTS_SHOWN && (
            <li class="muted">and {contexts.length - CONTEXTS_SHOWN} more</li>
          )}
        </ul>
      </Panel>
    ),
  };
}

function resultScene({ reason, grammar, standing, depth, notice }: PaperResult): Scene {
  const confirmed = reason === "confirmed";
  const upTo = depth === undefined ? "" : ` up to length ${depth.toLocaleString("en")}`;
  return {
    sentence: confirmed
      ? `The teacher finds no counterexample${upTo}, so LA ends with the ${count(standing, "candidate rule")} that it never struck out.`
      : (notice ?? "LA stops here, and nobody has confirmed its guess."),
    picture: grammar.rules > 0 && (
      <RulesPanel
        title={`${confirmed ? "The result" : "Its last guess"}, simplified to ${count(grammar.rules, "rule")}`}
        rules={grammar.excerpt.rules}
      />
    ),
  };
}

export function paperScene(step: PaperStep): Scene {
  switch (step.kind) {
    case "contexts":
      return contextsScene(step);
    case "diagnosis":
      return diagnosisScene(step);
    case "result":
      return resultScene(step);
    case "empty":
      return {
        sentence: `The empty word is ${step.accepted ? "" : "not "}in the language; LA has no rules for it, and only notes that.`,
      };
    case "skipped":
      return {
        sentence: `LA deals with ${count(step.events, "more counterexample")} in the same way, not shown here.`,
      };
  }
}
