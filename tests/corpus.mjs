// The corpus, with each language's grammar as data. In languages.json a capital is a variable.
import { readFileSync } from "node:fs";

const symbolOf = (letter) => (/[A-Z]/.test(letter) ? { variable: letter } : { terminal: letter });

export const corpus = JSON.parse(readFileSync(new URL("data/languages.json", import.meta.url), "utf8")).map(
  ({ rules, ...language }) => ({
    ...language,
    grammar: { start: "S", rules: rules.map(([head, body]) => ({ head, body: [...body].map(symbolOf) })) },
  }),
);
