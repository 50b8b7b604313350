// Places the labelled vertices of a small graph with d3-force.
//
// The simulation runs to its end at once, from fixed starting places, so a graph always looks the same
// and nothing moves on the screen. It can settle with an edge running under a label, which then seems to
// end there; so it is started in several ways, and the clearest result is kept.
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";

export interface Edge {
  readonly from: number;
  readonly to: number;
}

export interface Vertex {
  readonly id: number;
  /** Of its label. */
  readonly width: number;
}

export interface Placed extends Vertex {
  x: number;
  y: number;
}

/** One connected component, in a box of its own. */
export interface Component {
  readonly vertices: readonly Placed[];
  readonly links: readonly { readonly source: Placed; readonly target: Placed }[];
  readonly width: number;
  readonly height: number;
}

const MARGIN = { x: 10, top: 32, bottom: 22 };
/** Labels are wide and low, and so is a screen: heights are scaled by this once the vertices have settled. */
const FLATTENING = 0.6;
const TICKS = 100;
/** The starts for a component are this many, divided by its vertices. */
const EFFORT = 40;

function place(group: readonly Vertex[], edges: readonly Edge[], start: number): Component {
  const gap = 30 + 5 * group.length;
  const span = Math.max(...group.map(({ width }) => width)) + gap;
  const vertices = group.map((vertex, at) => {
    const angle = at * (2.4 + start);
    return { ...vertex, x: span * Math.cos(angle), y: span * Math.sin(angle) };
  });
  const links = edges.flatMap(({ from, to }) => {
    const [source, target] = [from, to].map((end) => vertices.find(({ id }) => id === end));
    return source && target ? [{ source, target }] : [];
  });
  forceSimulation(vertices)
    .alphaDecay(0.05)
    .force(
      "link",
      forceLink(links)
        .distance(({ source, target }) => (source.width + target.width) / 2 + gap)
        .strength(0.6),
    )
    .force("charge", forceManyBody().strength(-2 * span))
    .force(
      "collide",
      forceCollide<Placed>(({ width }) => width / 2 + 12),
    )
    .force("x", forceX().strength(0.02))
    .force("y", forceY().strength(0.06))
    .stop()
    .tick(TICKS);
  for (const vertex of vertices) vertex.y *= FLATTENING;
  const left = Math.min(...vertices.map(({ x, width }) => x - width / 2)) - MARGIN.x;
  const top = Math.min(...vertices.map(({ y }) => y)) - MARGIN.top;
  for (const vertex of vertices) Object.assign(vertex, { x: vertex.x - left, y: vertex.y - top });
  const width = Math.max(...vertices.map(({ x, width }) => x + width / 2)) + MARGIN.x;
  return { vertices, links, width, height: Math.max(...vertices.map(({ y }) => y)) + MARGIN.bottom };
}

/** The height and the length of all edges, with a heavy charge for each point along them that lies under another label. */
function clutter({ vertices, links, height }: Component): number {
  let total = height;
  for (const { source, target } of links) {
    total += Math.hypot(target.x - source.x, target.y - source.y);
    for (let share = 0.1; share < 1; share += 0.1) {
      const [x, y] = [source.x + share * (target.x - source.x), source.y + share * (target.y - source.y)];
      const covers = (other: Placed): boolean =>
        other !== source &&
        other !== target &&
        Math.abs(other.x - x) < other.width / 2 + 6 &&
        Math.abs(other.y - y) < 20;
      if (vertices.some(covers)) total += 100;
    }
  }
  return total;
}

/** The components, largest first. Edges to vertices that are not given are left out. */
export function layOutGraph(vertices: readonly Vertex[], edges: readonly Edge[]): Component[] {
  let groups = vertices.map((vertex) => [vertex]);
  for (const { from, to } of edges) {
    const joined = groups.filter((group) => group.some(({ id }) => id === from || id === to));
    if (joined.length > 1) groups = [...groups.filter((group) => !joined.includes(group)), joined.flat()];
  }
  return groups
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const starts = group.length < 4 ? 1 : Math.ceil(EFFORT / group.length);
      const tries = Array.from({ length: starts }, (_, start) => place(group, edges, start));
      return tries.reduce((best, next) => (clutter(next) < clutter(best) ? next : best));
    });
}
