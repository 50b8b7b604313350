// What a command is, how its arguments are read, and its help.
import { parseArgs } from "node:util";
import { CovergramError } from "../formats/errors.ts";
import { type Flag, type FlagName, flags, type Given } from "./flags.ts";

export interface Command {
  readonly summary: string;
  /** What to call the file that the command needs, if it needs one. With ... at its end, it takes several. */
  readonly operand?: string;
  /** Besides --seed, --json and --help. */
  readonly flags: readonly FlagName[];
  /** Flags that mean something else here than in other commands. */
  readonly redefined?: { readonly [Name in FlagName]?: Flag };
  readonly example: string;
  /** `file` is empty for a command without an operand. */
  run(given: Given, file: string, ...others: string[]): Promise<void>;
}

export const usageError = (message: string): CovergramError => new CovergramError("option", message);

const flagsOf = (command: Command): FlagName[] => [...command.flags, "seed", "json", "help"];

const flagOf = (command: Command, name: FlagName): Flag => command.redefined?.[name] ?? flags[name];

function flagValue(name: FlagName, { value }: Flag, typed: string | undefined): string | boolean {
  if (value === undefined) {
    if (typed === undefined) return true;
    throw usageError(`--${name} takes no value.`);
  }
  const expected = typeof value === "string" ? value : `one of ${value.join(", ")}`;
  if (typed === undefined || typed.startsWith("--"))
    throw usageError(`--${name} needs a value: ${expected}.`);
  if (typeof value === "string") return typed;
  if (value.includes(typed.toLowerCase())) return typed.toLowerCase();
  throw usageError(`--${name} must be ${expected}, not “${typed}”.`);
}

export function readArguments(
  name: string,
  command: Command,
  args: string[],
): { given: Given; file: string; others: string[] } {
  const known = flagsOf(command);
  const options = Object.fromEntries(
    known.map((flag) => [flag, { type: flagOf(command, flag).value ? "string" : "boolean" } as const]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const given: Record<string, string | boolean> = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const flag = known.find((candidate) => candidate === token.name);
    if (!flag) throw usageError(`${name} has no option ${token.rawName}. See covergram ${name} --help.`);
    given[flag] = flagValue(flag, flagOf(command, flag), token.value);
  }
  const [file = "", ...others] = command.operand ? positionals : ["", ...positionals];
  if (others.length > 0 && !command.operand?.endsWith("...")) {
    throw usageError(
      `“${others[0]}” is one argument too many. For example: covergram ${name} ${command.example}`,
    );
  }
  if (command.operand && file === "") {
    throw usageError(
      `${name} needs a file, or - for standard input. For example: covergram ${name} ${command.example}`,
    );
  }
  return { given, file, others };
}

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = 24;
  const row = ([left, right]: readonly [string, string]): string =>
    left.length < width ? `  ${left.padEnd(width)}${right}` : `  ${left}\n  ${"".padEnd(width)}${right}`;
  return rows.map(row).join("\n");
}

const callOf = (name: string, { operand }: Command): string => (operand ? `${name} ${operand}` : name);

export function commandHelp(name: string, command: Command): string {
  const rows = flagsOf(command).map((flag) => {
    const { help, value, default: usual } = flagOf(command, flag);
    const shown = value === undefined ? "" : ` ${typeof value === "string" ? value : value.join("|")}`;
    return [`--${flag}${shown}`, usual === undefined ? help : `${help} (default: ${usual})`] as const;
  });
  return [
    `Usage: covergram ${callOf(name, command)} [options]`,
    `Prints ${command.summary}. A file named - is standard input.`,
    `Options:\n${columns(rows)}`,
    `Example:\n  covergram ${name} ${command.example}`,
  ].join("\n\n");
}

export function overview(commands: ReadonlyMap<string, Command>): string {
  return [
    "Usage: covergram COMMAND [options]",
    "Finds a context-free grammar from sample words, or by asking questions, and marks grammars.",
    `Commands:\n${columns([...commands].map(([name, command]) => [callOf(name, command), command.summary]))}`,
    "covergram COMMAND --help lists a command's options, and covergram --version prints the version.\n" +
      "Exit status: 0 done, 1 no result or a wrong answer, 2 bad input or usage.",
  ].join("\n\n");
}
