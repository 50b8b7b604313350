// The limits of a grammar that a user gives.
import { checkLimit } from "../limits.ts";
import type { GrammarData } from "../values.ts";

export const terminalsOf = ({ rules }: GrammarData): Set<string> =>
  new Set(
    rules.flatMap(({ body }) => body.flatMap((symbol) => ("terminal" in symbol ? [symbol.terminal] : []))),
  );

export function withinLimits(grammar: GrammarData): GrammarData {
  checkLimit("rules", grammar.rules.length);
  checkLimit("symbols", terminalsOf(grammar).size);
  return grammar;
}
