// The scenes of diag (Shirakawa and Yokomori, section 4.1): down a wrong word's tree to a wrong rule.
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import type { ContextVariable, DerivationNode, Probe } from "../../api/lessons/values.ts";
import { Spaced, spell, Variable, WordText } from "../base/word.tsx";
import { Pictures } from "../pictures/picture.tsx";
import { tree } from "../pictures/tree.tsx";
import { InContext } from "./in-context.tsx";
import type { Diagnosis } from "./paper-steps.ts";
import { RuleText } from "./rules-panel.tsx";
import { Panel, type Scene, stage } from "./stepper.tsx";

type DiagnosisStep = Diagnosis & { readonly asked: number };
type VariableNode = DerivationNode & ContextVariable;

const QUESTIONS_SHOWN = 10;

function outcome({ accepted }: Probe): { word: string; kind: string; sign: string } {
  if (accepted === true) return { word: "yes", kind: "fits", sign: "✓" };
  if (accepted === false) return { word: "no", kind: "misfits", sign: "✗" };
  return { word: accepted === null ? "don’t know" : "waiting for you", kind: "open", sign: "?" };
}

/** The node's stretch of the word, in its variable's context. */
function Asked({ step, probe }: { step: Diagnosis; probe: Probe }): JSX.Element {
  const { before, after, from, to } = step.nodes[probe.node] as VariableNode;
  return (
    <InContext before={before} after={after}>
      <WordText word={step.word.slice(from, to)} />
    </InContext>
  );
}

function Tree({ step }: { step: DiagnosisStep }): JSX.Element {
  const spaced = useContext(Spaced);
  const { word, nodes, probes, struck, asked } = step;
  const marks = new Map([[0, { kind: "misfits", sign: "✗" }]]);
  for (const [order, probe] of probes.slice(0, asked).entries()) {
    const { kind, sign } = outcome(probe);
    marks.set(probe.node, { kind: order === asked - 1 ? `${kind} present` : kind, sign });
  }
  const blamed = struck && asked > probes.length ? nodes[struck.node]?.children : undefined;
  const drawing = tree(nodes, {
    description: `The derivation tree of ${spell(word, spaced)}, with the answers so far, which are also listed`,
    word,
    spaced,
    mark: (position) => marks.get(position),
    stressed: (position) =>
      blamed?.includes(position) ? "blamed" : marks.get(position)?.sign === "✗" ? "descent" : undefined,
  });
  return <Pictures name="Derivation tree" drawings={[drawing]} room={stage} />;
}

function narrate(step: DiagnosisStep): ComponentChildren {
  const { word, nodes, probes, struck, asked, recalled } = step;
  const probe = probes[asked - 1];
  if (probe) {
    const name = <Variable name={(nodes[probe.node] as VariableNode).variable} />;
    const question = [
      "In the context of ",
      name,
      ", its part of the word makes ",
      <Asked step={step} probe={probe} />,
    ];
    if (probe.accepted === true)
      return [question, ", which is in the language, so the fault is not under this ", name, "."];
    if (probe.accepted === false)
      return [question, ", which is not in the language, so diag goes down into ", name, "."];
    return [
      question,
      probe.accepted === null
        ? "; nobody knows if that is a word, so diag passes over it."
        : ": is that in your language?",
    ];
  }
  if (asked > 0 && struck) {
    const name = <Variable name={struck.rule.head} />;
    const reason = struck.rule.body.some((symbol) => "variable" in symbol)
      ? ["No part under ", name, " was found at fault, yet together they make a wrong word"]
      : ["There are only terminals under ", name, ", and they make a wrong word"];
    return [reason, ", so the rule ", <RuleText rule={struck.rule} />, " is struck out."];
  }
  return [
    "The guess derives ",
    <WordText word={word} />,
    `, which ${recalled ? "is already known to be wrong" : "the teacher says is wrong"}, so some rule in its tree must go.`,
  ];
}

export function diagnosisScene(step: DiagnosisStep): Scene {
  const { nodes, probes, struck, asked } = step;
  const variables = new Map(
    nodes.flatMap((node) => ("variable" in node ? [[node.variable, node] as const] : [])),
  );
  const earlier = Math.max(0, Math.min(asked, probes.length) - QUESTIONS_SHOWN);
  return {
    sentence: narrate(step),
    picture: (
      <div class="diagnosis">
        <Tree step={step} />
        {struck && asked > probes.length && (
          <Panel title="Struck out">
            <del>
              <RuleText rule={struck.rule} />
            </del>
          </Panel>
        )}
      </div>
    ),
    aside: (
      <>
        <Panel title="Each variable stands for whatever fits its gap">
          <Variables variables={[...variables.values()]} />
        </Panel>
        {asked > 0 && probes.length > 0 && (
          <Panel title="Is it in the language?">
            <ol class="probes" aria-label="Questions of diag" start={earlier + 1}>
              {probes.slice(earlier, asked).map((probe) => (
                <li>
                  <Asked step={step} probe={probe} />{" "}
                  <span class={outcome(probe).kind}>{outcome(probe).word}</span>
                  {probe.recalled && <span class="muted small"> (known already)</span>}
                </li>
              ))}
            </ol>
          </Panel>
        )}
      </>
    ),
  };
}

function Variables({ variables }: { variables: readonly ContextVariable[] }): JSX.Element {
  return (
    <ul class="contexts" aria-label="Variables and their contexts">
      {variables.map(({ variable, before, after }) => (
        <li>
          <Variable name={variable} /> <InContext before={before} after={after} />
        </li>
      ))}
    </ul>
  );
}
