import { cover } from "../../../dist/covergram.js";
import { buildNative, synthesizeNatively } from "../../native/native.mjs";
import { languages } from "../inputs.mjs";
import { mean, quantile, sum } from "../measure.mjs";

export const about = "`cover` on the corpus, in WebAssembly (one process, so warm) and as a native program.";

export default async function* (wanted) {
  buildNative();
  const runs = [];
  for await (const { id, grammar, words, depth, check } of languages(wanted)) {
    const before = process.cpuUsage();
    const result = await cover(words, { depth });
    const { user, system } = process.cpuUsage(before);
    runs.push({
      id,
      exact: !(await result.grammar.compare(grammar, check)),
      ratio: result.grammar.size / grammar.size,
      wasm: { ...result.ms, cpu: (user + system) / 1000 },
      native: synthesizeNatively({ accepted: words }, { depth }).ms,
    });
  }
  const missed = runs.filter(({ exact }) => !exact).map(({ id }) => id);
  const times = (build, key) => runs.map((run) => run[build][key]);
  const both = (figure, of) => {
    const [wasm, native] = [of("wasm"), of("native")];
    return { figure, WebAssembly: wasm, native, ratio: wasm / native };
  };
  yield both("median ms until it returns", (build) => quantile(times(build, "total"), 0.5));
  yield both("CPU ms in all, summed", (build) => sum(times(build, "cpu")));
  yield { figure: "mean size against the best known", WebAssembly: mean(runs.map(({ ratio }) => ratio)) };
  yield { figure: "exact", WebAssembly: `${runs.length - missed.length} of ${runs.length}` };
  yield { figure: "not exact", WebAssembly: missed.join(", ") };
}
