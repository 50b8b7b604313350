// The scenes of COVER (Wieczorek, sections 3 and 4): a graph, the ants on it, a clique and its product.
import type { ComponentChildren, JSX } from "preact";
import type { CliqueEvent, Excerpt, GraphEvent, Round } from "../../api/trace.ts";
import { Chips } from "../base/chips.tsx";
import { count } from "../base/text.ts";
import { Variable, WordText } from "../base/word.tsx";
import type { CoverStep } from "./ant-steps.ts";
import { Cut, SplitGraph } from "./split-graph.tsx";
import { Panel, type Scene } from "./stepper.tsx";

const SET_SHOWN = 6;
const PRODUCTS_SHOWN = 8;

function WordSet({ set }: { set: Excerpt }): JSX.Element {
  const shown = set.words.slice(0, SET_SHOWN);
  return (
    <span>
      {"{"}
      {shown.map((word, position) => [position > 0 && ", ", <WordText word={word} />])}
      {set.count > shown.length && ", …"}
      {"}"}
    </span>
  );
}

function Product({ clique }: { clique: CliqueEvent }): JSX.Element {
  return (
    <span class="product">
      <WordSet set={clique.left} /> · <WordSet set={clique.right} />
    </span>
  );
}

/** Left halves down, right halves across. */
function ProductTable({ clique: { left, right } }: { clique: CliqueEvent }): JSX.Element {
  const [rows, columns] = [left.words.slice(0, SET_SHOWN), right.words.slice(0, SET_SHOWN)];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <figure class="product-table" aria-label="The product, word by word" tabIndex={0}>
      <table>
        <tr>
          <td class="muted">·</td>
          {columns.map((word) => (
            <th scope="col">
              <WordText word={word} />
            </th>
          ))}
          {right.count > columns.length && <td>…</td>}
        </tr>
        {rows.map((row) => (
          <tr>
            <th scope="row">
              <WordText word={row} />
            </th>
            {columns.map((column) => (
              <td>
                <WordText word={[...row, ...column]} />
              </td>
            ))}
          </tr>
        ))}
        {left.count > rows.length && (
          <tr>
            <td>⋮</td>
          </tr>
        )}
      </table>
    </figure>
  );
}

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
  const { seed, ants, rounds, left, right, newlyCovered, stillUncovered } = clique;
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
      const words = count(left.count * right.count, "pair");
      const rest = stillUncovered === 0 ? "none is left" : `${stillUncovered.toLocaleString("en")} to go`;
      return [
        "The clique is the product ",
        <Product clique={clique} />,
        `: ${words} of halves, covering ${count(newlyCovered.count, "new word")}, and ${rest}.`,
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
  const earlier = Math.max(0, taken.length - PRODUCTS_SHOWN);
  return {
    sentence: narrate(step),
    picture: (
      <SplitGraph graph={graph} seed={clique?.seedVertex} clique={chosen} pheromone={round?.pheromone} />
    ),
    aside: (
      <>
        <Panel
          title={`Words to cover: ${(taken.at(-1)?.stillUncovered ?? total).toLocaleString("en")} of ${total.toLocaleString("en")} left`}
        >
          <Chips
            label="Words to cover"
            words={words}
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
