#!/usr/bin/env node
// The command line: picks the command, and turns any failure into a message and an exit status.
import { setFlagsFromString } from "node:v8";
import { version } from "../../package.json";
import { CovergramError } from "../formats/errors.ts";
import { checkCommand } from "./check.ts";
import { type Command, commandHelp, overview, readArguments, usageError } from "./command.ts";
import { learnCommand } from "./learn.ts";
import { linkCommand } from "./link.ts";
import { notice, print } from "./output.ts";
import { coverCommand, fitCommand } from "./synthesis.ts";
import { wordsCommand } from "./words.ts";

// Most runs end before V8 has warmed up. Compile the core as it loads, and not function by function in the
// middle of the search, and leave the optimiser to the loops that are really hot.
setFlagsFromString("--no-wasm-lazy-compilation --wasm-tiering-budget=100000000");

const commands = new Map<string, Command>([
  ["cover", coverCommand],
  ["fit", fitCommand],
  ["learn", learnCommand],
  ["words", wordsCommand],
  ["check", checkCommand],
  ["link", linkCommand],
]);

async function main(args: string[]): Promise<void> {
  const wantsHelp = args[0] === "help" || args.includes("--help") || args.includes("-h");
  const [name = "", ...rest] = args[0] === "help" ? args.slice(1) : args;
  const command = commands.get(name);
  if (name === "--version") return print(version);
  if (wantsHelp) return print(command ? commandHelp(name, command) : overview(commands));
  if (!command)
    throw usageError(
      `${name ? `There is no command “${name}”.` : "A command is needed."}\n\n${overview(commands)}`,
    );
  const { given, file, others } = readArguments(name, command, rest);
  await command.run(given, file, ...others);
}

function report(error: unknown): void {
  notice(`covergram: ${error instanceof Error ? error.message : error}`);
  process.exitCode = error instanceof CovergramError && error.code !== "no-result" ? 2 : 1;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` closes the pipe once it has enough.
  if (error.code !== "EPIPE") report(error);
  process.exit();
});
// With standard error closed there is nowhere to complain, and the result may still be wanted.
process.stderr.on("error", () => {});

main(process.argv.slice(2)).catch(report);
