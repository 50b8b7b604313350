// The graph of a language's word splits (Wieczorek, Figure 1), with a clique and pheromone on it.
import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { GraphEvent, Split } from "../../api/trace.ts";
import { count } from "../base/text.ts";
import { Spaced, spell, WordText } from "../base/word.tsx";
import { type Edge, layOutGraph } from "../pictures/graph-layout.ts";
import { box, Lettering, label, line } from "../pictures/ink.tsx";
import { Pictures } from "../pictures/picture.tsx";

/** Past these, a drawing is a tangle. */
const MOST_VERTICES = 24;
const MOST_EDGES = 90;
const ROOM = 400;
const PADDING = 16;

export interface Highlights {
  /** The vertex that was drawn. */
  readonly seed?: number;
  readonly clique?: readonly number[];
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

function neighbourhood({ edges }: GraphEvent, seed: number): number[] {
  return [seed, ...edges.flatMap(({ from, to }) => (from === seed ? [to] : to === seed ? [from] : []))];
}

/** The whole graph if it can be read, or else the part that the ants walk, or else nothing. */
function drawablePart(
  graph: GraphEvent,
  seed: number | undefined,
): { vertices: number[]; edges: Edge[] } | undefined {
  if (graph.vertices.length === 0) return undefined;
  const choices = [[...graph.vertices.keys()], ...(seed === undefined ? [] : [neighbourhood(graph, seed)])];
  return choices
    .map((vertices) => ({
      vertices,
      edges: graph.edges
        .map(({ from, to }): Edge => [vertices.indexOf(from), vertices.indexOf(to)])
        .filter((edge) => !edge.includes(-1)),
    }))
    .find(({ vertices, edges }) => vertices.length <= MOST_VERTICES && edges.length <= MOST_EDGES);
}

export function SplitGraph({
  graph,
  seed,
  clique = [],
  pheromone,
}: Highlights & { graph: GraphEvent }): JSX.Element {
  const spaced = useContext(Spaced);
  const part = useMemo(() => {
    const drawable = drawablePart(graph, seed);
    const names = drawable?.vertices.map((vertex) => {
      const { left, right } = graph.vertices[vertex] as Split;
      return label("terminal", `${spell(left, spaced)}, ${spell(right, spaced)}`);
    });
    if (!drawable || !names) return undefined;
    const widths = names.map(({ width }) => width + PADDING);
    return { ...drawable, names, ...layOutGraph(widths, drawable.edges, ROOM) };
  }, [graph, seed, spaced]);
  const size = `${count(graph.vertexCount, "vertex", "vertices")} and ${count(graph.edgeCount, "edge")}`;
  if (!part) return <p class="graph-summary muted">This graph has {size}: too many to draw.</p>;

  const { vertices, edges, names, points, width, height } = part;
  const near = seed === undefined ? vertices : neighbourhood(graph, seed);
  const strongest = Math.max(1, ...(pheromone ?? []));
  const kindOf = (...ends: number[]): string | undefined => {
    const all = (set: readonly number[]): boolean =>
      ends.every((end) => set.includes(vertices[end] as number));
    return all(clique) ? "chosen" : all(near) ? undefined : "faint";
  };
  const lines = edges.map(([from, to]) => (
    <g class={kindOf(from, to)}>
      <path {...line} d={`M${points[from]?.x} ${points[from]?.y}L${points[to]?.x} ${points[to]?.y}`} />
    </g>
  ));
  const boxes = names.map((name, at) => {
    const { x = 0, y = 0 } = points[at] ?? {};
    const amount = pheromone?.[vertices[at] as number] ?? 0;
    const across = name.width + PADDING;
    const pill = { x: x - across / 2, y: y - 12, width: across, height: 24, rx: 12 };
    return (
      <g class={`vertex ${kindOf(at) ?? ""} ${vertices[at] === seed ? "seed" : ""}`}>
        {amount > 0 && <rect class="pheromone" {...pill} stroke-width={4 + (14 * amount) / strongest} />}
        <rect {...box} {...pill} />
        <Lettering label={name} x={x} y={y} />
        {amount > 0 && (
          <text class="ink-sign amount" x={x} y={y - 16} text-anchor="middle">
            {amount}
          </text>
        )}
      </g>
    );
  });
  const whole = vertices.length === graph.vertexCount;
  const description = `The graph of cuts, with ${size}`;
  return (
    <>
      <Pictures name="Graph" drawings={[{ width, height, description, content: [lines, boxes] }]} />
      {!whole && <p class="muted small">Only the drawn cut and its neighbours are shown, of {size}.</p>}
      <details class="small">
        <summary>The graph in words</summary>
        <ul class="graph-words">
          {vertices.map((vertex, at) => {
            const joined = edges
              .filter((edge) => edge.includes(at))
              .map(([from, to]) => names[from + to - at]);
            return (
              <li>
                <Cut split={graph.vertices[vertex] as Split} />
                {clique.includes(vertex) && ", in the clique"}
                {pheromone && `, pheromone ${pheromone[vertex]}`}: joined to{" "}
                <span class="word">{joined.map((name) => `(${name?.text})`).join(" ")}</span>
                {joined.length === 0 && "nothing"}
              </li>
            );
          })}
        </ul>
      </details>
    </>
  );
}
