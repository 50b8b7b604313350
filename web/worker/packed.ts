// Grammars on their way to the page and back.
import { Grammar } from "../api/grammars/grammar.ts";
import type { GrammarData } from "../formats/values.ts";
import { rememberingLast } from "./job.ts";
import type { PackedGrammar } from "./sources.ts";

/** The size of grammar that the main thread receives in a few milliseconds. */
const EXCERPT_SIZE = 8000;

export function packGrammar({ start, rules }: GrammarData): PackedGrammar {
  const alphabet = new Set<string>();
  let size = 0;
  let fitting = 0;
  for (const { body } of rules) {
    size += 1 + body.length;
    if (size <= EXCERPT_SIZE) fitting++;
    for (const symbol of body) if ("terminal" in symbol) alphabet.add(symbol.terminal);
  }
  return {
    json: JSON.stringify({ start, rules }),
    excerpt: { start, rules: rules.slice(0, fitting) },
    rules: rules.length,
    size,
    alphabet: [...alphabet],
  };
}

export const grammarOf: (json: string) => Promise<Grammar> = rememberingLast((json: string) =>
  Grammar.from(JSON.parse(json)),
);
