// A grammar in the JSON of the API, alone or inside a result of the command line.

import { memberOf, type Node, parseJson, spanOf } from "../json.ts";
import { errorAt, type Span } from "../source.ts";
import { normalized } from "../symbols.ts";
import type { GrammarData, GrammarSymbol } from "../values.ts";

const example = '{"start": "S", "rules": [{"head": "S", "body": [{"terminal": "a"}, {"variable": "S"}]}]}';

export function readJsonGrammar(json: Span): GrammarData {
  const whole = parseJson(json);
  if (whole instanceof Error) throw whole;
  const root = memberOf(whole, "grammar") ?? whole;

  const lacks = (node: Node, what: string): Error =>
    errorAt(spanOf(json, node), "syntax", `This needs ${what}. A grammar looks like ${example}.`);
  const name = (node: Node, member: string): string => {
    const value: unknown = memberOf(node, member)?.value;
    if (typeof value === "string" && normalized(value) !== "") return normalized(value);
    throw lacks(node, `a "${member}" that is a string`);
  };
  const list = (node: Node, member: string): Node[] => {
    const value = memberOf(node, member);
    if (value?.type === "array") return value.children ?? [];
    throw lacks(node, `an array "${member}"`);
  };
  const symbol = (node: Node): GrammarSymbol =>
    memberOf(node, "variable") ? { variable: name(node, "variable") } : { terminal: name(node, "terminal") };

  const rules = list(root, "rules").map((rule) => ({
    head: name(rule, "head"),
    body: list(rule, "body").map(symbol),
  }));
  return { start: rules[0] && !memberOf(root, "start") ? rules[0].head : name(root, "start"), rules };
}
