// `learn --oracle`: learns a format from example files and a command that tells which words belong to it.
import { readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { questionLimit, ranged, wholeNumber } from "../api/arguments/options.ts";
import { unlessStopped } from "../api/core/run.ts";
import type { Grammar } from "../api/grammars/grammar.ts";
import { learn } from "../api/lessons/learn.ts";
import { CovergramError } from "../formats/errors.ts";
import { checkLimit, limits } from "../formats/limits.ts";
import { characters, cited } from "../formats/symbols.ts";
import { usageError } from "./command.ts";
import { flags, type Given } from "./flags.ts";
import { read } from "./input.ts";
import { OracleCommand } from "./oracle-command.ts";
import { counted, notice, printGrammar, printJson, progress } from "./output.ts";

const usualQuestions = 50_000;
const mostTests = 100;
/** A word that takes too long counts as rejected, until there have been so many. */
const mostTimeouts = 5;
/** How a shell, and then the system, say that a command cannot be run. */
const unstartable: readonly (number | string)[] = [126, 127, "ENOENT", "EACCES", "ENOEXEC"];

interface Example {
  readonly text: string;
  /** Where it stands, for messages. */
  readonly source: string;
}

/** Nothing is trimmed or unquoted, since the command must see each word as it is. */
async function examplesIn(path: string): Promise<{ examples: Example[]; extension: string }> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const lines = await read(path, (text) => text.split(/\r?\n/));
    const examples = lines.map((text, at) => ({ text, source: `line ${at + 1} of ${path}` }));
    return { examples: examples.filter(({ text }) => text !== ""), extension: "" };
  }
  const files = readdirSync(path)
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => join(path, name))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
  checkLimit("words", files.length);
  const examples: Example[] = [];
  for (const source of files) examples.push({ text: await read(source, (text) => text), source });
  return { examples, extension: extname(files[0] ?? "") };
}

function wordOf({ text, source }: Example): string[] {
  const word = characters(text, limits.wordLength);
  if (word.length <= limits.wordLength) return word;
  const message = `The example in ${source} has more than ${limits.wordLength} characters. Use short examples.`;
  throw new CovergramError("limit", message);
}

/** The command must accept every example, and reject some nonsense. */
async function checkCommand(
  oracle: OracleCommand,
  examples: readonly Example[],
  seconds: number,
): Promise<void> {
  const asked = examples.map((example) => ({ ...example, verdict: oracle.ask(example.text) }));
  for (const { text, source, verdict } of asked) {
    const { accepted, ending, timedOut, complaint } = await verdict;
    if (accepted) continue;
    const said = complaint.trim() === "" ? "" : `\nIt said: ${complaint.trim()}`;
    if (timedOut) {
      throw usageError(
        `The command did not answer within ${counted(seconds, "second")} for the example in ${source}. ` +
          "It must read the file that is its last argument, and end. If it is only slow, raise --time-limit.",
      );
    }
    if (unstartable.includes(ending)) {
      throw usageError(`The command was not found or cannot be run (${ending}). Check --oracle.${said}`);
    }
    throw usageError(
      `The command rejects the example ${cited(JSON.stringify(text).slice(1, -1))} in ${source}: it ended with ${ending}, ` +
        `and yes is exit status 0. Each line of a file is one word, and so is each file of a folder.${said}`,
    );
  }
  const { text = "" } = examples.at(-1) ?? {};
  for (const nonsense of [
    "",
    `)]}>"'\\${text}`,
    `${text}\n\u0001([{<`,
    `~ ${[...text].reverse().join("")} \``,
  ]) {
    if (!(await oracle.ask(nonsense)).accepted) return;
  }
  throw usageError(
    "The command accepts everything, even nonsense. It must end with a status other than 0 to say no.",
  );
}

/** Random words of the grammar that the command has not seen. */
async function test(grammar: Grammar, oracle: OracleCommand, count: number, seed?: number) {
  const drawn = (await grammar.randomWords(2 * count, { seed })).map((word) => word.join(""));
  const fresh = drawn.filter((word) => !oracle.knows(word)).slice(0, count);
  const verdicts = await Promise.all(fresh.map((word) => oracle.ask(word)));
  return { words: fresh.length, accepted: verdicts.filter(({ accepted }) => accepted).length };
}

export async function learnFromOracle(command: string, given: Given): Promise<void> {
  if (command.trim() === "") throw usageError('--oracle needs a command, such as "python3 parse.py".');
  if (given.words === undefined)
    throw usageError("--oracle needs examples. Give a file or a folder with --words.");
  const most = questionLimit(given.questions) ?? usualQuestions;
  const seconds = wholeNumber("time limit", given["time-limit"] ?? flags["time-limit"].default, 1, 3600);
  const seed = ranged("seed", given.seed);
  const { examples, extension } = await examplesIn(given.words);
  if (examples.length === 0) throw new CovergramError("empty", `There are no examples in ${given.words}.`);
  const words = examples.map(wordOf);

  const oracle = new OracleCommand(command, seconds, extension);
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (): void => controller.abort();
  let best: Grammar | undefined;
  let timeouts = 0;

  async function member(word: readonly string[]): Promise<boolean> {
    const text = word.join("");
    const { accepted, timedOut } = await oracle.ask(text);
    if (timedOut)
      notice(
        `No answer within ${counted(seconds, "second")} for ${JSON.stringify(text)}. That counts as no.`,
      );
    if (timedOut && ++timeouts === mostTimeouts) stop();
    return accepted;
  }

  function report(
    grammar: Grammar,
    reason: string,
    ending: string,
    tested?: { words: number; accepted: number },
  ): void {
    const questions = { member: oracle.questions, equivalent: 0 };
    if (given.json) {
      printJson({ grammar, questions, reason, tested });
    } else {
      printGrammar(grammar, given);
      notice(`${ending} ${counted(oracle.questions, "question")} in all.`);
    }
  }

  async function teach(): Promise<void> {
    progress("Trying the command on the examples.");
    await checkCommand(oracle, examples, seconds);
    const tests = Math.max(0, Math.min(mostTests, Math.floor((most - oracle.questions) / 10)));
    const { grammar, reason } = await learn(
      { member },
      {
        learner: "program",
        words,
        questions: Math.max(0, most - oracle.questions - tests),
        seed,
        signal,
        onProgress({ grammar }) {
          best = grammar;
          progress(
            `${counted(oracle.questions, "question")}, ${counted(grammar.rules.length, "rule")}. Ctrl-C keeps them.`,
          );
        },
      },
    );
    best = grammar;
    const tested = await test(grammar, oracle, Math.min(tests, Math.ceil(oracle.questions / 10)), seed);
    const cut = reason === "limit" ? "The learner reached its limit, so the grammar may be incomplete. " : "";
    const ending =
      tested.words === 0
        ? "No new random words of this grammar were tried."
        : `The command accepted ${tested.accepted} of ${counted(tested.words, "new random word")} of this grammar.`;
    report(grammar, reason, cut + ending, tested);
  }

  process.once("SIGINT", stop).once("SIGTERM", stop);
  try {
    await unlessStopped(teach(), signal);
  } catch (error) {
    if (!signal.aborted) throw error;
    if (!best) throw new CovergramError("no-result", "Stopped before any grammar was found.");
    report(best, "stopped", "Stopped. This is the best grammar so far.");
    if (timeouts >= mostTimeouts) {
      throw new CovergramError(
        "no-result",
        `The command hung on ${timeouts} words. Mend it, or raise --time-limit.`,
      );
    }
  } finally {
    process.off("SIGINT", stop).off("SIGTERM", stop);
    oracle.close();
  }
}
