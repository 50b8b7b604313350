import { buildNative, parameterNames, synthesizeNatively } from "../../native/native.mjs";
import { sum } from "../measure.mjs";
import { runTrials, scoreOf } from "../trials.mjs";

export const about =
  "The search with each strategy turned off in turn, natively and without the search for slips, on the trial " +
  "that the strategy is meant for. Work is in millions.";

/** Any other strategy is tried on covers. */
const trialsFor = {
  everyday: /lexing/,
  assorted: /classes/,
  formats: /decomposition/,
  long: /excerpts/,
  many: /shortest_part/,
  lists: /compression|cover_automaton|unions/,
  whole: /cover_trial/,
  course: /estimates|neighbours|images|challenger/,
};

async function measure(kind, parameters) {
  const solve = (sample, options) =>
    synthesizeNatively(sample, { ...options, parameters: { slips_share: 0, ...parameters } });
  const runs = await runTrials(kind, solve, { step: kind === "many" ? 2 : 1 });
  return `${scoreOf(runs)}; work ${Math.round(sum(runs.map(({ result }) => result.work.total)) / 1e6)}`;
}

export default async function* (wanted) {
  buildNative();
  const usual = {};
  for (const name of parameterNames("search").filter(
    (own) => own.startsWith("use_") && wanted.includes(own),
  )) {
    const kind = Object.keys(trialsFor).find((own) => trialsFor[own].test(name)) ?? "cover";
    usual[kind] ??= await measure(kind, {});
    yield { strategy: name, trial: kind, with: usual[kind], without: await measure(kind, { [name]: 0 }) };
  }
}
