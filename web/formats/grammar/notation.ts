// Reads a grammar written as rules: tokens, then statements, alternatives, and symbols.
import type { GrammarData } from "../values.ts";
import { alternativesOf } from "./alternatives.ts";
import { Names } from "./names.ts";
import { refuseSlips } from "./slips.ts";
import { spaceOut } from "./spacing.ts";
import { readStatements } from "./statements.ts";
import type { Token } from "./tokens.ts";

export function readNotation(lines: readonly Token[][]): GrammarData {
  const { statements, start } = readStatements(lines);
  const names = new Names(statements.map(({ head }) => head));
  const alternatives = spaceOut(alternativesOf(statements), names);
  refuseSlips(alternatives, names);
  return {
    start: start ?? (names.all[0] as string),
    rules: alternatives.map(({ head, runs }) => ({
      head: head.text,
      body: runs.map((run) => (names.has(run) ? { variable: run.text } : { terminal: run.text })),
    })),
  };
}
