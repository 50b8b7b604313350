// The graph of a language's word splits (Wieczorek, Figure 1), with a clique and pheromone on it.
import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { GraphEvent, Split } from "../../api/synthesis/trace.ts";
import { count } from "../base/text.ts";
import { Spaced, spell, WordText } from "../base/word.tsx";
import { type Component, layOutGraph } from "../pictures/graph-layout.ts";
import { box, type Label, Lettering, label, line } from "../pictures/ink.tsx";
import { type Drawing, Pictures } from "../pictures/picture.tsx";
import { stage } from "./stepper.tsx";

/** Past these, a drawing is a tangle. */
const MOST_VERTICES = 24;
const MOST_EDGES = 70;
const PADDING = 16;

interface Props {
  readonly graph: GraphEvent;
  /** The vertex that was drawn. */
  readonly seed?: number;
  readonly clique: readonly number[];
  /** For each vertex of the graph. */
  readonly pheromone?: readonly number[];
}

export function Cut({ split }: { split: Split }): JSX.Element {
  return (
    <span class="cut">
      (<WordText word={split.left} />, <WordText word={split.right} />)
    </span>
  );
}

const neighbours = ({ edges }: GraphEvent, vertex: number): number[] =>
  edges.flatMap(({ from, to }) => (from === vertex ? [to] : to === vertex ? [from] : []));

/** The whole graph if it can be read, or else the part that the ants walk, or else nothing. */
function drawablePart(graph: GraphEvent, seed: number | undefined): number[] | undefined {
  if (graph.vertices.length === 0) return undefined;
  const near = seed === undefined ? [] : [[seed, ...neighbours(graph, seed)]];
  return [[...graph.vertices.keys()], ...near].find(
    (part) =>
      part.length <= MOST_VERTICES &&
      graph.edges.filter(({ from, to }) => part.includes(from) && part.includes(to)).length <= MOST_EDGES,
  );
}

function draw(
  component: Component,
  names: readonly Label[],
  { graph, seed, clique, pheromone }: Props,
): Drawing {
  const { vertices, links, width, height } = component;
  const near = seed === undefined ? undefined : [seed, ...neighbours(graph, seed)];
  const strongest = Math.max(1, ...(pheromone ?? []));
  const kindOf = (...ends: number[]): string => {
    if (ends.every((end) => clique.includes(end))) return "chosen";
    return near && !ends.every((end) => near.includes(end)) ? "faint" : "";
  };
  const lines = links.map(({ source, target }) => (
    <g class={kindOf(source.id, target.id)}>
      <path {...line} d={`M${source.x} ${source.y}L${target.x} ${target.y}`} />
    </g>
  ));
  const boxes = vertices.map(({ id, x, y, width }) => {
    const amount = pheromone?.[id] ?? 0;
    const pill = { x: x - width / 2, y: y - 12, width, height: 24, rx: 12 };
    return (
      <g class={`vertex ${kindOf(id)} ${id === seed ? "seed" : ""}`}>
        {amount > 0 && <rect class="pheromone" {...pill} stroke-width={2 + (14 * amount) / strongest} />}
        <rect {...box} {...pill} />
        <Lettering label={names[id] as Label} x={x} y={y} />
        {amount > 0 && (
          <text class="ink-sign amount" x={x} y={y - 20} text-anchor="middle">
            {amount}
          </text>
        )}
      </g>
    );
  });
  const description = `Joined among themselves: ${vertices.map(({ id }) => `(${names[id]?.text})`).join(" ")}`;
  // What is faint goes to the back, and hides none of the clique's edges.
  const parts = [...lines, ...boxes];
  const isFaint = ({ props }: JSX.Element): boolean => props.class.includes("faint");
  return {
    width,
    height,
    description,
    content: [parts.filter(isFaint), parts.filter((part) => !isFaint(part))],
  };
}

function InWords({ part, graph, clique, pheromone }: Props & { part: readonly number[] }): JSX.Element {
  const cut = (vertex: number): JSX.Element => <Cut split={graph.vertices[vertex] as Split} />;
  return (
    <details class="small">
      <summary>The graph in words</summary>
      <ul class="graph-words">
        {part.map((vertex) => {
          const joined = neighbours(graph, vertex).filter((other) => part.includes(other));
          return (
            <li>
              {cut(vertex)}
              {clique.includes(vertex) && ", in the clique"}
              {pheromone && `, pheromone ${pheromone[vertex]}`}: joined to
              {joined.length === 0 ? " nothing" : joined.map((other) => [" ", cut(other)])}
            </li>
          );
        })}
      </ul>
    </details>
  );
}

export function SplitGraph(props: Props): JSX.Element {
  const { graph, seed, pheromone } = props;
  const spaced = useContext(Spaced);
  const part = drawablePart(graph, seed);
  const names = useMemo(
    () =>
      graph.vertices.map(({ left, right }) =>
        label("terminal", `${spell(left, spaced)}, ${spell(right, spaced)}`),
      ),
    [graph, spaced],
  );
  const components = useMemo(
    () =>
      layOutGraph(
        part?.map((id) => ({ id, width: (names[id] as Label).width + PADDING })) ?? [],
        graph.edges,
      ),
    [names, String(part)],
  );
  const size = `${count(graph.vertexCount, "vertex", "vertices")} and ${count(graph.edgeCount, "edge")}`;
  if (!part) return <p class="graph-summary muted">This graph has {size}: too many to draw.</p>;
  return (
    <>
      <Pictures
        name="Graph of cuts"
        room={stage}
        drawings={components.map((component) => draw(component, names, props))}
      />
      <div class="graph-caption">
        <p class="muted small">
          {part.length < graph.vertexCount ? `Only the drawn cut and its neighbours, out of ${size}` : size}
          {pheromone && "; a halo and its number are pheromone"}.
        </p>
        <InWords {...props} part={part} />
      </div>
    </>
  );
}
