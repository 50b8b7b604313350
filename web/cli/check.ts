// The command `check`: marks answers against a solution. No answer, however bad, stops the others.

import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { check, checkRequirements } from "../api/grammars/check.ts";
import { formTitles } from "../api/grammars/forms.ts";
import { Grammar } from "../api/grammars/grammar.ts";
import { writeRule } from "../api/grammars/rule-text.ts";
import type { CheckOptions, Edit, Fault, Verdict } from "../api/grammars/values.ts";
import { CovergramError } from "../formats/errors.ts";
import { readGrammar } from "../formats/read-grammar.ts";
import { readRegex } from "../formats/read-regex.ts";
import type { GrammarData, Rule, Word } from "../formats/values.ts";
import { writeWord } from "../formats/word.ts";
import { type Command, usageError } from "./command.ts";
import { read } from "./input.ts";
import { counted, notice, print, printJson } from "./output.ts";

/** A folder stands for the files in it, but for hidden ones and the solution. */
async function answersIn(path: string, solution: string): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [path];
  const files = entries
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith("."))
    .map(({ name }) => join(path, name))
    .filter((file) => resolve(file) !== resolve(solution));
  if (files.length === 0) throw usageError(`The folder ${path} has no answers in it.`);
  return files.sort();
}

function editSentence({ rule, to }: Edit, answer: GrammarData): string {
  const from = rule === null ? undefined : writeRule(answer.rules[rule] as Rule, answer);
  if (!to) return `Remove ${from}`;
  return from ? `Change ${from} to ${writeRule(to, answer)}` : `Add ${writeRule(to, answer)}`;
}

function faultSentence({ rule, variable }: Fault, answer: GrammarData): string {
  const place = rule === null ? `the rules of ${variable}` : writeRule(answer.rules[rule] as Rule, answer);
  return `No repair was found. Look at ${place}`;
}

function report(verdict: Verdict, answer: Grammar, solution: Grammar): string[] {
  const { same, depth, sampled, missing, surplus, edits, fault } = verdict;
  const spelled = (word: Word): string => writeWord(word, [...solution.terminals, ...answer.terminals]);
  const longer = sampled.words > 0 ? `, and on ${counted(sampled.words, "longer word")}` : "";
  return [
    verdict.passed ? "right" : same ? "right words, but a requirement is not met" : "wrong",
    ...(same ? [`It agrees with the solution up to length ${depth}${longer}.`] : []),
    ...(missing ? [`It lacks ${spelled(missing)}`] : []),
    ...(surplus ? [`It should not generate ${spelled(surplus)}`] : []),
    ...verdict.unmet.map(({ message }) => message),
    ...edits.map((edit) => editSentence(edit, answer)),
    ...(fault && edits.length === 0 ? [faultSentence(fault, answer)] : []),
    ...answer.notices,
  ];
}

/** Prints the result, and tells whether the answer passed. */
async function mark(
  file: string,
  solution: Grammar,
  options: CheckOptions,
  json?: boolean,
): Promise<boolean> {
  const printLines = (lines: string[]): void => print(`${file}: ${lines.join("\n  ")}`);
  try {
    const data = await read(file, (text) => readGrammar(text, { alphabet: solution.terminals }));
    const answer = await Grammar.from(data);
    const verdict = await check(answer, solution, options);
    if (json) printJson({ file, ...verdict, notices: answer.notices });
    else printLines(report(verdict, answer, solution));
    return verdict.passed;
  } catch (error) {
    const { message } = error as Error;
    const code = error instanceof CovergramError ? error.code : "no-result";
    const unknown = { missing: null, surplus: null, repair: null };
    if (json) printJson({ file, passed: false, same: false, ...unknown, error: { code, message } });
    else printLines(["not marked", ...message.split("\n")]);
    return false;
  }
}

export const checkCommand: Command = {
  summary: "for each answer whether it has the solution's words, and if not, what is wrong",
  operand: "GRAMMAR_FILE...",
  flags: ["solution", "regex", "repair", "form", "unambiguous", "max-rules"],
  redefined: { form: { value: Object.keys(formTitles), help: "require this form" } },
  example: "answers/ --solution solution.txt --repair",
  async run(given, ...paths) {
    const solutionFile = given.solution;
    if (solutionFile === undefined) throw usageError("check needs --solution FILE, with the right grammar.");
    const { form, unambiguous, repair, "max-rules": maxRules } = given;
    const options = { ...checkRequirements({ form, unambiguous, maxRules }), repair };
    const solution = await Grammar.from(await read(solutionFile, given.regex ? readRegex : readGrammar));
    for (const sentence of solution.notices) notice(`${solutionFile}: ${sentence}`);
    if (solution.useless().empty) notice(`${solutionFile}: The solution has no words.`);

    const files = (await Promise.all(paths.map((path) => answersIn(path, solutionFile)))).flat();
    let passed = 0;
    for (const file of files) if (await mark(file, solution, options, given.json)) passed++;
    if (files.length > 1) notice(`${passed} of ${files.length} answers passed.`);
    if (passed < files.length) process.exitCode = 1;
  },
};
