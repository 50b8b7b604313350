// The three hints about a wrong answer. Each speaks only of words, and of the student's own rules.
import type { JSX } from "preact";
import type { Rule } from "../../formats/values.ts";
import type { Diagnosis, Marked } from "../../worker/exercises.ts";
import type { PackedGrammar } from "../../worker/sources.ts";
import { Symbols, Variable, WordText } from "../base/word.tsx";
import { ParseTrees } from "../pictures/parse-trees.tsx";

function RuleText({ rule: { head, body } }: { rule: Rule }): JSX.Element {
  return (
    <span class="chip">
      <Variable name={head} /> → <Symbols symbols={body} />
    </span>
  );
}

export function Witnesses({
  marked: { missing, surplus, surplusTree, unmet },
}: {
  marked: Marked;
}): JSX.Element {
  const ambiguous = unmet.find((one) => one.kind === "ambiguous");
  return (
    <>
      {missing && (
        <p class="missing">
          It misses <WordText word={missing} />
          {missing.length === 0 && ", the empty word"}, which is in the language.
        </p>
      )}
      {surplus && (
        <p class="surplus">
          It generates <WordText word={surplus} />
          {surplus.length === 0 && ", the empty word"}, which is not in the language.
        </p>
      )}
      {surplus && surplusTree && <ParseTrees word={surplus} trees={[surplusTree]} />}
      {ambiguous && ambiguous.trees.length > 1 && (
        <>
          <p>
            Here are two trees of <WordText word={ambiguous.word} />.
          </p>
          <ParseTrees word={ambiguous.word} trees={ambiguous.trees} />
        </>
      )}
    </>
  );
}

export function Fault({ fault, answer }: { fault: Diagnosis["fault"]; answer: PackedGrammar }): JSX.Element {
  if (!fault) return <p class="blame">No single rule was found to be at fault.</p>;
  const rule = answer.excerpt.rules[fault.rule ?? -1];
  const variable = <Variable name={fault.variable} />;
  if (fault.rule === null) return <p class="blame">A rule for {variable} is missing.</p>;
  return <p class="blame">Look again at {rule ? <RuleText rule={rule} /> : ["the rules of ", variable]}.</p>;
}

export function Repair({ edits }: Pick<Diagnosis, "edits">): JSX.Element {
  if (edits.length === 0) {
    return (
      <p class="repair">No small change was found that mends this grammar. Start from the words above.</p>
    );
  }
  return (
    <>
      {edits.map(({ from, to }) => (
        <p class="repair">
          {from ? [to ? "Change " : "Remove ", <RuleText rule={from} />] : "Add "}
          {to && [from && " to ", <RuleText rule={to} />]}.
        </p>
      ))}
    </>
  );
}
