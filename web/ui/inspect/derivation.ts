// A tree in words: its leftmost derivation.
import type { GrammarSymbol } from "../../formats/values.ts";
import type { TreeNode } from "../../worker/trees.ts";

/** The first sentential forms, from the start variable on, and how many steps there are in all. */
export function leftmostDerivation(
  nodes: readonly TreeNode[],
  most: number,
): { forms: GrammarSymbol[][]; steps: number } {
  // Preorder is the order in which a leftmost derivation rewrites the variables.
  const rewritten = [...nodes.entries()].filter(([, node]) => "variable" in node);
  const forms = [[0]];
  for (const [position, { children }] of rewritten.slice(0, most)) {
    const form = forms.at(-1) ?? [];
    forms.push(form.flatMap((other) => (other === position ? children : other)));
  }
  return { forms: forms.map((form) => form.map((at) => nodes[at] as TreeNode)), steps: rewritten.length };
}
