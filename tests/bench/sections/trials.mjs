import { mean, quantile, sum } from "../measure.mjs";
import { inWebAssembly, runTrials, trials } from "../trials.mjs";

export const about = "`cover` and `fit` with their defaults, on each kind of trial.";

export default async function* (wanted) {
  for (const kind of Object.keys(trials).filter(wanted.includes)) {
    const runs = await runTrials(kind, inWebAssembly);
    const of = (key) => runs.map((run) => run[key]);
    const count = (key) => (key in runs[0] ? sum(of(key)) : "");
    const times = (key) => runs.map(({ result }) => result.ms[key]);
    yield {
      trial: kind,
      runs: runs.length,
      right: kind === "formats" ? `F1 ${mean(of("F1")).toFixed(2)}` : count("exact"),
      "after three answers": count("after three answers"),
      "false alarms of a doubtful word": count("names doubtful"),
      "median ms to the grammar": quantile(times("found"), 0.5),
      "median ms until it returns": quantile(times("total"), 0.5),
      "mean ms until it returns": mean(times("total")),
    };
  }
}
