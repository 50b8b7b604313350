// Trees with their derivations beside them, and the trees to take away.
import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { FlatTree, TreeNode } from "../../api/grammars/values.ts";
import { CopyField } from "../base/copy-field.tsx";
import { count } from "../base/text.ts";
import { Spaced, Symbols } from "../base/word.tsx";
import { drawTrees, type Parsed, ParseTrees } from "../pictures/parse-trees.tsx";
import { svgFile } from "../pictures/picture.tsx";
import { treeLatex } from "../pictures/tree-latex.ts";
import { useSetting } from "../state/hooks.ts";
import { type Form, type Side, sententialForms } from "./forms.ts";
import { SaveButton } from "./save-button.tsx";

const STEPS_SHOWN = 20;
/** A larger tree fits no sheet of paper, and LaTeX runs out of memory on it. */
const MOST_NODES_FOR_LATEX = 1000;

/** The variable that is rewritten next is underlined. */
function SententialForm({ symbols, next }: Form): JSX.Element {
  const gap = useContext(Spaced) && " ";
  if (next < 0) return <Symbols symbols={symbols} />;
  return (
    <span class="symbols">
      {next > 0 && [<Symbols symbols={symbols.slice(0, next)} />, gap]}
      <u>
        <Symbols symbols={symbols.slice(next, next + 1)} />
      </u>
      {next < symbols.length - 1 && [gap, <Symbols symbols={symbols.slice(next + 1)} />]}
    </span>
  );
}

function Derivation(props: { title: string; nodes: FlatTree; side: Side }): JSX.Element {
  const { title, nodes, side } = props;
  const forms = useMemo(() => sententialForms(nodes, side, STEPS_SHOWN), [nodes, side]);
  const steps = nodes.filter((node) => "variable" in node).length;
  return (
    <div>
      <p class="muted small">{title}</p>
      <p class="forms">
        {forms.map((form, step) => (
          <span>
            <span class="arrow">{step > 0 && " ⇒ "}</span>
            <SententialForm {...form} />
          </span>
        ))}
        {steps > STEPS_SHOWN && (
          <span class="muted small">… and {count(steps - STEPS_SHOWN, "more step")}</span>
        )}
      </p>
    </div>
  );
}

/** Where no rule has two variables there is never a choice, and so one derivation. */
const isLinear = (nodes: FlatTree): boolean =>
  nodes.every(
    ({ children }) => children.filter((child) => "variable" in (nodes[child] as TreeNode)).length < 2,
  );

/** One tree has its leftmost and rightmost derivations beside it. Two trees have a leftmost one each. */
function columnsOf([first = [], second]: Parsed["trees"]): Parameters<typeof Derivation>[0][] {
  const leftmost = (title: string, nodes = first) => ({ title, nodes, side: "leftmost" }) as const;
  if (second) return [leftmost("First tree, leftmost"), leftmost("Second tree, leftmost", second)];
  if (isLinear(first)) return [leftmost("Its derivation, both leftmost and rightmost")];
  return [
    leftmost("Leftmost derivation"),
    { title: "Rightmost derivation", nodes: first, side: "rightmost" },
  ];
}

export function Derivations(parsed: Parsed): JSX.Element {
  const { trees } = parsed;
  const spaced = useContext(Spaced);
  const [latex, setLatex] = useSetting<boolean>("latex", false);
  const printable = trees.every(({ length }) => length <= MOST_NODES_FOR_LATEX);
  const noun = trees.length > 1 ? "trees" : "tree";
  return (
    <>
      <div class="derivations">
        <ParseTrees {...parsed} />
        <div>
          {columnsOf(trees).map((column) => (
            <Derivation {...column} />
          ))}
        </div>
      </div>
      <div class="row takeaway">
        {printable && (
          <button type="button" class="quiet small" aria-expanded={latex} onClick={() => setLatex(!latex)}>
            The {noun} for LaTeX
          </button>
        )}
        <SaveButton file={`${noun}.svg`} text={() => svgFile(drawTrees(parsed, spaced))} />
      </div>
      {printable && latex && (
        <CopyField
          label="LaTeX, for a document that loads forest"
          text={trees.map(treeLatex).join("\n\\qquad\n")}
          rows={8}
        />
      )}
    </>
  );
}
