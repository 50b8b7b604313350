// Spells out the core's derivations as trees. A tree can be thousands of levels deep, so nothing here recurses.

import type { CoreAmbiguity, CoreTreeNode } from "#core";
import type { GrammarSymbol, ParseTree, Rule } from "../../formats/values.ts";
import type { Alphabet } from "../core/alphabet.ts";
import type { AmbiguousWord, FlatTree, TreeNode } from "./values.ts";

/** The core gives the inner nodes in preorder, with their spans. This adds the leaves and the links. */
export function flatTree(derivation: readonly CoreTreeNode[], rules: readonly Rule[]): FlatTree {
  const nodes: TreeNode[] = [];
  const waiting: { symbol?: GrammarSymbol; siblings: number[] }[] = [{ siblings: [] }];
  let steps = 0;
  let read = 0;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const children: number[] = [];
    next.siblings.push(nodes.length);
    if (next.symbol && "terminal" in next.symbol) {
      nodes.push({ terminal: next.symbol.terminal, from: read, to: ++read, children });
      continue;
    }
    const step = derivation[steps++] as CoreTreeNode;
    const { head, body } = rules[step.rule] as Rule;
    nodes.push({ variable: head, ...step, children });
    for (const symbol of body.toReversed()) waiting.push({ symbol, siblings: children });
  }
  return nodes;
}

/** Children come after their parent, so backwards they are ready first. */
export function nestedTree(nodes: FlatTree): ParseTree {
  const built = new Array<ParseTree>(nodes.length);
  for (let at = nodes.length - 1; at >= 0; at--) {
    const node = nodes[at] as TreeNode;
    const children = node.children.map((child) => built[child] as ParseTree);
    built[at] =
      "terminal" in node
        ? { terminal: node.terminal }
        : { variable: node.variable, rule: node.rule, children };
  }
  return built[0] as ParseTree;
}

export function ambiguousWord(
  { word, trees }: CoreAmbiguity,
  rules: readonly Rule[],
  alphabet: Alphabet,
): AmbiguousWord | undefined {
  if (word === undefined) return undefined;
  return { word: alphabet.decode(word), trees: trees.map((tree) => flatTree(tree, rules)) };
}
