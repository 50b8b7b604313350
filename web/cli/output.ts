// Results go to standard output; notices and progress go to standard error.

import type { GrammarData } from "../formats/values.ts";
import { type GrammarFormat, writeGrammar } from "../formats/write-grammar.ts";
import type { Given } from "./flags.ts";

let showsProgress = false;

/** One line that is written over, for a terminal only. Without text it is cleared. */
export function progress(text = ""): void {
  if (!process.stderr.isTTY || (text === "" && !showsProgress)) return;
  process.stderr.write(`\r\x1b[K${text}`);
  showsProgress = text !== "";
}

export function print(text: string): void {
  progress();
  process.stdout.write(`${text}\n`);
}

export function notice(text: string): void {
  progress();
  process.stderr.write(`${text}\n`);
}

export const printJson = (value: unknown): void => print(JSON.stringify(value));

export const printGrammar = (grammar: GrammarData, { format }: Given): void =>
  print(writeGrammar(grammar, format as GrammarFormat | undefined));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
