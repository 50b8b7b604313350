// Statistics, and the time and memory of a process.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);
export const mean = (numbers) => sum(numbers) / numbers.length;
export const quantile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.min(numbers.length - 1, Math.floor(share * numbers.length))];
export const range = (count) => Array.from({ length: count }, (_, at) => at);

export const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

const reportPeak = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs a script in a Node process of its own, so that the peak memory is that of its work alone. */
export function runNode(args, input) {
  const began = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", reportPeak, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${output[2]}`);
  return { ms: performance.now() - began, megabytes: Math.round(output[3] / 1024), stdout: output[1] };
}

/** A row for each feature, from `measure(name, size)` at its usual size and at ten times that. */
export function* scaling(features, wanted, measure) {
  for (const [name, { size }] of Object.entries(features)) {
    if (!wanted.includes(name)) continue;
    const [usual, large] = [size, 10 * size].map((n) => measure(name, n));
    yield {
      feature: name,
      n: size,
      ms: Math.round(usual.ms),
      MB: usual.megabytes,
      "ms at 10n": Math.round(large.ms),
      "MB at 10n": large.megabytes,
      growth: large.ms / usual.ms,
    };
  }
}
