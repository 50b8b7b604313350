// Wieczorek's Table 1, for one method. Each run is the command line in a fresh process.
import { Grammar } from "../../dist/covergram.js";
import { languages } from "./inputs.mjs";
import { cli, mean, range, runNode, sum } from "./measure.mjs";

const spread = (numbers) => `${Math.min(...numbers)} / ${mean(numbers).toFixed(1)} / ${Math.max(...numbers)}`;

export async function* table(method, wanted) {
  const all = [];
  const isWanted = (id) => id.startsWith("table-L") && wanted.includes(id);
  for await (const { id, grammar, words, depth, check } of languages({ includes: isWanted })) {
    const runs = [];
    for (const seed of range(wanted.seeds ?? 30)) {
      const args = [
        cli,
        "cover",
        "-",
        "--json",
        `--method=${method}`,
        `--depth=${depth}`,
        `--seed=${seed + 1}`,
      ];
      const result = JSON.parse(runNode(args, JSON.stringify({ accepted: words })).stdout);
      const found = await Grammar.from(result.grammar);
      const heads = new Set(found.rules.map(({ head }) => head));
      runs.push({
        ...result.ms,
        rules: found.rules.length,
        variables: heads.size,
        exact: !(await found.compare(grammar, check)),
      });
    }
    const column = (key) => runs.map((run) => run[key]);
    all.push({ total: mean(column("total")), exact: sum(column("exact")) });
    yield {
      language: id.replace("table-", ""),
      words: words.length,
      "mean ms until it returns": all.at(-1).total,
      "rules: min / mean / max": spread(column("rules")),
      variables: spread(column("variables")),
      "runs that generalise": all.at(-1).exact,
    };
  }
  const total = (key) => sum(all.map((row) => row[key]));
  yield {
    language: "sum",
    "mean ms until it returns": total("total"),
    "runs that generalise": total("exact"),
  };
}
