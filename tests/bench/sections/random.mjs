import { cover, Grammar } from "../../../dist/covergram.js";
import { randomGrammar, seeded } from "../inputs.mjs";
import { quantile, range, sum } from "../measure.mjs";

export const about =
  "How often `cover` is exact against the size of a random grammar: 8 grammars of each size.";

const mostWords = 3000;
const deepest = 20;
const beyond = 4;

/** A grammar whose every rule some word needs, with its words up to the greatest depth that has at most 3,000. */
async function target(random, ruleCount) {
  for (;;) {
    const grammar = await Grammar.from(randomGrammar(random, ruleCount));
    const listed = await grammar.words({ depth: deepest, limit: mostWords + 1 });
    const depth = listed.length > mostWords ? listed.at(-1).length - 1 : deepest;
    const words = listed.filter((word) => word.length <= depth);
    const isInfinite = (await grammar.words({ from: 100, depth: 200, limit: 1 })).length > 0;
    if (isInfinite && (await grammar.needs(words)).every((needing) => needing.length > 1))
      return { grammar, words, depth };
  }
}

export default async function* (wanted) {
  for (const ruleCount of [5, 10, 15, 20, 30, 40].filter((count) => wanted.includes(String(count)))) {
    const runs = [];
    for (const seed of range(wanted.seeds ?? 8)) {
      const { grammar, words, depth } = await target(seeded(1000 * ruleCount + seed), ruleCount);
      const { grammar: found, ms } = await cover(words, { depth });
      const exact = !(await found.compare(grammar, depth + beyond));
      runs.push({ exact, words: words.length, ratio: found.size / grammar.size, ms: ms.found });
    }
    const median = (key) =>
      quantile(
        runs.map((run) => run[key]),
        0.5,
      );
    const exact = sum(runs.map((run) => run.exact));
    yield {
      rules: ruleCount,
      "median words": median("words"),
      exact: `${exact} of ${runs.length}`,
      chart: "█".repeat(exact).padEnd(runs.length, "░"),
      "median size against the target's": median("ratio"),
      "median ms to the grammar": median("ms"),
    };
  }
}
