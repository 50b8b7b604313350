// The corpora of tests/data, with each language's grammar as data. In the files a capital is a variable.
import { readFileSync } from "node:fs";

const symbolOf = (letter) => (/[A-Z]/.test(letter) ? { variable: letter } : { terminal: letter });

const read = (name) =>
  JSON.parse(readFileSync(new URL(`data/${name}.json`, import.meta.url), "utf8")).map(
    ({ rules, ...entry }) => ({
      ...entry,
      grammar: rules && {
        start: "S",
        rules: rules.map(([head, body]) => ({ head, body: [...body].map(symbolOf) })),
      },
    }),
  );

export const corpus = read("languages");

/** A few words as a person would type them: of a language with a grammar, or of a format with test words. */
export const typedCorpus = read("typed");

export const typedWords = ({ typed }) => typed.map((word) => (word === "ε" ? [] : [...word]));
