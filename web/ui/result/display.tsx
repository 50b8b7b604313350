// The grammar as the page's centrepiece, set as large as its size allows.
import type { ComponentProps, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Choice, shortened } from "../../formats/classes.ts";
import type { GrammarSymbol } from "../../formats/values.ts";
import type { PackedGrammar } from "../../worker/sources.ts";
import { Rules } from "../base/rules.tsx";
import { clipped, count } from "../base/text.ts";

type Props = Pick<ComponentProps<typeof Rules>, "kind" | "onPoint"> & { readonly grammar: PackedGrammar };

/** A run such as 0 | … | 9 is as wide as this many characters. */
const RUN_WIDTH = 6;

/** About how many em wide and tall the rules are if no line wraps. */
function extent(choices: readonly Choice[]): { "--wide": number; "--tall": number } {
  const widths = new Map<string, number>();
  let longestHead = 1;
  for (const { rule, run } of choices) {
    const characters = run ? RUN_WIDTH : rule.body.reduce((sum, symbol) => sum + widthOf(symbol), 0);
    widths.set(rule.head, (widths.get(rule.head) ?? 1.8) + 1.1 + 0.58 * Math.max(characters, 1));
    longestHead = Math.max(longestHead, rule.head.length);
  }
  return {
    "--wide": 0.6 * longestHead + Math.max(1, ...widths.values()),
    "--tall": 1.5 * Math.max(1, widths.size),
  };
}

/** In characters. A token or a long name brings a gap with it. */
function widthOf(symbol: GrammarSymbol): number {
  const { length } = "terminal" in symbol ? symbol.terminal : symbol.variable;
  return length > 1 ? length + 1 : "terminal" in symbol ? 1 : 1.3;
}

export function Display({ grammar: { excerpt, rules }, ...rest }: Props): JSX.Element {
  const choices = useMemo(() => shortened(excerpt.rules), [excerpt]);
  const dense =
    excerpt.rules.length < rules || choices.reduce((size, { rule }) => size + 1 + rule.body.length, 0) > 120;
  return (
    <div class={dense ? "display dense" : "display"} style={dense ? undefined : extent(choices)}>
      <Rules grammar={excerpt} total={rules} {...rest} />
    </div>
  );
}

export function Measures({ grammar }: { grammar: PackedGrammar }): JSX.Element {
  return (
    <span
      class="measures small muted"
      title="The size counts each rule’s variable and the symbols to its right."
    >
      {count(grammar.rules, "rule")}, size {grammar.size.toLocaleString("en")}
    </span>
  );
}

const MOST_READ_OUT = 12;

/** The rules as a screen reader should say them. */
export function readOut({ excerpt, rules }: PackedGrammar): string {
  const choices = shortened(excerpt.rules);
  if (choices.length > MOST_READ_OUT || excerpt.rules.length < rules)
    return `A grammar of ${count(rules, "rule")}.`;
  const said = choices.map(({ rule: { head, body }, run }) => {
    if (run) return `${head} gives any of ${run.from} to ${run.to}.`;
    const symbols = body.map((symbol) => ("terminal" in symbol ? symbol.terminal : symbol.variable));
    return `${head} gives ${symbols.join(" ") || "the empty word"}.`;
  });
  return clipped(said.join(" "), 1000);
}
