// The commands `cover` and `fit`.

import { sizeOf } from "../api/grammars/limit.ts";
import { fit, type Grammar } from "../api/index.ts";
import { asksForCover, type Task } from "../api/links/task.ts";
import { shortened } from "../formats/classes.ts";
import type { Word } from "../formats/values.ts";
import { writeWord } from "../formats/word.ts";
import type { Command } from "./command.ts";
import type { Given } from "./flags.ts";
import { sampleFile } from "./input.ts";
import { counted, notice, printGrammar, printJson } from "./output.ts";
import { type Found, optionsOf, search } from "./search.ts";

/** A longer list was hardly typed as examples, and a second search on it would be felt. */
const mostExamples = 30;
/** A cover within this share of the list's size has found the pattern. */
const poorShare = 0.5;
const farSmallerShare = 2 / 3;

function promiseOf({ grammar, sample, depth, smallest }: Found): string {
  const within = sample.accepted.filter((word) => depth === undefined || word.length <= depth).length;
  const promise =
    depth === undefined
      ? `Generates your ${counted(within, "word")}${sample.rejected.length > 0 ? ` and none of the ${sample.rejected.length} rejected` : ""}`
      : `Generates exactly your ${counted(within, "word")} up to length ${depth}`;
  const proof = smallest && depth !== undefined ? " No smaller grammar of this form exists." : "";
  return `${promise}: ${counted(grammar.rules.length, "rule")}, size ${grammar.size}.${proof}`;
}

/** What the user may want to look into. */
function remarks({ grammar, sample, onlyLists, omission, suspects = [], rivals = [] }: Found): string[] {
  const alphabet = [...new Set([...grammar.terminals, ...sample.rejected.flat()])];
  const written = (word: Word): string => writeWord(word, alphabet);
  const lines = [];
  if (onlyLists) {
    lines.push(
      "No pattern was found: the grammar only lists your words. Add the shortest words, and some in which a part repeats or varies.",
    );
  }
  if (omission) {
    lines.push(
      `Did you leave out ${omission.words.map(written).join(", ")}? The size would then be ${omission.grammar.size}.`,
    );
  }
  for (const { word, accepted, grammar: without } of suspects) {
    const doubt = accepted ? "a slip" : "really wrong";
    lines.push(`Is ${written(word)} ${doubt}? Without it, the size would be ${without.size}.`);
  }
  const [rival] = rivals;
  if (rival) {
    const verdict = rival.accepts ? "generates" : "does not generate";
    lines.push(`Another grammar fits too. Unlike this one, it ${verdict} ${written(rival.word)}.`);
  }
  return lines;
}

/** As the grammar is printed, where a range such as `0 | … | 9` reads as one rule. */
const printedSize = ({ start, rules }: Grammar): number =>
  sizeOf({ start, rules: shortened(rules).map(({ rule }) => rule) });

/** The grammar of the same words as mere examples, if it is far smaller than their cover, or alone has a pattern. */
async function simplerFit(cover: Found, given: Given): Promise<Grammar | undefined> {
  const { grammar, sample } = cover;
  const { method, depth, form, lead, seed } = optionsOf(given);
  if (asksForCover({ method, depth }) || cover.stopped || sample.accepted.length > mostExamples)
    return undefined;
  const listSize = sample.accepted.reduce((sum, word) => sum + 1 + word.length, 0);
  if (grammar.size <= poorShare * listSize) return undefined;
  const fitted = await fit(sample, { form, lead, seed });
  const isFarSmaller = printedSize(fitted.grammar) <= farSmallerShare * printedSize(grammar);
  return !fitted.onlyLists && (isFarSmaller || cover.onlyLists) ? fitted.grammar : undefined;
}

async function run(task: Task, given: Given, file: string): Promise<void> {
  const sample = await sampleFile(file, given);
  const hasRejected = sample.rejected.length > 0;
  if (task === "cover" && hasRejected) {
    notice("cover also rejects every short word that is not listed. If these are just examples, use fit.");
  }
  const found = await search(task, sample, given);
  if (given.json) return printJson({ ...found, reading: sample.reading, notices: sample.notices });
  printGrammar(found.grammar, given);
  for (const line of [promiseOf(found), ...remarks(found)]) notice(line);
  const fitted = task === "cover" && !hasRejected && (await simplerFit(found, given));
  if (fitted) {
    const rules = String(fitted).replace(/^/gm, "  ");
    notice(`If these words are just examples, use fit. It finds a simpler grammar:\n${rules}`);
  }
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
