// Reads the files that commands are given, and points at the place where one goes wrong.
import { createReadStream } from "node:fs";
import { CovergramError } from "../formats/errors.ts";
import { checkLimit } from "../formats/limits.ts";
import { readGrammar } from "../formats/read-grammar.ts";
import { readSample } from "../formats/read-sample.ts";
import type { Reading, ReadSample } from "../formats/reading.ts";
import { decodeText, lineEnd } from "../formats/source.ts";
import type { GrammarData } from "../formats/values.ts";
import { usageError } from "./command.ts";
import type { Given } from "./flags.ts";
import { notice } from "./output.ts";

const reasons: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder. Name a file in it.",
  EACCES: "You have no permission to read this file.",
};

const nameOf = (file: string): string => (file === "-" ? "standard input" : file);

/** Stops at the limit, so that a huge file or an endless pipe is refused at once. */
async function bytesOf(file: string): Promise<Uint8Array> {
  if (file === "-" && process.stdin.isTTY) notice("Reading standard input. End it with Ctrl-D.");
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      checkLimit("bytes", size);
    }
  } catch (error) {
    if (error instanceof CovergramError) throw error;
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw usageError(reasons[code] ?? message);
  }
  return Buffer.concat(chunks);
}

/** The error as compilers print it: file, line and column, then the line with a mark under the place. */
function located(error: CovergramError, file: string, text: string): CovergramError {
  const { code, message, position } = error;
  if (!position) return new CovergramError(code, `${nameOf(file)}: ${message}`);
  const from = Math.max(0, position.column - 40);
  const excerpt = (text.split(lineEnd)[position.line - 1] ?? "")
    .slice(from, from + 76)
    .replace(/\p{Cc}/gu, " ");
  const place = `${nameOf(file)}, line ${position.line}, column ${position.column}`;
  return new CovergramError(
    code,
    `${place}: ${message}\n  ${excerpt}\n  ${"^".padStart(position.column - from)}`,
  );
}

export async function read<Value>(file: string, reader: (text: string) => Value): Promise<Value> {
  let text = "";
  try {
    text = decodeText(await bytesOf(file));
    return reader(text);
  } catch (error) {
    throw error instanceof CovergramError ? located(error, file, text) : error;
  }
}

export const overrideOf = ({ split, layout }: Given): Partial<Reading> =>
  ({ split, layout }) as Partial<Reading>;

/** Prints the reader's notices. */
export async function sampleFile(file: string, given: Given): Promise<ReadSample & { text: string }> {
  const sample = await read(file, (text) => ({ ...readSample(text, overrideOf(given)), text }));
  for (const sentence of sample.notices) notice(sentence);
  return sample;
}

/** Prints the reader's notices. */
export async function grammarFile(file: string): Promise<GrammarData> {
  const { notices = [], ...grammar } = await read(file, readGrammar);
  for (const sentence of notices) notice(sentence);
  return grammar;
}
