// The scenes of COVER (Wieczorek, sections 3 and 4): a graph, the ants on it, a clique and its product.
import type { ComponentChildren } from "preact";
import type { GraphEvent, Round } from "../../api/synthesis/trace.ts";
import { atAGlance, Chips } from "../base/chips.tsx";
import { count } from "../base/text.ts";
import { Variable, WordText } from "../base/word.tsx";
import type { CoverStep } from "./ant-steps.ts";
import { Product, ProductTable } from "./product.tsx";
import { Cut, SplitGraph } from "./split-graph.tsx";
import { Panel, type Scene } from "./stepper.tsx";

const PRODUCTS_SHOWN = 3;
const CHARACTERS_SHOWN = 100;

function introduce({ variable, prefix, language, vertexCount }: GraphEvent): ComponentChildren {
  const cuts = count(vertexCount, "way");
  if (variable === undefined) {
    return `Each vertex is one of the ${cuts} to cut a word in two, and two cuts are joined when swapping their halves gives words of the sample again.`;
  }
  return (
    <>
      What follows <WordText word={prefix} /> in the longer words of <Variable name={variable} /> is{" "}
      {count(language.count, "word")}, which can be cut in {cuts}.
    </>
  );
}

function narrate(step: CoverStep): ComponentChildren {
  if (step.kind === "graph") return introduce(step.graph);
  const { clique } = step;
  const { seed, ants, rounds, newlyCovered, stillUncovered } = clique;
  const drawn = ["The cut ", <Cut split={seed} />, " is drawn at random from the words not yet covered"];
  switch (step.kind) {
    case "seed":
      return [drawn, `, and ${ants} ants set out to find a large clique among it and its neighbours.`];
    case "round": {
      const { bestSize } = rounds[step.round] as Round;
      const walk =
        step.round === 0
          ? "Each ant builds a clique and leaves pheromone on its vertices"
          : "The ants walk again, drawn to the pheromone";
      const stops = step.round === rounds.length - 1 ? ", which is no better, so the colony stops" : "";
      return `${walk}; the largest clique of round ${step.round + 1} has ${count(bestSize, "vertex", "vertices")}${stops}.`;
    }
    case "clique":
      if (rounds.length > 0)
        return "The largest clique found is kept: any of its left halves goes with any of its right halves.";
      return [
        drawn,
        ants === 1
          ? "; it has no neighbour, so it is a clique by itself."
          : "; with its neighbours it is a clique already, so no ants are needed.",
      ];
    case "product": {
      const rest =
        stillUncovered === 0 ? "and none is left" : `with ${stillUncovered.toLocaleString("en")} to go`;
      return [
        "The clique gives the product ",
        <Product clique={clique} />,
        `, which covers ${count(newlyCovered.count, "new word")}, ${rest}.`,
      ];
    }
  }
}

export function coverScene(step: CoverStep): Scene {
  const { graph, taken } = step;
  const clique = step.kind === "graph" ? undefined : step.clique;
  const round = step.kind === "round" ? step.clique.rounds[step.round] : undefined;
  const chosen = step.kind === "seed" ? [] : (round?.best ?? clique?.vertices);
  const covered = new Set(
    taken.flatMap(({ newlyCovered }) => newlyCovered.words.map((word) => JSON.stringify(word))),
  );
  const { words, count: total } = graph.language;
  const left = taken.at(-1)?.stillUncovered ?? total;
  const source = graph.variable
    ? ["What follows ", <WordText word={graph.prefix} />, " in ", <Variable name={graph.variable} />]
    : "Words of two symbols or more";
  const earlier = Math.max(0, taken.length - PRODUCTS_SHOWN);
  return {
    sentence: narrate(step),
    picture: (
      <SplitGraph
        graph={graph}
        seed={clique?.seedVertex}
        clique={chosen ?? []}
        pheromone={round?.pheromone}
      />
    ),
    aside: (
      <>
        <Panel
          title={[
            source,
            `: ${(total - left).toLocaleString("en")} of ${total.toLocaleString("en")} covered`,
          ]}
        >
          <Chips
            label="Words to cover"
            words={atAGlance(words, CHARACTERS_SHOWN)}
            total={total}
            kind={(position) => covered.has(JSON.stringify(words[position])) && "marked"}
          />
        </Panel>
        {step.kind === "product" && (
          <Panel title="Left half by right half">
            <ProductTable clique={step.clique} />
          </Panel>
        )}
        {taken.length > 0 && (
          <Panel title="Products so far">
            <ol class="products" aria-label="Products so far" start={earlier + 1}>
              {taken.slice(earlier).map((product) => (
                <li>
                  <Product clique={product} />
                </li>
              ))}
            </ol>
          </Panel>
        )}
      </>
    ),
  };
}
