// Budgets count work, so these scores are the same on every machine. A change may raise one, and never lower it.
import { expect, test } from "vitest";
import { inWebAssembly, runTrials } from "../bench/trials.mjs";

// Each kind of trial, on every nth entry, and the entries that it misses today.
const gates = [
  ["cover", 3, ["not-anbncn"]],
  ["whole", 9, ["not-anbncn"]],
  ["labelled", 13, []],
  ["many", 17, ["dyck-depth-3"]],
  ["course", 5, ["anbm-unequal"]],
  ["more", 9, ["twice-as-many"]],
  ["harder", 9, ["count-a-is-3b", "morgan-newport"]],
  ["everyday", 4, []],
  ["assorted", 6, []],
  ["long", 1, []],
  ["forgotten", 9, []],
  ["intruder", 5, ["abcd-two-counts-equal", "not-ww"]],
];

test.each(gates)("the search holds its score on the %s trials", async (kind, step, missed) => {
  const runs = await runTrials(kind, inWebAssembly, { step, answers: 0 });
  expect(runs.length).toBeGreaterThan(4);
  const misses = runs.filter(({ exact }) => !exact).map(({ id }) => id);
  expect(misses.length, `missed: ${misses}`).toBeLessThanOrEqual(missed.length);
  expect(runs.filter((run) => run["names doubtful"]).map(({ id }) => id)).toEqual([]);
});
