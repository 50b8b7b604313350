import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { check, Grammar, writeGrammar } from "../../../dist/covergram.js";
import { cutOff, reshaped, slipped } from "../../answers.mjs";
import { corpus } from "../../corpus.mjs";
import { seeded } from "../inputs.mjs";
import { cli, quantile, range } from "../measure.mjs";

export const about =
  "Marking answers to the corpus's languages against a solution of another shape, in ms of processor time.";

const below = seeded(1).below;
const withSlips = (grammar, count) => range(count).reduce((answer) => slipped(answer, below), grammar);

/** Nothing for slips that happen to keep the language. */
const repairs = (count) => async (grammar) => {
  const { same, repair, edits } = await check(withSlips(grammar, count), reshaped(grammar), { repair: true });
  return same ? undefined : repair !== null && edits.length <= count;
};

const cases = {
  "verdict on a right answer: passed": async (grammar) => (await check(grammar, reshaped(grammar))).same,
  "verdict on a slip, which may be harmless: refuted": async (grammar) =>
    !(await check(withSlips(grammar, 1), reshaped(grammar))).same,
  "verdict on ten levels of recursion: refuted": async (grammar) =>
    !(await check(cutOff(grammar, 10), reshaped(grammar))).same,
  "one slip: repaired by one edit": repairs(1),
  "two slips: repaired by at most two": repairs(2),
  "three slips: repaired by at most three": repairs(3),
  "ambiguity: a word found": async (grammar) =>
    "witness" in (await (await Grammar.from(grammar)).ambiguity()),
};

const row = (name, held, times) => ({
  case: name,
  count: `${held} of ${times.length}`,
  "median ms": quantile(times, 0.5),
  "90th percentile": quantile(times, 0.9),
  "longest ms": quantile(times, 1),
});

/** A third of the answers are right, and the others have one or two slips. */
function batch(flags) {
  const { grammar } = corpus.find(({ id }) => id === "arith-unary-minus");
  const folder = mkdtempSync(join(tmpdir(), "covergram-"));
  const solution = join(folder, "solution.txt");
  writeFileSync(solution, writeGrammar(reshaped(grammar)));
  for (const at of range(300))
    writeFileSync(join(folder, `${at}.txt`), writeGrammar(withSlips(grammar, at % 3)));
  const began = performance.now();
  const args = [cli, "check", folder, "--solution", solution, "--json", ...flags];
  const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  const ms = performance.now() - began;
  rmSync(folder, { recursive: true });
  const marked = stdout.split("\n").filter((line) => line && !JSON.parse(line).error).length;
  return { count: `${marked} of 300`, "longest ms": ms };
}

export default async function* (wanted) {
  for (const [name, run] of Object.entries(cases).filter(([name]) => wanted.includes(name))) {
    const times = [];
    let held = 0;
    for (const { grammar } of corpus) {
      const before = process.cpuUsage();
      const holds = await run(grammar);
      const { user, system } = process.cpuUsage(before);
      if (holds !== undefined) times.push((user + system) / 1000);
      if (holds) held++;
    }
    yield row(name, held, times);
  }
  for (const flags of [[], ["--repair"]]) {
    const name = `300 answers by one ${["check", ...flags].join(" ")}, in elapsed time: marked`;
    if (wanted.includes(name)) yield { ...row(name, 0, []), ...batch(flags) };
  }
}
