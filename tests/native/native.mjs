// Runs the core as a native program, to compare with WebAssembly.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

export function buildNative() {
  execFileSync(process.execPath, [".tools/cpp.mjs", "native", "synthesize"], { cwd: root });
}

/** Method and form are positions in the core's enumerations. In the rules, variables are their numbers. */
export function synthesizeNatively(
  { accepted, rejected = [] },
  { method = 0, form = 0, seed = 1, depth = -1 },
) {
  const alphabet = [...new Set([...accepted, ...rejected].flat())].sort();
  const line = (label) => (word) => [label, word.length, ...word.map((symbol) => alphabet.indexOf(symbol))];
  const input = [method, form, seed, depth, accepted.map(line(1)), rejected.map(line(0))].flat(2).join(" ");
  const { rules, ms } = JSON.parse(execFileSync(`${root}build/native/tests/synthesize`, { input }));
  const spelled = (symbol) => (symbol < 0 ? -1 - symbol : alphabet[symbol]);
  return { ms, rules: rules.map(({ head, body }) => [head, ...body.map(spelled)]) };
}
