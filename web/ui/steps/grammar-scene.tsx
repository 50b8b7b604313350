// The scenes of RULES and REDUCE (Wieczorek, section 5): sets become variables, and variables merge.
import type { ComponentChildren, JSX } from "preact";
import type { Rule } from "../../formats/values.ts";
import { Chips } from "../base/chips.tsx";
import { count } from "../base/text.ts";
import { Variable, WordText } from "../base/word.tsx";
import type { GrammarStep } from "./ant-steps.ts";
import { WordSet } from "./product.tsx";
import { RulesPanel, RuleText } from "./rules-panel.tsx";
import { Panel, type Scene } from "./stepper.tsx";

const RULES_NAMED = 3;

const mentions = ({ head, body }: Rule, variable: string): boolean =>
  head === variable || body.some((symbol) => "variable" in symbol && symbol.variable === variable);

function origin({ body }: Rule): string {
  const variables = body.filter((symbol) => "variable" in symbol).length;
  if (variables === 0) return "A word that is short enough is spelled out";
  if (variables === 1) return "The single symbols that can follow get one variable";
  return "The product becomes a rule, with a variable for each of its two sets";
}

function announce(added: readonly Rule[]): ComponentChildren {
  const [first] = added as [Rule];
  if (added.length === 1) return [origin(first), ": ", <RuleText rule={first} />, "."];
  const named = added.slice(0, RULES_NAMED).map((rule, at) => [at > 0 && ", ", <RuleText rule={rule} />]);
  const rest = added.length > RULES_NAMED ? " and more." : ".";
  return [
    <Variable name={first.head} />,
    ` gets ${added.length} rules from its short words and products: `,
    named,
    rest,
  ];
}

function mergeScene(step: GrammarStep & { kind: "merge" }): Scene {
  const { from, into, intruder, before, rules, ruleCount } = step;
  const merging: JSX.Element = (
    <>
      Merging <Variable name={from} /> into <Variable name={into} />
    </>
  );
  const title = ["The rules that mention ", <Variable name={from} />, " are marked"];
  const picture = <RulesPanel title={title} rules={before} marked={(rule) => mentions(rule, from)} />;
  if (intruder) {
    const word = <WordText word={intruder} />;
    return {
      picture,
      sentence: [merging, " is refused: it would let in ", word, ", which is not in the sample."],
    };
  }
  return {
    picture,
    sentence: [merging, ` lets in no wrong word, so it is kept, leaving ${count(ruleCount, "rule")}.`],
    aside: <RulesPanel title="After the merge" rules={rules} />,
  };
}

function conclude({ first, ruleCount, leftOut }: GrammarStep & { kind: "end" }): string {
  const unrecorded = leftOut.keptMerges + leftOut.refusedMerges;
  const tried = `Every pair of variables has been tried${unrecorded > 0 ? ` (${count(unrecorded, "more pair")} than shown)` : ""}`;
  if (leftOut.keptMerges > 0) return `${tried}, and the result is the ants’ grammar.`;
  if (ruleCount === first.ruleCount) return `${tried}, and the grammar stays at ${count(ruleCount, "rule")}.`;
  return `${tried}, and the grammar has gone from ${count(first.ruleCount, "rule")} to ${count(ruleCount, "rule")}.`;
}

export function grammarScene(step: GrammarStep): Scene {
  const { rules } = step;
  switch (step.kind) {
    case "variable": {
      const { words, count: total } = step.language;
      const name = <Variable name={step.variable} />;
      const sentence =
        step.variable === "V0"
          ? [
              "The variable ",
              name,
              ` stands for the sample’s ${count(total, "word")}, and its rules come from sorting them by how they begin.`,
            ]
          : [
              "The next rule needs a variable for ",
              <WordSet set={step.language} />,
              ", so ",
              name,
              " is made, and gets its own rules first.",
            ];
      return {
        sentence,
        picture: (
          <Panel title={["The words of ", name]}>
            <Chips label="The variable's words" words={words} total={total} />
          </Panel>
        ),
        aside: rules.length > 0 && <RulesPanel title="Rules so far" rules={rules} />,
      };
    }
    case "rules":
      return {
        sentence: announce(step.added),
        picture: (
          <RulesPanel title="Rules so far" rules={rules} marked={(rule) => step.added.includes(rule)} />
        ),
      };
    case "unrecorded":
      return {
        sentence: `The construction goes on in the same way for ${count(step.events, "more step")}, which were not recorded.`,
      };
    case "grammar":
      return {
        sentence: `The first grammar, of ${count(step.ruleCount, "rule")} over ${count(step.variableCount, "variable")}, generates the sample and nothing else; merging variables may shrink it, and let in longer words.`,
        picture: <RulesPanel title="The first grammar" rules={rules} />,
      };
    case "merge":
      return mergeScene(step);
    case "end":
      return {
        sentence: conclude(step),
        picture: step.leftOut.keptMerges === 0 && (
          <RulesPanel title="The cover grammar, before its variables are renamed" rules={rules} />
        ),
      };
  }
}
