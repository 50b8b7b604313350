// The command `words`.

import { ranged } from "../api/arguments/options.ts";
import { Grammar } from "../api/index.ts";
import { writeWord } from "../formats/word.ts";
import { type Command, usageError } from "./command.ts";
import { grammarFile } from "./input.ts";
import { notice, print, printJson } from "./output.ts";

export const wordsCommand: Command = {
  summary: "a grammar's words, by length and then alphabetically",
  operand: "GRAMMAR_FILE",
  flags: ["depth", "limit"],
  example: "grammar.txt --depth 8",
  async run(given, file) {
    const depth = ranged("depth", given.depth);
    if (depth === undefined && given.limit === undefined) {
      throw usageError("words needs --depth N, the length of the longest words to list.");
    }
    if (!/^\d{1,9}$/.test(given.limit ?? "0"))
      throw usageError(`--limit must be a whole number, not “${given.limit}”.`);
    const grammar = await Grammar.from(await grammarFile(file));
    const words = await grammar.words({
      depth,
      limit: given.limit === undefined ? undefined : Number(given.limit),
    });
    if (given.json) printJson({ words });
    else if (words.length > 0) print(words.map((word) => writeWord(word, grammar.terminals)).join("\n"));
    else notice("The grammar has no words that short.");
  },
};
