// The limits of a grammar that a user gives.
import { checkLimit } from "../limits.ts";
import type { GrammarData } from "../values.ts";

export function terminalsOf({ rules }: GrammarData): string[] {
  const found = new Set<string>();
  for (const { body } of rules) {
    for (const symbol of body) if ("terminal" in symbol) found.add(symbol.terminal);
  }
  return [...found];
}

export function withinLimits(grammar: GrammarData): GrammarData {
  checkLimit("rules", grammar.rules.length);
  checkLimit("symbols", terminalsOf(grammar).length);
  return grammar;
}
