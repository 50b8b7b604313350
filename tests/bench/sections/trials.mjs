import { mean, quantile, sum } from "../measure.mjs";
import { inWebAssembly, runTrials, scoreOf, trials } from "../trials.mjs";

export const about = "`cover` and `fit` with their defaults, on each kind of trial.";

export default async function* (wanted) {
  for (const kind of Object.keys(trials).filter(wanted.includes)) {
    const runs = await runTrials(kind, inWebAssembly);
    const of = (key) => runs.map((run) => run[key]);
    const count = (key) => (key in runs[0] ? sum(of(key)) : "");
    const times = (key) => runs.map(({ result }) => result.ms[key]);
    yield {
      trial: kind,
      result: scoreOf(runs),
      "false alarms of a doubtful word": count("names doubtful"),
      "median ms until it returns": quantile(times("total"), 0.5),
      "mean ms until it returns": mean(times("total")),
    };
  }
}
