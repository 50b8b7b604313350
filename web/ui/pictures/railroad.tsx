// A railroad diagram for each variable: one track per rule, terminals round and variables square.
//
// The railroad-diagrams package lays out the tracks. Its own output goes through innerHTML, so only its
// geometry is taken, and the labels are set here as text.
import type { JSX } from "preact";
import { Choice, ComplexDiagram, Sequence, type Shape, Skip, Terminal } from "railroad-diagrams";
import type { Choice as Alternative } from "../../formats/classes.ts";
import type { GrammarSymbol } from "../../formats/values.ts";
import { count } from "../base/text.ts";
import { spell } from "../base/word.tsx";
import { box, type Label, Lettering, label, line } from "./ink.tsx";
import type { Drawing } from "./picture.tsx";

type Body = readonly GrammarSymbol[];

const HEADING = 30;
const RULES_DESCRIBED = 20;
const LONGEST_RUN = 20;

const nameOf = (symbol: GrammarSymbol): string => ("terminal" in symbol ? symbol.terminal : symbol.variable);

function describe(head: string, bodies: readonly Body[]): string {
  const listed = bodies.slice(0, RULES_DESCRIBED).map((body) => spell(body.map(nameOf), true));
  if (bodies.length > listed.length) listed.push(count(bodies.length - listed.length, "more rule"));
  return `${head} is ${listed.join(", or ")}`;
}

/** Where terminals are characters, a run of them shares a box. */
function stops(body: Body, spaced: boolean): GrammarSymbol[] {
  const joined: GrammarSymbol[] = [];
  for (const symbol of body) {
    const last = joined.at(-1);
    if (!("terminal" in symbol)) joined.push(symbol);
    else if (spaced || !last || !("terminal" in last) || last.terminal.length >= LONGEST_RUN)
      joined.push({ terminal: spell([symbol.terminal], spaced) });
    else joined.splice(-1, 1, { terminal: last.terminal + spell([symbol.terminal], spaced) });
  }
  return joined;
}

function diagram(head: string, bodies: readonly Body[]): Drawing {
  const stations = new Map<Shape, Label>();
  const station = (symbol: GrammarSymbol): Shape => {
    const name = label("terminal" in symbol ? "terminal" : "variable", nameOf(symbol));
    const shape = Object.assign(Terminal(name.text), { width: name.width + 18 });
    stations.set(shape, name);
    return shape;
  };
  const tracks = bodies.map((body) => (body.length > 0 ? Sequence(...body.map(station)) : Skip()));
  const root = ComplexDiagram(Choice(0, ...tracks)).format(HEADING, 4, 12, 4);

  const rails: string[] = [];
  const boxes: JSX.Element[] = [];
  const collect = (shape: Shape, name: Label | undefined): void => {
    const { tagName, attrs, children } = shape;
    if (tagName === "path") rails.push(String(attrs.d));
    if (tagName === "rect" && name) {
      const { x = 0, y = 0, width = 0, height = 0 } = attrs;
      boxes.push(
        <rect
          {...box}
          x={x}
          y={y - 1}
          width={width}
          height={height + 2}
          rx={name.face === "terminal" ? 12 : 0}
        />,
        <Lettering label={name} x={x + width / 2} y={y + height / 2} />,
      );
    }
    if (typeof children !== "string") for (const child of children) collect(child, stations.get(shape));
  };
  collect(root, undefined);

  const heading = label("variable", head);
  return {
    width: Math.max(root.attrs.width ?? 0, heading.width + 8),
    height: root.attrs.height ?? 0,
    description: describe(head, bodies),
    content: [
      <Lettering label={heading} x={3 + heading.width / 2} y={HEADING / 2 - 2} />,
      <path {...line} d={rails.join("")} />,
      boxes,
    ],
  };
}

/** A run of digits or letters is one track. */
export function railroads(choices: readonly Alternative[], spaced: boolean): Drawing[] {
  const bodies = new Map<string, Body[]>(choices.map(({ rule }) => [rule.head, []]));
  for (const { rule, run } of choices) {
    bodies.get(rule.head)?.push(run ? [{ terminal: `${run.from} … ${run.to}` }] : stops(rule.body, spaced));
  }
  return [...bodies].map(([head, alternatives]) => diagram(head, alternatives));
}
