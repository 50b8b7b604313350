// A word's parse tree, or two of its trees side by side with the place where they part marked.
import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { FlatTree, TreeNode } from "../../api/grammars/values.ts";
import type { Word } from "../../formats/values.ts";
import { Spaced, spell } from "../base/word.tsx";
import { type Drawing, Pictures } from "./picture.tsx";
import { tree } from "./tree.tsx";

export interface Parsed {
  readonly word: Word;
  readonly trees: readonly FlatTree[];
}

const ruleOf = (node: TreeNode | undefined): number | false | undefined =>
  node && "rule" in node && node.rule;

export function drawTrees({ word, trees }: Parsed, spaced: boolean): Drawing[] {
  // Up to the first node that they rewrite by different rules, two trees in preorder are the same list.
  const parting = trees[1]?.findIndex((node, at) => ruleOf(node) !== ruleOf(trees[0]?.[at])) ?? -1;
  return trees.map((nodes, order) =>
    tree(nodes, {
      word,
      spaced,
      description: `${order === 0 ? "A" : "Another"} parse tree of ${spell(word, spaced)}`,
      stressed: (position) => (nodes[parting]?.children.includes(position) ? "parting" : undefined),
    }),
  );
}

export function ParseTrees({ word, trees }: Parsed): JSX.Element {
  const spaced = useContext(Spaced);
  const drawings = useMemo(() => drawTrees({ word, trees }, spaced), [trees[0], trees[1], spaced]);
  return (
    <div class="parse-trees">
      <Pictures name={trees.length > 1 ? "Parse trees" : "Parse tree"} drawings={drawings} />
    </div>
  );
}
