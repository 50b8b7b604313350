// One rule as it stands in a sentence.

import { terminalsOf } from "../../formats/grammar/size.ts";
import type { GrammarData, GrammarSymbol, Rule } from "../../formats/values.ts";
import { writeWord } from "../../formats/word.ts";
import { variablesOf } from "../core/alphabet.ts";

const spelling = (symbol: GrammarSymbol): string =>
  "terminal" in symbol ? symbol.terminal : symbol.variable;

/** Its symbols are spaced if any symbol of the grammar needs that. */
export function writeRule({ head, body }: Rule, grammar: GrammarData): string {
  const symbols = body.map(spelling);
  return `${head} → ${writeWord(symbols, [...symbols, ...terminalsOf(grammar), ...variablesOf(grammar)])}`;
}
