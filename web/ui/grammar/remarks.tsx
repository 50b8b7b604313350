// What there is to say about a written grammar that could be read: the reader's notices, and useless variables.
import type { ComponentChildren, JSX } from "preact";
import type { Written } from "../../worker/grammars.ts";
import { count } from "../base/text.ts";
import { Variable } from "../base/word.tsx";
import { listed } from "../inspect/listed.ts";

const VARIABLES_NAMED = 6;

function named(variables: readonly string[]): ComponentChildren {
  const names: ComponentChildren[] = variables
    .slice(0, VARIABLES_NAMED)
    .map((name) => <Variable name={name} />);
  if (variables.length > names.length) names.push(count(variables.length - names.length, "other"));
  return listed(names, "and");
}

function findings({ grammar, useless: { empty, unproductive, unreachable } }: Written): ComponentChildren[] {
  const one = unproductive.length === 1;
  const derives = [named(unproductive), one ? " derives no word" : " derive no word"];
  return [
    empty && [
      <strong>The language is empty:</strong>,
      " ",
      derives,
      ". Whichever rules are chosen, a variable always remains.",
    ],
    !empty &&
      unproductive.length > 0 && [derives, `, so a rule with ${one ? "it" : "one of them"} is never used.`],
    unreachable.length > 0 && [
      named(unreachable),
      " cannot be reached from the start variable ",
      <Variable name={grammar.excerpt.start} />,
      ".",
    ],
  ].filter(Boolean);
}

export function Remarks({ written, stale }: { written: Written; stale: boolean }): JSX.Element {
  return (
    <div class={`stack remarks small ${stale ? "stale" : ""}`} aria-live="polite">
      {[...written.notices, ...findings(written)].map((remark) => (
        <p class="notice">{remark}</p>
      ))}
    </div>
  );
}
