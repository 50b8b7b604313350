// The search, one improvement to a step: the grammar, and a chart of its size.
import type { JSX } from "preact";
import type { Improvement } from "../../api/synthesis/trace.ts";
import { count } from "../base/text.ts";
import { RulesPanel } from "./rules-panel.tsx";
import { Panel, type Scene } from "./stepper.tsx";

/** More bars than this leave no room for a number on each. */
const NUMBERED_BARS = 12;

function Sizes({ sizes, at }: { sizes: readonly number[]; at: number }): JSX.Element {
  const largest = Math.max(1, ...sizes);
  return (
    <div class="sizes" role="img" aria-label={`The sizes so far: ${sizes.slice(0, at + 1).join(", ")}`}>
      {sizes.map((size, position) => (
        <div
          class={position === at ? "present" : position > at ? "later" : undefined}
          style={{ height: `${(100 * size) / largest}%` }}
        >
          {(position === at || (position < at && sizes.length <= NUMBERED_BARS)) && (
            <span>{size.toLocaleString("en")}</span>
          )}
        </div>
      ))}
    </div>
  );
}

function narrate({ size, ruleCount, ms }: Improvement, before: Improvement | undefined): string {
  const when = ms < 1000 ? `${Math.max(1, Math.round(ms))} ms` : `${(ms / 1000).toFixed(1)} s`;
  const measure = `${count(ruleCount, "rule")} and size ${size.toLocaleString("en")}`;
  if (!before) return `The search starts from a grammar that agrees with every word, with ${measure}`;
  if (size < before.size) return `After ${when} it finds a smaller one that still agrees, with ${measure}`;
  const gain = ruleCount < before.ruleCount ? "has fewer rules" : "reads better";
  return `After ${when} it finds a grammar that ${gain}, with ${measure}`;
}

export function searchScene(improvements: readonly Improvement[], at: number): Scene {
  const present = improvements[at] as Improvement;
  const before = improvements[at - 1];
  const known = new Set(before?.grammar?.rules.map((rule) => JSON.stringify(rule)));
  const ending = at === improvements.length - 1 ? ", and finds nothing better." : ".";
  return {
    sentence: narrate(present, before) + ending,
    picture: (
      <RulesPanel
        title={known.size > 0 ? "New rules are marked" : "The grammar"}
        rules={present.grammar?.rules ?? []}
        marked={(rule) => known.size > 0 && !known.has(JSON.stringify(rule))}
      />
    ),
    aside: (
      <Panel title="Size, step by step: each rule counts 1, and so does each symbol on its right">
        <Sizes sizes={improvements.map(({ size }) => size)} at={at} />
      </Panel>
    ),
  };
}
