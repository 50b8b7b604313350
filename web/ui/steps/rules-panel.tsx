// Rules inside a step.
import type { ComponentChildren, JSX } from "preact";
import type { Rule } from "../../formats/values.ts";
import { Rules } from "../base/rules.tsx";
import { Symbols, Variable } from "../base/word.tsx";
import { Panel } from "./stepper.tsx";

export function RuleText({ rule }: { rule: Rule }): JSX.Element {
  return (
    <span class="rule-text">
      <Variable name={rule.head} /> → <Symbols symbols={rule.body} />
    </span>
  );
}

interface Props {
  readonly title: ComponentChildren;
  /** A trace leaves out the rules of a large grammar. */
  readonly rules: readonly Rule[];
  readonly marked?: (rule: Rule) => boolean;
}

export function RulesPanel({ title, rules, marked }: Props): JSX.Element {
  const start = rules[0]?.head;
  if (start === undefined) return <p class="muted">At this point the grammar is too large to show.</p>;
  return (
    <Panel title={title}>
      <div class="stepper-rules">
        <Rules grammar={{ start, rules }} kind={(rule) => marked?.(rule) && "marked"} />
      </div>
    </Panel>
  );
}
