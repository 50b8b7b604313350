// Derivation trees as flat lists. A tree can be thousands of levels deep, which postMessage cannot copy.
import type { ParseTree } from "../formats/values.ts";

export type TreeNode = {
  /** The node derives the word's symbols from `from` up to, but not including, `to`. */
  readonly from: number;
  readonly to: number;
  /** Positions in the list. */
  readonly children: readonly number[];
} & ({ readonly terminal: string } | { readonly variable: string; readonly rule: number });

/** The nodes in preorder. */
export function flatten(root: ParseTree): TreeNode[] {
  const nodes: (TreeNode & { to: number; children: number[] })[] = [];
  const waiting: { tree: ParseTree; siblings: number[] }[] = [{ tree: root, siblings: [] }];
  let from = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { tree, siblings } = next;
    const children: number[] = [];
    siblings.push(nodes.length);
    if ("terminal" in tree) {
      nodes.push({ terminal: tree.terminal, from, to: ++from, children });
    } else {
      nodes.push({ variable: tree.variable, rule: tree.rule, from, to: from, children });
      for (const child of tree.children.toReversed()) waiting.push({ tree: child, siblings: children });
    }
  }
  for (const node of nodes.toReversed()) node.to = nodes[node.children.at(-1) ?? -1]?.to ?? node.to;
  return nodes;
}
