// The command `learn`.
import { createInterface } from "node:readline";
import { chosen, questionLimit, ranged } from "../api/arguments/options.ts";
import { type Learned, learn, learned } from "../api/lessons/learn.ts";
import { lesson } from "../api/lessons/lesson.ts";
import { CovergramError } from "../formats/errors.ts";
import { type Command, usageError } from "./command.ts";
import type { Given } from "./flags.ts";
import { grammarFile, overrideOf, sampleFile } from "./input.ts";
import { programTeacher } from "./learn-json.ts";
import { askPerson } from "./learn-person.ts";
import { learnFromOracle } from "./oracle.ts";
import { counted, notice, printGrammar, printJson, progress } from "./output.ts";

function checkFlags(given: Given): void {
  if (given.oracle !== undefined) {
    const others = ["teacher", "depth", "learner", "width", "strict", "raw", "split", "layout"] as const;
    const other = others.find((flag) => given[flag] !== undefined);
    if (other) throw usageError(`--${other} does not go with --oracle.`);
    return;
  }
  if (given["time-limit"] !== undefined) throw usageError("--time-limit needs --oracle.");
  if (given.teacher === undefined && given.words === "-") {
    throw usageError("The answers come from standard input, so --words needs a file.");
  }
  if (given.teacher === undefined && given.depth !== undefined) {
    throw usageError("--depth is the length up to which --teacher compares, and needs that option.");
  }
  if (given["yes-no"] && given.words === undefined) {
    throw usageError("Yes/no questions need a start. Give a few words of the language with --words.");
  }
  const forPaper = (["width", "strict", "raw"] as const).find((flag) => given[flag] !== undefined);
  if (forPaper && given.learner !== "paper") throw usageError(`--${forPaper} needs --learner paper.`);
}

async function teach(given: Given): Promise<Omit<Learned, "notices">> {
  const sample = given.words === undefined ? undefined : await sampleFile(given.words, given);
  const options = {
    learner: given.learner === undefined ? undefined : chosen("learner", given.learner),
    words: sample && { accepted: sample.accepted, rejected: sample.rejected },
    yesNo: given["yes-no"],
    width: ranged("width", given.width),
    strict: given.strict,
    questions: questionLimit(given.questions),
    seed: ranged("seed", given.seed),
  };
  const { raw } = given;
  if (given.teacher !== undefined) {
    return learn(await grammarFile(given.teacher), {
      ...options,
      raw,
      depth: ranged("depth", given.depth),
      onProgress: ({ questions, grammar }) =>
        progress(`${counted(questions, "question")}, ${counted(grammar.rules.length, "rule")}`),
    });
  }
  const input = createInterface({ input: process.stdin });
  const lines = input[Symbol.asyncIterator]();
  const readLine = async (): Promise<string> => {
    const { done, value } = await lines.next();
    if (done) throw new CovergramError("no-result", "The answers ended before the questions did.");
    return value.trim();
  };
  try {
    if (given.json) return await learn(programTeacher(readLine), { ...options, raw });
    return await learned(
      await lesson(options, await askPerson(options, overrideOf(given).split, readLine), { raw }),
    );
  } finally {
    input.close();
    process.stdin.destroy();
  }
}

export const learnCommand: Command = {
  summary: "a grammar learned by asking you, a program or a hidden grammar",
  flags: [
    "teacher",
    "oracle",
    "depth",
    "learner",
    "words",
    "questions",
    "time-limit",
    "yes-no",
    "width",
    "strict",
    "raw",
    "split",
    "layout",
    "format",
  ],
  example: "--words words.txt --yes-no",
  async run(given) {
    checkFlags(given);
    if (given.oracle !== undefined) return learnFromOracle(given.oracle, given);
    const { grammar, raw = grammar, questions, reason, depth, notice: ending } = await teach(given);
    if (given.json) return printJson({ grammar: raw, questions, reason, depth });
    printGrammar(raw, given);
    notice(`${ending} ${counted(questions.member + questions.equivalent, "question")} in all.`);
  },
};
