// The grammar as the page's centrepiece, set as large as its size allows.
import type { ComponentProps, JSX } from "preact";
import type { PackedGrammar } from "../../api/worker/sources.ts";
import { Rules } from "../base/rules.tsx";
import { count } from "../base/text.ts";

type Props = Pick<ComponentProps<typeof Rules>, "kind" | "onPoint"> & { readonly grammar: PackedGrammar };

export function Display({ grammar: { excerpt, rules, size }, ...rest }: Props): JSX.Element {
  const scale = size <= 14 ? "huge" : size <= 36 ? "large" : size <= 90 ? "medium" : "dense";
  return (
    <div class={`display ${scale}`}>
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
  return said.join(" ");
}
