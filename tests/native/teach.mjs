// Runs a lesson as a native program, to compare with WebAssembly and to measure the learner's parameters.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

export function buildTeach() {
  execFileSync(process.execPath, [".tools/cpp.mjs", "native", "teach"], { cwd: root });
}

const list = (items, each = (item) => item) => [items.length, ...items.map(each)];

/** The teacher is "grammar", "yes/no", "clicks" or "random" (counterexamples). A parameter is "name=value". `words` are the answers'. */
export function teachNatively(
  { grammar, check },
  { learner = "frugal", teacher = "grammar", accepted = [], seed = 1, parameters = [] } = {},
) {
  const symbols = grammar.rules.flatMap(({ body }) => body);
  const alphabet = [...new Set(symbols.flatMap(({ terminal }) => terminal ?? []))].sort();
  const variables = [...new Set([grammar.start, ...grammar.rules.map(({ head }) => head)])];
  const number = ({ terminal, variable }) =>
    terminal ? alphabet.indexOf(terminal) : -1 - variables.indexOf(variable);
  const input = [
    ["frugal", "paper"].indexOf(learner),
    ["grammar", "yes/no", "clicks", "random"].indexOf(teacher),
    seed,
    check,
    list(grammar.rules, ({ head, body }) => [variables.indexOf(head), list(body, number)]),
    list(accepted, (word) => list(word, (terminal) => number({ terminal }))),
  ];
  const { words, rules, ...rest } = JSON.parse(
    execFileSync(`${root}build/native/tests/teach`, parameters, { input: input.flat(4).join(" ") }),
  );
  const spelled = (symbol) => (symbol < 0 ? { variable: `V${-1 - symbol}` } : { terminal: alphabet[symbol] });
  return {
    ...rest,
    words: words.map((word) => word.map((symbol) => alphabet[symbol])),
    grammar: {
      start: "V0",
      rules: rules.map(({ head, body }) => ({ head: `V${head}`, body: body.map(spelled) })),
    },
  };
}
