// Random grammars with the symbols and names that notations stumble over.
import fc from "fast-check";

const awkward = [
  ..."ab01idxu<>&\\$|'\"`#%_{}[]()^~.,;:=-+*?/ \t\nSAελΛ→∅…’“é👍",
  ...[
    "id",
    "ab",
    "if",
    "eps",
    "epsilon",
    "lambda",
    "empty",
    "...",
    "->",
    "::=",
    "//",
    "/*",
    "\\\\",
    "\\to",
    "\\mid",
  ],
  ...[
    "aSb",
    "S'",
    "NP",
    "Sam",
    "<S>",
    "</b>",
    "&amp;",
    "a b",
    " a",
    "\\x41",
    "\\u0041",
    "\\n",
    "%start",
    "''",
    "👍🏽",
  ],
];

export const terminal = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...awkward) },
  fc.array(fc.constantFrom(...awkward), { minLength: 2, maxLength: 3 }).map((parts) => parts.join("")),
);

export const plainNames = ["S", "A", "B", "A1", "Expr", "NP"];
export const awkwardNames = [
  ...plainNames,
  "E'",
  "a",
  "eps",
  "ε",
  "1",
  "my list",
  "a-'b",
  "x>y",
  "<b>",
  "S₁",
  "→",
  "\n",
  "start",
  "empty",
];

export function grammars(names, terminals = terminal) {
  const parts = fc.tuple(
    fc.uniqueArray(fc.constantFrom(...names), { minLength: 1, maxLength: 4 }),
    fc.array(terminals, { minLength: 1, maxLength: 4 }),
  );
  return parts.chain(([variables, symbols]) => {
    const symbol = fc.constantFrom(
      ...symbols.map((text) => ({ terminal: text })),
      ...variables.map((variable) => ({ variable })),
    );
    const bodies = fc.array(fc.array(symbol, { maxLength: 4 }), { minLength: 1, maxLength: 3 });
    return fc.tuple(...variables.map(() => bodies)).map((all) => ({
      start: variables[0],
      rules: variables.flatMap((head, at) => all[at].map((body) => ({ head, body }))),
    }));
  });
}

/** The same for any two grammars that differ only in the names of their variables. */
export function shapeOf({ start, rules }) {
  const heads = [...new Set([start, ...rules.map(({ head }) => head)])];
  return rules.map(({ head, body }) => [
    heads.indexOf(head),
    ...body.map((s) => s.terminal ?? heads.indexOf(s.variable)),
  ]);
}
