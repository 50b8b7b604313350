// Words in JSON: {"accepted": […], "rejected": […]}, a bare array, pairs or records with a label, or a record a line.
import { fromPython, memberOf, membersOf, type Node, parseJson, spanOf, unfenced } from "../json.ts";
import { errorAt, part, type Span } from "../source.ts";
import { normalized } from "../symbols.ts";
import type { Entry, Found, Job } from "./job.ts";
import { isLabel, isTerse, labelColumn, labelled, labelOfGroup, namesWords } from "./labels.ts";
import { linesOf } from "./lines.ts";

const example = '{"accepted": ["ab", ["a", "a", "b", "b"]], "rejected": ["ba"]}';

function entriesOf(json: Span, root: Node, job: Job): Entry[] | undefined {
  // The number 01 is not JSON, and 1.0 must not become 1, so a number is taken as it was written.
  const textOf = (node: Node): Span =>
    spanOf(
      json,
      node,
      node.type === "string" ? node.value : json.text.slice(node.offset, node.offset + node.length),
    );
  const lacks = (node: Node, what: string): never => {
    throw errorAt(textOf(node), "syntax", `This must be ${what}, as in ${example}.`);
  };
  const isText = ({ type }: Node): boolean => type === "string" || type === "number";
  const symbolOf = (node: Node): string =>
    (isText(node) && normalized(textOf(node).text)) || lacks(node, "a string, or an array of symbols");
  const wordOf = (node: Node): Omit<Entry, "accepted"> => {
    const symbols = isText(node)
      ? undefined
      : (node.type === "array" ? (node.children ?? []) : [node]).map(symbolOf);
    return { span: textOf(node), symbols, literal: true };
  };

  // `["ab", true]` and `[["a", "b"], 1]` are labelled words, but `[0, 1]` and `["id", "+"]` are words of two symbols.
  const isPair = ({ type, children: [word, label, more] = [] }: Node): boolean =>
    type !== "object" &&
    !!word &&
    !!label &&
    !more &&
    isLabel(textOf(label).text) &&
    (word.type !== label.type || !isTerse(textOf(label).text));
  const pairs = root.children?.every(isPair)
    ? root.children.map(({ children }) => children as [Node, Node])
    : [];
  if (pairs.length > 0)
    return labelled(
      pairs.map(([word, label]) => ({ ...wordOf(word), label: textOf(label) })),
      "",
      job,
    );

  function itemsOf(list: Node, accepted: boolean): Entry[] {
    const items =
      list.type === "array" || list.type === "null" ? (list.children ?? []) : lacks(list, "in an array");
    const keys = [...new Set(items.flatMap(membersOf).map(({ name }) => name))].slice(0, 100);
    if (keys.length === 0) return items.map((item) => ({ ...wordOf(item), accepted }));
    // Records are the rows of a table, with their keys for its header.
    const key = keys.find(namesWords) ?? "word";
    const words = items.map((item) =>
      wordOf(memberOf(item, key) ?? lacks(item, 'a record with a "word", or a word')),
    );
    const cells = (name: string): Span[] =>
      items.map((item) => textOf(memberOf(item, name) ?? { ...item, length: 0 }));
    const columns = keys.flatMap((name) =>
      name === key ? [] : { name, values: cells(name).map(({ text }) => text) },
    );
    const name = labelColumn(columns, textOf(list), job)?.name;
    if (name === undefined) return words.map((word) => ({ ...word, accepted }));
    return labelled(
      cells(name).map((label, at) => ({ ...(words[at] as Entry), label })),
      name,
      job,
    );
  }
  if (root.type !== "object") return itemsOf(root, true);
  const unused: Span[] = [];
  const lists = membersOf(root).flatMap(({ name, key, value }) => {
    const isList = value.type === "array" || /accept|reject/i.test(name);
    const accepted = isList ? (labelOfGroup(name) ?? (namesWords(name) || undefined)) : undefined;
    const inner = name === "sample" && value.type === "object" ? entriesOf(json, value, job) : undefined;
    if (/^labels$/i.test(name)) lacks(key, "“rejected”, with the rejected words");
    if (accepted === undefined && !inner) unused.push(textOf(key));
    return inner ? [inner] : accepted === undefined ? [] : [itemsOf(value, accepted)];
  });
  if (lists.length > 0) job.skip(unused, "neither “accepted” nor “rejected”");
  const isWord = !job.layout && membersOf(root).some(({ value }) => value.type !== "array");
  return lists.length > 0
    ? lists.flat()
    : isWord
      ? undefined
      : lacks(root, 'a sample, but has no "accepted" words');
}

/** `[[]]` and `{}` are JSON too, but more likely words of brackets. */
const startsAsJson =
  /^(?:\{\s*(?:\/\/.*\s*)?["'“]?\w+["'”]?\s*:\s*[[{]|\{\s*"[^"]*"\s*:|\[\s*(?:"|\{\s*"|\[[\s,[\]]*["\d]))/;

export function readJson(whole: Span, job: Job): Found | undefined {
  let json = fromPython(unfenced(whole));
  if (!job.layout && !startsAsJson.test(json.text.slice(0, 1000))) return undefined;
  job.skip(linesOf(part(whole, 0, json.offset)), "no part of the JSON");
  const first = parseJson(linesOf(json)[0] ?? json);
  if (
    !(first instanceof Error) &&
    membersOf(first).some(({ name, value }) => namesWords(name) && value.type === "string")
  ) {
    json = { ...json, text: `[${json.text.replace(/\}\s(?=\s*\{)/g, "},")}]`, offset: json.offset - 1 };
  }
  const root = parseJson(json);
  if (root instanceof Error) {
    // Several values are the words of a language of JSON texts, and a flat list with a slip in it is still a list.
    if (job.layout || !(/end of file/.test(root.message) || /^\[\s*"[^[\]{}]*\]$/.test(json.text)))
      throw root;
    return undefined;
  }
  const entries = entriesOf(json, root, job);
  if (!entries) job.say("This JSON was read as one word.", `To give a sample, write ${example}.`);
  return entries ? ["json", entries] : ["lines", [{ span: unfenced(whole), accepted: true, literal: true }]];
}
