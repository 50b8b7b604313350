// Places a small graph's labelled vertices with d3-force, then packs its components into rows.
//
// The simulation runs to its end at once and starts from fixed positions, so a graph always looks the
// same and nothing moves on the screen. It is meant for a few dozen vertices.
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";

export type Edge = readonly [number, number];

export interface Point {
  x: number;
  y: number;
}

export interface GraphLayout {
  readonly points: readonly Point[];
  readonly width: number;
  readonly height: number;
}

interface Vertex extends Point {
  readonly id: number;
  readonly width: number;
}

const MARGIN = 22;
const TICKS = 200;

/** The vertices of each connected component, largest first. */
function components(count: number, edges: readonly Edge[]): number[][] {
  let groups = Array.from({ length: count }, (_, vertex) => [vertex]);
  for (const edge of edges) {
    const touched = groups.filter((group) => edge.some((end) => group.includes(end)));
    groups = [...groups.filter((group) => !touched.includes(group)), touched.flat()];
  }
  return groups.sort((a, b) => b.length - a.length);
}

/** Spreads one component out, with the corner of its box at the origin, and returns the box's size. */
function spread(vertices: Vertex[], edges: readonly Edge[]): Point {
  const ids = new Set(vertices.map(({ id }) => id));
  const links = edges.filter(([end]) => ids.has(end)).map(([source, target]) => ({ source, target }));
  const span = Math.max(...vertices.map(({ width }) => width)) + 30;
  const link = forceLink<Vertex, (typeof links)[number]>(links).id(({ id }) => id);
  forceSimulation(vertices)
    .force("link", link.distance(span))
    .force("charge", forceManyBody().strength(-4 * span))
    .force("collide", forceCollide<Vertex>(({ width }) => width / 2 + 10).iterations(2))
    .force("x", forceX().strength(0.04))
    .force("y", forceY().strength(0.12))
    .stop()
    .tick(TICKS);
  // Labels are wide and flat, so rows can stand closer than columns.
  for (const vertex of vertices) vertex.y *= 0.75;
  const left = Math.min(...vertices.map(({ x, width }) => x - width / 2)) - MARGIN / 2;
  const top = Math.min(...vertices.map(({ y }) => y)) - MARGIN;
  move(vertices, -left, -top);
  return {
    x: Math.max(...vertices.map(({ x, width }) => x + width / 2)) + MARGIN / 2,
    y: Math.max(...vertices.map(({ y }) => y)) + MARGIN,
  };
}

function move(points: readonly Point[], right: number, down: number): void {
  for (const point of points) {
    point.x += right;
    point.y += down;
  }
}

/** `widths` holds each vertex's label width. A row of components ends before it passes `room`. */
export function layOutGraph(widths: readonly number[], edges: readonly Edge[], room: number): GraphLayout {
  // d3 gives a vertex without a position its own starting place.
  const points = widths.map((width, id) => ({ id, width, x: Number.NaN, y: Number.NaN }));
  const corner = { x: 0, y: 0 };
  let width = 0;
  let height = 0;
  for (const group of components(points.length, edges)) {
    const vertices = points.filter(({ id }) => group.includes(id));
    const size = spread(vertices, edges);
    if (corner.x + size.x > Math.max(room, width)) Object.assign(corner, { x: 0, y: height });
    move(vertices, corner.x, corner.y);
    corner.x += size.x;
    width = Math.max(width, corner.x);
    height = Math.max(height, corner.y + size.y);
  }
  return { points, width, height };
}
