// A grammar as a textbook sets it: a line for each variable, arrows aligned, alternatives between bars.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GrammarData, Rule } from "../../formats/values.ts";
import { count } from "./text.ts";
import { Symbols, Variable } from "./word.tsx";

/** Rules are drawn this many at a time, which keeps a large grammar quick. */
const PAGE = 60;

interface Props {
  readonly grammar: GrammarData;
  /** How many rules there are in all, if `grammar` holds only the first. */
  readonly total?: number;
  /** More classes for the rule at a position: "marked" stands out, "struck" is struck through. */
  readonly kind?: (rule: Rule, position: number) => string | false | undefined;
  /** Told the position of the rule under the pointer or the focus. */
  readonly onPoint?: (position: number | undefined) => void;
}

export function Rules({ grammar, total = grammar.rules.length, kind, onPoint }: Props): JSX.Element {
  const [limit, setLimit] = useState(PAGE);
  const shown = grammar.rules.slice(0, limit);
  const lines = new Map<string, JSX.Element[]>();
  shown.forEach((rule, position) => {
    const line = lines.get(rule.head) ?? [];
    const classes = `rule ${kind?.(rule, position) || ""}`;
    const body = <Symbols symbols={rule.body} />;
    lines.set(rule.head, line);
    line.push(
      <>
        {line.length > 0 && " "}
        <span class="alternative">
          {line.length > 0 && <span class="bar">| </span>}
          {onPoint ? (
            <button
              type="button"
              class={classes}
              onPointerEnter={() => onPoint(position)}
              onPointerLeave={() => onPoint(undefined)}
              onClick={() => onPoint(position)}
              onFocus={() => onPoint(position)}
              onBlur={() => onPoint(undefined)}
            >
              {body}
            </button>
          ) : (
            <span class={classes}>{body}</span>
          )}
        </span>
      </>,
    );
  });
  return (
    <>
      <div class="rules">
        {[...lines].map(([head, alternatives]) => (
          <div class="production" key={head}>
            <Variable name={head} />
            <span class="arrow"> → </span>
            <span>{alternatives}</span>
          </div>
        ))}
        {total === 0 && <span class="no-rules muted">No rules: the language has no words.</span>}
      </div>
      {total > shown.length && (
        <p class="rules-rest muted">
          … and {count(total - shown.length, "more rule")}.{" "}
          {shown.length < grammar.rules.length && (
            <button type="button" class="quiet" onClick={() => setLimit(limit + 2 * PAGE)}>
              Show more
            </button>
          )}
        </p>
      )}
    </>
  );
}
