// A grammar as a textbook sets it: a line for each variable, arrows aligned, alternatives between bars.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { shortened } from "../../formats/classes.ts";
import type { GrammarData, Rule } from "../../formats/values.ts";
import { count } from "./text.ts";
import { Symbols, Variable, WordText } from "./word.tsx";

/** Rules are drawn this many at a time, which keeps a large grammar quick. */
const PAGE = 60;

interface Props {
  readonly grammar: GrammarData;
  /** How many rules there are in all, if `grammar` holds only the first. */
  readonly total?: number;
  /** More classes for the rule at a position: "marked" stands out, "struck" is struck through. */
  readonly kind?: (rule: Rule, position: number) => string | false | undefined;
  /** Told the positions of the rules under the pointer or the focus: one, or those of a run such as 0 | … | 9. */
  readonly onPoint?: (positions: readonly number[] | undefined) => void;
}

export function Rules({ grammar, total = grammar.rules.length, kind, onPoint }: Props): JSX.Element {
  const [limit, setLimit] = useState(PAGE);
  const choices = useMemo(() => shortened(grammar.rules), [grammar]);
  const shown = choices.slice(0, limit);
  const drawn = shown.reduce((sum, { positions }) => sum + positions.length, 0);
  const lines = new Map<string, JSX.Element[]>();
  for (const { rule, run, positions } of shown) {
    const line = lines.get(rule.head) ?? [];
    const kinds = new Set(
      positions.map((position) => kind?.(grammar.rules[position] as Rule, position) || ""),
    );
    const classes = `rule ${[...kinds].join(" ")}`;
    const body = run ? (
      <>
        <WordText word={[run.from]} />
        <span class="bar"> | … | </span>
        <WordText word={[run.to]} />
      </>
    ) : (
      <Symbols symbols={rule.body} />
    );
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
              onPointerEnter={() => onPoint(positions)}
              onPointerLeave={() => onPoint(undefined)}
              onClick={() => onPoint(positions)}
              onFocus={() => onPoint(positions)}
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
  }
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
      {total > drawn && (
        <p class="rules-rest muted">
          … and {count(total - drawn, "more rule")}.{" "}
          {shown.length < choices.length && (
            <button type="button" class="quiet" onClick={() => setLimit(limit + 2 * PAGE)}>
              Show more
            </button>
          )}
        </p>
      )}
    </>
  );
}
