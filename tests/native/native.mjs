// Runs the core as a native program, to compare with WebAssembly and to measure parameters.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = `${root}build/native/tests/synthesize`;
const source = async (path) => (await runnerImport(`${root}web/api/${path}.ts`, { root })).module;
const { encodeForSearch } = await source("synthesis/encoding");
const { choices } = await source("arguments/options");

export function buildNative() {
  execFileSync(process.execPath, [".tools/cpp.mjs", "native", "synthesize"], { cwd: root });
}

/** The names in the table of a folder of the core. */
export function parameterNames(folder) {
  const table = readFileSync(`${root}core/${folder}/parameters.hpp`, "utf8");
  return Array.from(table.matchAll(/^(?:STRATEGY\(|PARAMETER\(\w+, )(\w+)/gm), ([, name]) => name);
}

/** As `cover`, or as `fit` without a depth. The words are arrays, and `parameters` overrides the core's tables. */
export function synthesizeNatively(
  { accepted, rejected = [] },
  { method = "search", form = "plain", seed = 1, depth, parameters = {} } = {},
) {
  const { alphabet, encoded } = encodeForSearch({ accepted, rejected }, depth);
  const numbers = (word) => [word.length, ...word.split("").map((unit) => unit.charCodeAt(0))];
  const input = [
    [choices.method.values.indexOf(method), choices.form.values.indexOf(form), seed, encoded.depth],
    Object.values(encoded.spelling).map(numbers),
    encoded.accepted.map((word) => [1, ...numbers(word)]),
    encoded.rejected.map((word) => [0, ...numbers(word)]),
  ];
  const settings = Object.entries(parameters).map((pair) => pair.join("="));
  const found = JSON.parse(
    execFileSync(program, settings, { input: input.flat(2).join(" "), maxBuffer: 2 ** 28, timeout: 60_000 }),
  );
  const spelled = (word) => word.map((terminal) => alphabet.symbols[terminal]);
  return {
    ...found,
    grammar: alphabet.decodeGrammar(found),
    rivals: found.rivals.map((word) => ({ word: spelled(word) })),
    doubtful: found.doubtful.map(spelled),
    missing: found.missing.map(spelled),
  };
}
