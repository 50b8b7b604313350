// The command line's options: the run's own from the API's table, and those for input and output.

import { choices, ranges } from "../api/arguments/options.ts";
import { layouts, splits } from "../formats/reading.ts";
import { grammarFormats } from "../formats/write-grammar.ts";

export interface Flag {
  readonly help: string;
  /** A list of choices, or what to call the value in the help. A switch has none. */
  readonly value?: string | readonly string[];
  readonly default?: string | number;
}

const choice = (name: keyof typeof choices): Flag => {
  const { values, help } = choices[name];
  return { help, value: values, default: values[0] };
};

const number = (name: keyof typeof ranges): Flag => ({ ...ranges[name], value: "N" });

export const flags = {
  method: choice("method"),
  form: choice("form"),
  learner: choice("learner"),
  depth: number("depth"),
  lead: number("lead"),
  effort: number("effort"),
  seed: number("seed"),
  width: number("width"),
  teacher: { value: "GRAMMAR_FILE", help: "a hidden grammar that answers the questions" },
  oracle: { value: "COMMAND", help: "a command that gets a file, and exits with 0 if it holds a good word" },
  words: { value: "FILE", help: "words to start from; with --oracle, a word a line, or a folder of files" },
  questions: { value: "N", help: "the most questions to ask" },
  "time-limit": { value: "SECONDS", default: 5, help: "how long --oracle may take for one word" },
  "yes-no": { help: "ask only about single words" },
  strict: { help: "LA tries only rules A → a and A → B…C, as in the paper" },
  raw: { help: "print all of LA's rules, not simplified" },
  limit: { value: "N", help: "stop after this many words" },
  random: { value: "N", help: "draw so many different words at random" },
  solution: { value: "FILE", help: "the grammar that answers must agree with" },
  regex: { help: "the solution is a regular expression" },
  repair: { help: "look for the fewest edits that mend each wrong answer" },
  unambiguous: { help: "require that no word has two trees" },
  "max-rules": { value: "N", help: "require at most so many rules" },
  base: { value: "URL", help: "the address of the page; by default the copy in this package" },
  title: { value: "TEXT", help: "a title for the page" },
  split: { value: splits, help: "what a symbol is; detected by default" },
  layout: { value: layouts, help: "where the words stand in the file; detected by default" },
  format: { value: grammarFormats, default: grammarFormats[0], help: "the notation of the grammar" },
  json: { help: "print the result as JSON" },
  help: { help: "print this help" },
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof flags;

/** The options as they were typed. `chosen` and `ranged` of the API check and convert the run's own. */
export type Given = {
  readonly [Name in FlagName]?: (typeof flags)[Name] extends { help: string; value?: undefined }
    ? boolean
    : string;
};
