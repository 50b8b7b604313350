import { fit } from "../../../dist/covergram.js";
import { distinct, languages, nearMiss, seeded } from "../inputs.mjs";
import { mean, quantile, range } from "../measure.mjs";

export const about =
  "`fit` on the corpus, from 100 accepted and 100 rejected random words, half of those near misses.";

/** Each length up to `check` is as likely as any other. A sparse language has fewer than 100 such words. */
async function labelledWords(random, { grammar, check }) {
  const all = await grammar.words({ depth: check });
  const byLength = range(check + 1)
    .map((length) => all.filter((word) => word.length === length))
    .filter((words) => words.length > 0);
  const accepted = distinct(100, () => random.pick(random.pick(byLength)));
  const { terminals } = grammar;
  const wrong = (word) => !grammar.accepts(word) && word;
  const near = distinct(50, () => wrong(nearMiss(random, random.pick(accepted), terminals)));
  const taken = new Set(near.map(String));
  const far = distinct(100 - near.length, () => {
    const word = range(random.below(check + 1)).map(() => random.pick(terminals));
    return !taken.has(String(word)) && wrong(word);
  });
  return { accepted, rejected: [...near, ...far] };
}

function summary(family, runs) {
  const missed = runs.filter(({ exact }) => !exact).map(({ id }) => id);
  return {
    family,
    exact: `${runs.length - missed.length} of ${runs.length}`,
    "median ms to the grammar": quantile(
      runs.map(({ ms }) => ms.found),
      0.5,
    ),
    "mean ms in all": mean(runs.map(({ ms }) => ms.total)),
    "not exact": family === "all" ? "" : [...new Set(missed)].join(", "),
  };
}

export default async function* (wanted) {
  const runs = [];
  for await (const language of languages(wanted)) {
    for (const seed of range(wanted.seeds ?? 1)) {
      const { grammar, ms } = await fit(await labelledWords(seeded(seed + 1), language));
      runs.push({ ...language, ms, exact: !(await grammar.compare(language.grammar, language.check)) });
    }
  }
  for (const name of new Set(runs.map(({ family }) => family))) {
    yield summary(
      name,
      runs.filter(({ family }) => family === name),
    );
  }
  yield summary("all", runs);
}
