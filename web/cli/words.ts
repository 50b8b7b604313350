// The command `words`.

import { ranged } from "../api/arguments/options.ts";
import { Grammar } from "../api/index.ts";
import { limits } from "../formats/limits.ts";
import { writeWord } from "../formats/word.ts";
import { type Command, usageError } from "./command.ts";
import type { Given } from "./flags.ts";
import { grammarFile } from "./input.ts";
import { counted, notice, print, printJson } from "./output.ts";

function countOf(given: Given, flag: "limit" | "random"): number | undefined {
  const typed = given[flag];
  if (typed === undefined || /^\d{1,9}$/.test(typed)) return typed === undefined ? undefined : Number(typed);
  throw usageError(`--${flag} must be a whole number, not “${typed}”.`);
}

/** Why there are no more than these, when more were wanted. */
async function shortfall(grammar: Grammar, found: number, depth?: number): Promise<string> {
  if (grammar.useless().empty) return "The grammar has no words.";
  const words = counted(found, "word");
  if (depth !== undefined) {
    return found === 0
      ? "The grammar has no words that short."
      : `Found only ${words} up to length ${depth}.`;
  }
  const longer = await grammar.words({ from: limits.wordLength + 1, limit: 1 });
  if (found > 0 && longer.length === 0) return `Found only ${words} in the grammar.`;
  return `Stopped after ${words}: the others are longer than the limit of ${limits.wordLength} symbols.`;
}

export const wordsCommand: Command = {
  summary: "a grammar's words, by length and then alphabetically, or at random",
  operand: "GRAMMAR_FILE",
  flags: ["depth", "limit", "random"],
  example: "grammar.txt --depth 8",
  async run(given, file) {
    const depth = ranged("depth", given.depth);
    const [limit, random] = [countOf(given, "limit"), countOf(given, "random")];
    if (limit !== undefined && random !== undefined) throw usageError("Give --limit or --random, not both.");
    if ((depth ?? limit ?? random) === undefined) {
      throw usageError(
        "words needs --depth N, the length of the longest words to list, or --limit N or --random N.",
      );
    }
    const grammar = await Grammar.from(await grammarFile(file));
    const words = await (random === undefined
      ? grammar.words({ depth, limit })
      : grammar.randomWords(random, { depth, seed: ranged("seed", given.seed) }));
    if (given.json) printJson({ words });
    else if (words.length > 0) print(words.map((word) => writeWord(word, grammar.terminals)).join("\n"));
    // Beside a depth, a limit is only an upper bound.
    const wanted = random ?? (depth === undefined ? limit : Math.min(limit ?? 1, 1)) ?? 0;
    if (words.length < wanted) notice(await shortfall(grammar, words.length, depth));
  },
};
