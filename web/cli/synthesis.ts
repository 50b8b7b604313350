// The commands `cover` and `fit`.

import type { Word } from "../formats/values.ts";
import { writeWord } from "../formats/word.ts";
import type { Command } from "./command.ts";
import type { Given } from "./flags.ts";
import { sampleFile } from "./input.ts";
import { counted, notice, printGrammar, printJson } from "./output.ts";
import { type Found, search, type Task } from "./search.ts";

/** What was checked, and what the user may want to look into. */
function remarks({ grammar, sample, depth, omission, rivals = [] }: Found): string[] {
  const written = (word: Word): string => writeWord(word, grammar.terminals);
  const within = sample.accepted.filter((word) => depth === undefined || word.length <= depth).length;
  const promise =
    depth === undefined
      ? `Generates your ${counted(within, "word")}${sample.rejected.length > 0 ? ` and none of the ${sample.rejected.length} rejected` : ""}`
      : `Generates exactly your ${counted(within, "word")} up to length ${depth}`;
  const lines = [`${promise}: ${counted(grammar.rules.length, "rule")}, size ${grammar.size}.`];
  if (omission) {
    lines.push(
      `Did you leave out ${omission.words.map(written).join(", ")}? The size would then be ${omission.grammar.size}.`,
    );
  }
  const [rival] = rivals;
  if (rival) {
    const verdict = rival.accepts ? "generates" : "does not generate";
    lines.push(`Another grammar fits too. Unlike this one, it ${verdict} ${written(rival.word)}.`);
  }
  return lines;
}

async function run(task: Task, given: Given, file: string): Promise<void> {
  const sample = await sampleFile(file, given);
  if (task === "cover" && sample.rejected.length > 0) {
    notice("cover also rejects every short word that is not listed. If these are just examples, use fit.");
  }
  const found = await search(task, sample, given);
  if (given.json) return printJson({ ...found, reading: sample.reading });
  printGrammar(found.grammar, given);
  for (const line of remarks(found)) notice(line);
}

export const coverCommand: Command = {
  summary: "a grammar with exactly the file's words, up to their length",
  operand: "FILE",
  flags: ["method", "depth", "form", "lead", "effort", "split", "layout", "format"],
  example: "words.txt",
  run: (given, file) => run("cover", given, file),
};

export const fitCommand: Command = {
  summary: "a grammar with the accepted words and without the rejected ones",
  operand: "FILE",
  flags: ["form", "lead", "effort", "split", "layout", "format"],
  example: "labelled.csv",
  run: (given, file) => run("fit", given, file),
};
