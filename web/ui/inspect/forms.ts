// A tree in words: the sentential forms of its leftmost or rightmost derivation.
import type { FlatTree, TreeNode } from "../../api/grammars/values.ts";

export type Side = "leftmost" | "rightmost";

export interface Form {
  readonly symbols: readonly TreeNode[];
  /** The place of the variable that is rewritten next, or -1 once the form is a word. */
  readonly next: number;
}

/** The forms from the start variable on, through at most so many steps. */
export function sententialForms(nodes: FlatTree, side: Side, most: number): Form[] {
  const isVariable = (node: TreeNode): boolean => "variable" in node;
  const forms: Form[] = [];
  for (let symbols = nodes.slice(0, 1); ; ) {
    const next = side === "leftmost" ? symbols.findIndex(isVariable) : symbols.findLastIndex(isVariable);
    if (forms.push({ symbols, next }) > most || next < 0) return forms;
    symbols = symbols.flatMap((node, at) =>
      at === next ? node.children.map((child) => nodes[child] as TreeNode) : node,
    );
  }
}
