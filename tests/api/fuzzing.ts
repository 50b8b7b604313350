// Runs a property briefly on a fixed seed, or with FUZZ_MINUTES set, for that long on a fresh one.
import fc from "fast-check";
import { test } from "vitest";

const minutes = Number(process.env.FUZZ_MINUTES ?? 0);

export function fuzz(name, arbitrary, check, runs = 1000) {
  const long = { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: minutes * 60_000 };
  const property = fc.property(arbitrary, (value) => void check(value));
  test(
    name,
    () => fc.assert(property, minutes > 0 ? long : { numRuns: runs, seed: 1 }),
    (minutes + 2) * 60_000,
  );
}
