// Words in JSON: {"accepted": […], "rejected": […]}, a bare array, records with a word and a label, or a record a line.
import { memberOf, membersOf, type Node, parseJson, spanOf, unfenced } from "../json.ts";
import { errorAt, part, type Span } from "../source.ts";
import { normalized } from "../symbols.ts";
import type { Entry, Found } from "./entry.ts";
import { labelAdvice, labelOfGroup, namesLabels, namesWords, readLabel } from "./labels.ts";
import { contentLines } from "./lines.ts";

const example = '{"accepted": ["ab", "aabb"], "rejected": ["ba"]}';

/** The number 01 is not JSON, and 1.0 must not become 1, so a number is taken as it was written. */
const textOf = (json: Span, node: Node): string =>
  node.type === "string" ? node.value : json.text.slice(node.offset, node.offset + node.length);

function wordOf(json: Span, node: Node, accepted: boolean): Entry {
  const isText = ({ type }: Node): boolean => type === "string" || type === "number";
  if (isText(node)) return { span: spanOf(json, node, textOf(json, node).trim()), accepted };
  const symbols = (node.type === "array" ? (node.children ?? []) : [node]).map((child) => {
    const symbol = isText(child) ? normalized(textOf(json, child)) : "";
    if (symbol !== "") return symbol;
    const message =
      'A word is a string such as "ab", or an array of symbols such as ["a", "b"]. The empty word is [].';
    throw errorAt(spanOf(json, child), "syntax", message);
  });
  return { span: spanOf(json, node), accepted, symbols };
}

function labelOf(json: Span, node: Node): boolean {
  const label = readLabel(textOf(json, node).trim());
  if (label === undefined) throw errorAt(spanOf(json, node), "syntax", `This is no label. ${labelAdvice}`);
  return label;
}

function itemOf(json: Span, node: Node, accepted: boolean): Entry {
  const [first, second, third] = node.children ?? [];
  if (node.type === "array" && first && second?.type === "boolean" && !third)
    return wordOf(json, first, second.value);
  if (node.type !== "object") return wordOf(json, node, accepted);
  const members = membersOf(node);
  const word = members.find(({ name }) => namesWords(name));
  const label = members.find((member) => member !== word && namesLabels(member.name));
  if (!word)
    throw errorAt(
      spanOf(json, node),
      "syntax",
      'This record has no "word". Write {"word": "ab", "label": true}.',
    );
  const inverted = label !== undefined && labelOfGroup(label.name) === false;
  return wordOf(json, word.value, label ? labelOf(json, label.value) !== inverted : accepted);
}

function entriesOf(json: Span, root: Node): { entries: Entry[]; notices: string[] } {
  const itemsOf = (list: Node, accepted: boolean): Entry[] => {
    if (list.type === "array") return (list.children ?? []).map((item) => itemOf(json, item, accepted));
    if (list.type === "null") return [];
    throw errorAt(spanOf(json, list), "syntax", `The words must be in an array, as in ${example}.`);
  };
  if (root.type === "array") return { entries: itemsOf(root, true), notices: [] };
  const sample = memberOf(root, "sample");
  if (sample?.type === "object") return entriesOf(json, sample);

  const members = membersOf(root);
  if (members.length > 0 && members.every(({ value }) => readLabel(textOf(json, value)) !== undefined)) {
    return { entries: members.map(({ key, value }) => wordOf(json, key, labelOf(json, value))), notices: [] };
  }
  const labelled = members.map((member) => ({
    ...member,
    accepted:
      labelOfGroup(member.name) ??
      (namesWords(member.name) && member.value.type === "array" ? true : undefined),
  }));
  if (labelled.every(({ accepted }) => accepted === undefined)) {
    throw errorAt(json, "syntax", `This JSON has no "accepted" words. Write it as ${example}.`);
  }
  return {
    entries: labelled.flatMap(({ value, accepted }) =>
      accepted === undefined ? [] : itemsOf(value, accepted),
    ),
    notices: labelled
      .filter(({ value, accepted }) => accepted === undefined && value.type === "array")
      .map(({ name }) => `The list “${name}” was skipped: it is called neither accepted nor rejected.`),
  };
}

function recordPerLine(lines: readonly Span[]): Found | undefined {
  const first = lines[0] && parseJson(lines[0]);
  if (!first || first instanceof Error || !membersOf(first).some(({ name }) => namesWords(name)))
    return undefined;
  const entries = lines.map((line) => {
    const record = parseJson(line.text.endsWith(",") ? part(line, 0, line.text.length - 1) : line);
    if (record instanceof Error) throw record;
    return itemOf(line, record, true);
  });
  return { layout: "json", entries, notices: [] };
}

/** `[[]]` and `{}` are JSON too, but more likely words of brackets. */
const startsAsJson =
  /^(?:\{\s*(?:\/\/.*\s*)?["'“]?\w+["'”]?\s*:\s*[[{]|\{\s*"[^"]*"\s*:|\[\s*(?:"|\{\s*"|\[[\s,[\]]*["\d]))/;

export function readJson(whole: Span, { insist }: { insist: boolean }): Found | undefined {
  const json = unfenced(whole);
  if (!insist && !startsAsJson.test(json.text.slice(0, 1000))) return undefined;
  const root = parseJson(json);
  if (!(root instanceof Error)) return { layout: "json", ...entriesOf(json, root) };

  const lines = contentLines(json);
  const [first, second] = lines;
  const isWhole = (line: Span | undefined): boolean =>
    line !== undefined && !(parseJson(line) instanceof Error);
  // Whole values, one to a line, are records, or else the words of a language of JSON texts.
  if (second && isWhole(first)) {
    const records = recordPerLine(lines);
    if (records || !insist) return records;
  }
  // A flat list with a slip in it is still a list.
  if (!insist && /^\[\s*"[^[\]{}]*\]$/.test(json.text)) return undefined;
  throw root;
}
