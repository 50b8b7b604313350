// JFLAP's .jff files: each character is a symbol, capitals are variables, and the first rule's head starts.
import { parseXml, XmlElement, type XmlError } from "@rgrove/parse-xml";
import { errorAt, type Span } from "../source.ts";
import { characters, cited, normalized } from "../symbols.ts";
import type { GrammarData, Rule } from "../values.ts";
import { neverDefined } from "./slips.ts";

function rootOf(xml: Span): XmlElement {
  try {
    return parseXml(xml.text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    // Anything else is the stack's end, since the parser recurses.
    const { pos = 0, message } = error as Partial<XmlError> & Error;
    const cause =
      error instanceof RangeError ? "It is nested too deeply" : message.replace(/ \(line .*/s, "");
    throw errorAt(
      { ...xml, offset: xml.offset + pos },
      "syntax",
      `This is not valid XML. ${cause}. Save it from JFLAP again.`,
    );
  }
}

const childrenOf = (parent: XmlElement, name: string): XmlElement[] =>
  parent.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name);

const isJflapVariable = (symbol: string): boolean => /^\p{Uppercase}$/u.test(symbol);

export function readJflap(xml: Span): GrammarData {
  const root = rootOf(xml);
  const field = (parent: XmlElement, name: string): Span => {
    const [element] = childrenOf(parent, name);
    return {
      text: normalized(element?.text ?? ""),
      source: xml.source,
      offset: xml.offset + (element ?? parent).start,
    };
  };
  if ("type" in root.attributes) {
    const message =
      "This file was saved by JFLAP 8, whose format is not read. Save it from JFLAP 7, or type its rules.";
    throw errorAt(xml, "syntax", message);
  }
  const type = field(root, "type");
  if (type.text.trim() !== "grammar") {
    const message = `This file's type is ${cited(type.text)}, not “grammar”. In JFLAP, convert it to a grammar and save that.`;
    throw errorAt(type, "syntax", message);
  }
  const productions = childrenOf(root, "production").map(
    (rule) => [field(rule, "left"), field(rule, "right")] as const,
  );
  const [wide] = productions.find(([left]) => !isJflapVariable(left.text.trim())) ?? [];
  if (wide) {
    const message = `This JFLAP grammar is unrestricted, not context-free: the left side ${cited(wide.text)} is not one variable.`;
    throw errorAt(wide, "syntax", message);
  }
  const heads = new Set(productions.map(([left]) => left.text.trim()));

  const rules = productions.map(([left, right]): Rule => {
    const head = left.text.trim();
    const symbols = /^[λε]$/.test(right.text) ? [] : characters(right.text);
    const unknown = symbols.find((symbol) => isJflapVariable(symbol) && !heads.has(symbol));
    if (unknown) throw neverDefined({ ...right, text: unknown }, "");
    return {
      head,
      body: symbols.map((symbol) => (heads.has(symbol) ? { variable: symbol } : { terminal: symbol })),
    };
  });
  if (!rules[0]) throw errorAt(xml, "empty", "This JFLAP file has no rules.");
  return { start: rules[0].head, rules };
}
