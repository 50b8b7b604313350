// What every export needs first: rules by head, the start variable's first, under names that the format allows.
import { shortened } from "../classes.ts";
import type { GrammarData, GrammarSymbol } from "../values.ts";

export type Body = readonly GrammarSymbol[];

/** Every variable, the start first, with its right sides. A variable may have none. */
export type Table = ReadonlyMap<string, readonly Body[]>;

export function tableOf({ start, rules }: GrammarData): Table {
  const table = new Map<string, Body[]>([[start, []]]);
  for (const { head, body } of rules) (table.get(head) ?? table.set(head, []).get(head))?.push(body);
  for (const { body } of rules) {
    for (const symbol of body)
      if ("variable" in symbol && !table.has(symbol.variable)) table.set(symbol.variable, []);
  }
  return table;
}

export function withNames(table: Table, names: ReadonlyMap<string, string>): Table {
  const rename = (name: string): string => names.get(name) ?? name;
  const bodyOf = (body: Body): Body =>
    body.map((symbol) => ("variable" in symbol ? { variable: rename(symbol.variable) } : symbol));
  return new Map([...table].map(([head, bodies]) => [rename(head), bodies.map(bodyOf)]));
}

/** Keeps each name that is allowed. Any other loses all but its ASCII letters and digits, and may gain a number. */
export function renamed(table: Table, allowed: (name: string) => boolean): Table {
  const taken = new Set([...table.keys()].filter(allowed));
  const names = new Map<string, string>();
  let number = 0;
  for (const name of [...table.keys()].filter((old) => !allowed(old))) {
    const plain =
      name
        .normalize("NFKD")
        .replace(/[^A-Za-z\d]/g, "")
        .replace(/^\d+/, "")
        .slice(0, 10) || "V";
    let candidate = plain;
    while (taken.has(candidate) || !allowed(candidate)) candidate = `${plain}${++number}`;
    taken.add(candidate);
    names.set(name, candidate);
  }
  return names.size === 0 ? table : withNames(table, names);
}

/** Most formats cannot say that a variable has no rules. A → A derives nothing either. */
export const withSelfLoops = (table: Table): Table =>
  new Map([...table].map(([head, bodies]) => [head, bodies.length > 0 ? bodies : [[{ variable: head }]]]));

export interface Style {
  readonly variable: (name: string) => string;
  readonly terminal: (symbol: string) => string;
  readonly between: string;
  readonly empty: string;
  /** What stands for the middle of a run, as in 0 | … | 9. Without it every rule is written. */
  readonly dots?: string;
  /** One line, from the head and the right sides as they are written. */
  readonly line: (head: string, bodies: readonly string[]) => string;
}

export function linesOf(table: Table, style: Style): string[] {
  const written = (body: Body): string =>
    body
      .map((symbol) =>
        "variable" in symbol ? style.variable(symbol.variable) : style.terminal(symbol.terminal),
      )
      .join(style.between);
  const { terminal, dots, empty } = style;
  return [...table].map(([head, bodies]) => {
    const rules = bodies.map((body) => ({ head, body }));
    const choices = dots ? shortened(rules) : rules.map((rule) => ({ rule, run: undefined }));
    return style.line(
      style.variable(head),
      choices.flatMap(({ rule, run }) =>
        run && dots ? [terminal(run.from), dots, terminal(run.to)] : written(rule.body) || empty,
      ),
    );
  });
}
