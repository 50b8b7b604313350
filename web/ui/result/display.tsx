// The grammar as the page's centrepiece, set as large as its size allows.
import type { ComponentProps, JSX } from "preact";
import type { GrammarData } from "../../formats/values.ts";
import type { PackedGrammar } from "../../worker/sources.ts";
import { Rules } from "../base/rules.tsx";
import { clipped, count } from "../base/text.ts";

type Props = Pick<ComponentProps<typeof Rules>, "kind" | "onPoint"> & { readonly grammar: PackedGrammar };

/** About how many em wide and tall the rules are if no line wraps. */
function extent({ rules }: GrammarData): { "--wide": number; "--tall": number } {
  const widths = new Map<string, number>();
  for (const { head, body } of rules) {
    const characters = body.reduce(
      (sum, symbol) => sum + ("terminal" in symbol ? spacedLength(symbol.terminal) : 1.3),
      0,
    );
    widths.set(head, (widths.get(head) ?? 2.4) + 1.1 + 0.58 * Math.max(characters, 1));
  }
  return { "--wide": Math.max(1, ...widths.values()), "--tall": 1.5 * Math.max(1, widths.size) };
}

/** A token brings a gap with it. */
const spacedLength = (symbol: string): number => (symbol.length > 1 ? symbol.length + 1 : 1);

export function Display({ grammar: { excerpt, rules, size }, ...rest }: Props): JSX.Element {
  const dense = size > 120;
  return (
    <div class={dense ? "display dense" : "display"} style={dense ? undefined : extent(excerpt)}>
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
  if (rules > MOST_READ_OUT || excerpt.rules.length < rules) return `A grammar of ${count(rules, "rule")}.`;
  const said = excerpt.rules.map(({ head, body }) => {
    const symbols = body.map((symbol) => ("terminal" in symbol ? symbol.terminal : symbol.variable));
    return `${head} gives ${symbols.join(" ") || "the empty word"}.`;
  });
  return clipped(said.join(" "), 1000);
}
