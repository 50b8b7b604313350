import { buildNative, parameterNames, synthesizeNatively } from "../../native/native.mjs";
import { mean, sum } from "../measure.mjs";
import { runTrials } from "../trials.mjs";

export const about =
  "The search with each strategy turned off in turn, natively: the exact results in each kind of trial, the " +
  "covers' mean size against the best known, and the work in millions. A strategy gets the trials that it acts on.";

const forCovers = /compression|cover_automaton|unions|climbs|repairs|factoring|new_start|general_ties/;
const kindsFor = (name) => {
  if (/excerpts/.test(name)) return ["long"];
  if (/decomposition/.test(name)) return ["formats"];
  return forCovers.test(name) ? ["cover"] : ["course", "everyday"];
};

export default async function* (wanted) {
  if (!process.env.SYNTHESIZE) buildNative();
  const strategies = parameterNames("search").filter((name) => name.startsWith("use_"));
  const allKinds = ["cover", "course", "everyday", "long", "formats"];
  for (const off of ["none", ...strategies].filter((name) => wanted.includes(name))) {
    const parameters = { slips_share: 0, ...(off !== "none" && { [off]: 0 }) };
    const solve = (sample, options) => synthesizeNatively(sample, { ...options, parameters });
    const row = { "turned off": off, ...Object.fromEntries(allKinds.map((kind) => [kind, ""])) };
    for (const kind of off === "none" ? allKinds : kindsFor(off)) {
      const runs = await runTrials(kind, solve, { answers: 0 });
      const of = (key) => runs.map((run) => run[key]);
      const score =
        kind === "formats" ? `F1 ${mean(of("F1")).toFixed(2)}` : `${sum(of("exact"))} of ${runs.length}`;
      const size = kind === "cover" ? `, size ${mean(of("size ratio")).toFixed(3)}` : "";
      row[kind] =
        `${score}${size}, work ${Math.round(sum(runs.map(({ result }) => result.work.total)) / 1e6)}`;
    }
    yield row;
  }
}
