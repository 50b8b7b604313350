// A parse tree for LaTeX's forest package.

import type { FlatTree, TreeNode } from "../../api/grammars/values.ts";
import { escapedForLatex } from "../../formats/grammar/latex.ts";
import { subscripted } from "../base/word.tsx";

/** Deeper levels are not indented further, so that the text grows only as the tree does. */
const DEEPEST_INDENT = 20;

/** Braces keep forest from taking a comma, a bracket or an equals sign for its own. */
function content(node: TreeNode): string {
  if ("terminal" in node) {
    return node.terminal.trim() ? `{\\texttt{${escapedForLatex(node.terminal)}}}` : "{\\textvisiblespace}";
  }
  const [stem, index] = subscripted(node.variable);
  const name = `{\\textit{${escapedForLatex(stem)}}${index ? `$_{${index}}$` : ""}}`;
  return node.children.length > 0 ? name : `${name} [$\\varepsilon$]`;
}

export function treeLatex(nodes: FlatTree): string {
  const depths = [0];
  nodes.forEach(({ children }, position) => {
    for (const child of children) depths[child] = (depths[position] as number) + 1;
  });
  const lines = nodes.map((node, position) => {
    const [depth = 0, next = 0] = [depths[position], depths[position + 1]];
    return `${"  ".repeat(Math.min(depth + 1, DEEPEST_INDENT))}[${content(node)}${"]".repeat(depth + 1 - next)}`;
  });
  return ["\\begin{forest}", ...lines, "\\end{forest}"].join("\n");
}
