// Rules inside a step.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Rule } from "../../formats/values.ts";
import { Rules } from "../base/rules.tsx";
import { count } from "../base/text.ts";
import { Symbols, Variable } from "../base/word.tsx";
import { Panel } from "./stepper.tsx";

const LINES_SHOWN = 12;
/** In a narrow column, about one more line comes with so many rules. */
const RULES_PER_WRAP = 6;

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

/** The rules of as many variables as fit on the screen, always with those that have a marked rule. */
function fitting({ rules, marked }: Props): readonly Rule[] {
  const wanted = [...rules.filter((rule) => marked?.(rule)), ...rules].map(({ head }) => head);
  const heads = [...new Set(wanted)].slice(0, LINES_SHOWN);
  return rules.filter(({ head }) => heads.includes(head));
}

export function RulesPanel(props: Props): JSX.Element {
  const { title, rules, marked } = props;
  const [whole, setWhole] = useState(false);
  const start = rules[0]?.head;
  if (start === undefined) return <p class="muted">At this point the grammar is too large to show.</p>;
  const part = fitting(props);
  const shown = whole ? rules : part;
  const lines = new Set(shown.map(({ head }) => head)).size + shown.length / RULES_PER_WRAP;
  return (
    <Panel title={title}>
      <div class="stepper-rules" style={{ "--lines": lines }}>
        <Rules grammar={{ start, rules: shown }} kind={(rule) => marked?.(rule) && "marked"} />
      </div>
      {part.length < rules.length && (
        <button type="button" class="quiet small" onClick={() => setWhole(!whole)}>
          {whole ? "Show fewer rules" : `Show all ${count(rules.length, "rule")}`}
        </button>
      )}
    </Panel>
  );
}
