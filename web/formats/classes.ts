// A class is an ordinary variable with one rule for each symbol. Only its display is short: D → 0 | … | 9.
import type { Rule } from "./values.ts";

/** The orders that everyone knows, so that dots between two of their members need no explanation. */
export const series = ["0123456789", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Dots that stood for fewer than three symbols would save nothing. */
const shortestRun = 5;

/** One rule, or a run of rules such as D → 0, D → 1 and so on to D → 9. */
export interface Choice {
  /** The rule, or the first of the run. */
  readonly rule: Rule;
  /** The symbols at the two ends of a run. */
  readonly run?: { readonly from: string; readonly to: string };
  /** Where the rules stand in the grammar, in the order of their symbols. */
  readonly positions: readonly number[];
}

function onlyTerminal({ body: [first, second] }: Rule): string | undefined {
  return first && !second && "terminal" in first ? first.terminal : undefined;
}

/** The rules in their order, with each run gathered at the place of its first symbol. */
export function shortened(rules: readonly Rule[]): Choice[] {
  const singles = new Map<string, Map<string, number>>();
  rules.forEach((rule, position) => {
    const symbol = onlyTerminal(rule);
    if (symbol) singles.set(rule.head, (singles.get(rule.head) ?? new Map()).set(symbol, position));
  });

  const choices: (Choice | undefined)[] = rules.map((rule, position) => ({ rule, positions: [position] }));
  for (const places of singles.values()) {
    if (places.size < shortestRun) continue;
    const stretches = series.flatMap((all) =>
      all.replace(/./g, (symbol) => (places.has(symbol) ? symbol : " ")).split(" "),
    );
    for (const run of stretches.filter(({ length }) => length >= shortestRun)) {
      const positions = Array.from(run, (symbol) => places.get(symbol) as number);
      const first = positions[0] as number;
      for (const position of positions) choices[position] = undefined;
      choices[first] = {
        rule: rules[first] as Rule,
        run: { from: run.charAt(0), to: run.slice(-1) },
        positions,
      };
    }
  }
  return choices.filter((choice) => choice !== undefined);
}
