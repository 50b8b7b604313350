// Turns the events of an ant run into steps, each with all that is needed to draw it.
import type {
  AntTrace,
  CliqueEvent,
  GrammarEvent,
  GraphEvent,
  MergeEvent,
  VariableEvent,
} from "../../api/synthesis/trace.ts";
import type { Rule } from "../../formats/values.ts";

/** A moment of COVER on one graph. */
export type CoverStep = {
  readonly graph: GraphEvent;
  /** The cliques whose products have been taken. */
  readonly taken: readonly CliqueEvent[];
} & (
  | { readonly kind: "graph" }
  | { readonly kind: "seed" | "clique" | "product"; readonly clique: CliqueEvent }
  | { readonly kind: "round"; readonly clique: CliqueEvent; readonly round: number }
);

/** A moment of RULES or REDUCE. `rules` is the grammar as it stands, and empty if that is too large. */
export type GrammarStep = { readonly rules: readonly Rule[] } & (
  | VariableEvent
  | GrammarEvent
  | (MergeEvent & { readonly before: readonly Rule[] })
  | { readonly kind: "rules"; readonly added: readonly Rule[] }
  | { readonly kind: "unrecorded"; readonly events: number }
  | {
      readonly kind: "end";
      readonly first: GrammarEvent;
      readonly ruleCount: number;
      readonly leftOut: AntTrace["leftOut"];
    }
);

export type AntStep = { readonly chapter: string } & (CoverStep | GrammarStep);

const OPENING = "Words into products";
const BUILDING = "Products into rules";
const MERGING = "Merging variables";

/** RULES finishes a variable after those that it needs, but V0 should stand first. */
const inOrder = (rules: readonly Rule[]): Rule[] =>
  rules.toSorted((a, b) => Number(a.head.slice(1)) - Number(b.head.slice(1)));

export function antSteps({ events, leftOut }: AntTrace): AntStep[] {
  const steps: AntStep[] = [];
  let chapter = OPENING;
  let rules: readonly Rule[] = [];
  let graph: GraphEvent | undefined;
  let taken: readonly CliqueEvent[] = [];
  let first: GrammarEvent | undefined;
  let ruleCount = 0;
  const add = (step: CoverStep | GrammarStep): number => steps.push({ ...step, chapter });

  function addClique(graph: GraphEvent, clique: CliqueEvent): void {
    if (clique.rounds.length > 0) add({ kind: "seed", graph, taken, clique });
    for (const round of clique.rounds.keys()) add({ kind: "round", graph, taken, clique, round });
    if (graph.vertexCount > 1) add({ kind: "clique", graph, taken, clique });
    taken = [...taken, clique];
    add({ kind: "product", graph, taken, clique });
  }

  /** Rules that come in a row for one variable are one step. */
  function addRule(rule: Rule): void {
    const last = steps.at(-1);
    const earlier = last?.kind === "rules" && last.added[0]?.head === rule.head ? last.added : [];
    if (earlier.length > 0) steps.pop();
    rules = inOrder([...rules, rule]);
    add({ kind: "rules", rules, added: [...earlier, rule] });
  }

  for (const event of events) {
    switch (event.kind) {
      case "variable":
        chapter = BUILDING;
        add({ ...event, rules });
        break;
      case "graph":
        graph = event;
        taken = [];
        add({ kind: "graph", graph, taken });
        break;
      case "clique":
        if (graph) addClique(graph, event);
        break;
      case "rule":
        addRule(event.rule);
        break;
      case "grammar":
        if (leftOut.construction > 0) add({ kind: "unrecorded", rules, events: leftOut.construction });
        chapter = MERGING;
        first = event;
        [rules, ruleCount] = [inOrder(event.rules), event.ruleCount];
        add({ ...event, rules });
        break;
      case "merge": {
        const before = rules;
        if (!event.intruder) [rules, ruleCount] = [inOrder(event.rules), event.ruleCount];
        add({ ...event, before, rules });
      }
    }
  }
  if (first) add({ kind: "end", rules, first, ruleCount, leftOut });
  return steps;
}
