// Spells the ants' events: words as symbols, and variables as V0, V1…, as in the paper.

import type { CoreAntsExcerpt, CoreAntsSplit, CoreAntsTrace, CoreRule } from "#core";
import type { Rule } from "../../formats/values.ts";
import type { Alphabet } from "../core/alphabet.ts";
import type { AntEvent, Excerpt, Split } from "./trace.ts";

const name = (variable: number): string => `V${variable}`;

export function spellAntEvent(event: CoreAntsTrace["events"][number], alphabet: Alphabet): AntEvent {
  const rule = (encoded: CoreRule): Rule => alphabet.decodeRule(encoded, name);
  const split = ({ left, right }: CoreAntsSplit): Split => ({
    left: alphabet.decode(left),
    right: alphabet.decode(right),
  });
  const excerpt = ({ words, count }: CoreAntsExcerpt): Excerpt => ({
    words: words.map((word) => alphabet.decode(word)),
    count,
  });
  switch (event.kind) {
    case "variable":
      return { ...event, variable: name(event.variable), language: excerpt(event.language) };
    case "graph":
      return {
        ...event,
        variable: event.variable === undefined ? undefined : name(event.variable),
        prefix: alphabet.decode(event.prefix),
        language: excerpt(event.language),
        vertices: event.vertices.map(split),
      };
    case "clique":
      return {
        ...event,
        seed: split(event.seed),
        left: excerpt(event.left),
        right: excerpt(event.right),
        newlyCovered: excerpt(event.newlyCovered),
      };
    case "rule":
      return { ...event, rule: rule(event.rule) };
    case "grammar":
      return { ...event, rules: event.rules.map(rule) };
    case "merge":
      return {
        ...event,
        into: name(event.into),
        from: name(event.from),
        intruder: event.intruder === undefined ? undefined : alphabet.decode(event.intruder),
        rules: event.rules.map(rule),
      };
  }
}
