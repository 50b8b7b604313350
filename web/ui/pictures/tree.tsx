// A derivation tree, with its terminals on one line so that the word can be read off the bottom.
//
// d3-hierarchy places the columns. A large tree is drawn from the root down as far as a budget allows,
// and each subtree beyond it becomes a triangle over its stretch of the word, as in a textbook.
import { cluster, type HierarchyNode, hierarchy } from "d3-hierarchy";
import type { JSX } from "preact";
import type { GrammarSymbol, Word } from "../../formats/values.ts";
import { spell } from "../base/word.tsx";
import { box, type Label, Lettering, label, line } from "./ink.tsx";
import type { Drawing } from "./picture.tsx";

const MOST_NODES = 120;
const MOST_LEVELS = 14;
/** How much of its stretch stands under a triangle. */
const FOLDED_LETTERS = 8;
const FOLDED_TOKENS = 3;
const LEVEL = 46;
const MARGIN = 20;
/** Lines stop this far from the centre of a label. */
const CLEARANCE = 13;

/** What a parse tree and a tree of LA have in common. They list their nodes in preorder. */
type TreeNode = GrammarSymbol & {
  readonly from: number;
  readonly to: number;
  readonly children: readonly number[];
};

export interface TreeOptions {
  readonly description: string;
  readonly word: Word;
  readonly spaced: boolean;
  /** A class for a node, and a sign to set beside it. */
  readonly mark?: (position: number) => { readonly kind: string; readonly sign?: string } | undefined;
  /** A class for the line from a node up to its parent. */
  readonly stressed?: (position: number) => string | undefined;
}

interface Shape {
  /** Absent for the ε under a variable, and for the base of a triangle. */
  readonly position?: number;
  readonly name: Label;
  readonly folded?: boolean;
  readonly children: Shape[];
}

function outline(nodes: readonly TreeNode[], { word, spaced }: TreeOptions): Shape {
  const shapeOf = (position: number): Shape => {
    const node = nodes[position] as TreeNode;
    const name = "terminal" in node ? label("terminal", node.terminal) : label("variable", node.variable);
    return { position, name, children: [] };
  };
  const root = shapeOf(0);
  const queue = [{ shape: root, level: 0 }];
  for (const { shape, level } of queue) {
    const node = nodes[shape.position ?? 0] as TreeNode;
    if ("terminal" in node) continue;
    const fits = queue.length + node.children.length <= MOST_NODES && level < MOST_LEVELS;
    if (fits && node.children.length > 0) {
      shape.children.push(...node.children.map(shapeOf));
      queue.push(...shape.children.map((child) => ({ shape: child, level: level + 1 })));
    } else {
      const end = Math.min(node.to, node.from + (spaced ? FOLDED_TOKENS : FOLDED_LETTERS));
      const name = label("terminal", spell(word.slice(node.from, end), spaced) + (end < node.to ? "…" : ""));
      shape.children.push({ name, folded: node.children.length > 0, children: [] });
    }
  }
  return root;
}

export function tree(nodes: readonly TreeNode[], options: TreeOptions): Drawing {
  const { description, mark, stressed } = options;
  // A column is as wide as the widest label that stands straight above it.
  const span = (node: HierarchyNode<Shape>): number =>
    Math.max(node.data.name.width, node.parent?.children?.length === 1 ? span(node.parent) : 0);
  const root = cluster<Shape>()
    .nodeSize([1, 1])
    .separation((a, b) => (span(a) + span(b)) / 2 + (mark ? 36 : 22))(hierarchy(outline(nodes, options)));
  const all = root.descendants();
  const left = Math.min(...all.map(({ x, data }) => x - data.name.width / 2)) - MARGIN;
  const right = Math.max(...all.map(({ x, data }) => x + data.name.width / 2)) + MARGIN;
  const bottom = MARGIN + root.height * LEVEL;

  const parts = all.map(({ x: column, depth, data, parent, children }): JSX.Element => {
    const { position, name, folded } = data;
    const x = column - left;
    const top = MARGIN + depth * LEVEL;
    const y = children ? top : bottom;
    const start = parent && `M${parent.x - left} ${top - LEVEL + CLEARANCE}`;
    const rest = folded
      ? `L${x - name.width / 2} ${y - CLEARANCE}h${name.width}z`
      : `L${x} ${top - CLEARANCE}V${y - CLEARANCE}`;
    const marked = position === undefined ? undefined : mark?.(position);
    const half = name.width / 2 + 7;
    return (
      <g class={marked?.kind}>
        {start && (
          <g class={position === undefined ? undefined : stressed?.(position)}>
            <path {...line} d={start + rest} />
          </g>
        )}
        {marked && <rect {...box} x={x - half} y={y - 13} width={2 * half} height={26} rx={6} />}
        <Lettering label={name} x={x} y={y} />
        {marked?.sign && (
          <text class="ink-sign" x={x + half + 2} y={y + 4}>
            {marked.sign}
          </text>
        )}
      </g>
    );
  });
  return { width: right - left, height: bottom + MARGIN, description, content: parts };
}
