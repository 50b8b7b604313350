// JSON as a tree whose nodes know their place in the text. Comments and trailing commas are forgiven.
import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { CovergramError } from "./errors.ts";
import { errorAt, part, type Span } from "./source.ts";

export type { Node };

/** The text without the code fence and the comments that may stand around it. */
export function unfenced(whole: Span): Span {
  const opening = /^(?:[\s\ufeff]|\/\/.*|```\w*){0,1000}/.exec(whole.text)?.[0] ?? "";
  const inside = part(whole, opening.length);
  return inside.text.endsWith("```") ? part(inside, 0, inside.text.length - 3) : inside;
}

export const spanOf = (json: Span, node: Node, text = ""): Span => ({
  text,
  source: json.source,
  offset: json.offset + node.offset,
});

/** The tree, or the error that the caller throws if the text was meant as JSON. */
export function parseJson(json: Span): Node | CovergramError {
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(json.text, errors, { allowTrailingComma: true });
  } catch {
    // The parser recurses, so the stack is its limit.
    return errorAt(json, "syntax", "This JSON is nested too deeply.");
  }
  const [first] = errors;
  if (tree && !first) return tree;
  const cause = first
    ? printParseErrorCode(first.error)
        .replace(/\B[A-Z]/g, " $&")
        .toLowerCase()
    : "no value";
  const message = `This is not valid JSON: ${cause}. Check the commas, brackets and double quotes.`;
  return errorAt({ ...json, offset: json.offset + (first?.offset ?? 0) }, "syntax", message);
}

export function membersOf(node: Node): { name: string; key: Node; value: Node }[] {
  const properties = node.type === "object" ? (node.children ?? []) : [];
  return properties.flatMap(({ children: [key, value] = [] }) =>
    key && value ? [{ name: String(key.value), key, value }] : [],
  );
}

export const memberOf = (node: Node, name: string): Node | undefined =>
  membersOf(node).find((member) => member.name === name)?.value;

const python =
  /^(?:\w+ *= *)?(?=\[\s*[([{][\s()[\],]*'|\[\s*\([\s()[\],]*"|\{\s*'[^'\n]*'\s*:|[[{][^\n]*"[,:] (?:True|False)\b)/;
const inJson: Readonly<Record<string, string>> = { "(": "[", ")": "]", True: "true", False: "false" };

/** A value as Python prints it, with its tuples, quotes and truth values, spelled as JSON of the same length. */
export function fromPython(typed: Span): Span {
  const start = python.exec(typed.text.slice(0, 1000));
  if (!start) return typed;
  const value = part(typed, start[0].length);
  const text = value.text.replace(
    /"(?:[^"\\\n]|\\.){0,4000}"|'([^'"\n]*)'|[()]|True|False/g,
    (piece, inside) => (inside === undefined ? (inJson[piece] ?? piece) : `"${inside}"`),
  );
  return { ...value, text };
}
