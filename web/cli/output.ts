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

const itemsAtOnce = 1000;

/** As `JSON.stringify`, but a long list comes in pieces: as one string, a huge grammar takes half a gigabyte. */
function writeJson(given: unknown, write: (text: string) => void): void {
  const value = (given as { toJSON?: () => unknown } | undefined)?.toJSON?.() ?? given;
  if (Array.isArray(value) && value.length > itemsAtOnce) {
    for (let at = 0; at < value.length; at += itemsAtOnce)
      write((at === 0 ? "[" : ",") + JSON.stringify(value.slice(at, at + itemsAtOnce)).slice(1, -1));
    write("]");
  } else if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    write("{");
    for (const [at, [key, field]] of Object.entries(value)
      .filter(([, own]) => own !== undefined)
      .entries()) {
      write(`${at === 0 ? "" : ","}${JSON.stringify(key)}:`);
      writeJson(field, write);
    }
    write("}");
  } else {
    write(JSON.stringify(value));
  }
}

export function printJson(value: unknown): void {
  let waiting = "";
  writeJson(value, (text) => {
    waiting += text;
    if (waiting.length < 1 << 16) return;
    process.stdout.write(waiting);
    waiting = "";
  });
  print(waiting);
}

export const printGrammar = (grammar: GrammarData, { format }: Given): void =>
  print(writeGrammar(grammar, format as GrammarFormat | undefined));

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
