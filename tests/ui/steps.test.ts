// How events become steps, and trees become derivations.
import { expect, test } from "vitest";
import { cover, Grammar } from "../../web/api/index.ts";
import { sententialForms } from "../../web/ui/inspect/forms.ts";
import { antSteps } from "../../web/ui/steps/ant-steps.ts";
import { paperSteps } from "../../web/ui/steps/paper-steps.ts";
import { turnOf } from "../../web/worker/lesson-of.ts";
import { traceLesson } from "../../web/worker/traces.ts";

const text = (symbols) => symbols.map((symbol) => symbol.terminal ?? symbol.variable).join("");
const treeOf = async (grammar, word) => (await (await Grammar.from(grammar)).parseFlat(word)).trees[0];

test("a flat tree knows each node's stretch, empty ones included", async () => {
  const nodes = await treeOf("S -> aSbS | ε", "abab");
  const stretches = nodes.filter((node) => node.variable).map(({ from, to }) => [from, to]);
  expect(stretches).toEqual([
    [0, 4],
    [1, 1],
    [2, 4],
    [3, 3],
    [4, 4],
  ]);
  const forms = (side, most) => sententialForms(nodes, side, most).map(({ symbols }) => text(symbols));
  expect(forms("leftmost", 4)).toEqual(["S", "aSbS", "abS", "abaSbS", "ababS"]);
  expect(forms("rightmost", 9)).toEqual(["S", "aSbS", "aSbaSbS", "aSbaSb", "aSbab", "abab"]);
});

test("a tree thousands of levels deep can cross from a worker", async () => {
  const nodes = await treeOf("S -> A | ε\nA -> B\nB -> C\nC -> aS", "a".repeat(1000));
  expect(structuredClone(nodes)).toHaveLength(5001);
});

test.each([1, 2, 3])("the grammar at each merge of the ants covers the sample, seed %i", async (seed) => {
  const words = ["ab", "aabb", "abab", "aaabbb", "aababb", "aabbab", "abaabb", "ababab"];
  const { trace, grammar } = await cover(words, { method: "ants", seed, trace: true });
  const steps = antSteps(trace);
  const first = steps.findIndex(({ kind }) => kind === "grammar");
  expect(steps[first - 1].rules).toEqual(expect.arrayContaining(steps[first].rules));
  for (const { rules } of steps.slice(first)) {
    expect(await (await Grammar.from({ start: "V0", rules })).check(words, 6)).toBeUndefined();
  }
  expect(await grammar.compare({ start: "V0", rules: steps.at(-1).rules }, 12)).toBeUndefined();
});

test("a long run of LA is summarised, and every counterexample is either shown or counted", async () => {
  const source = { learner: "paper", teacher: "S -> a | (S) | S+S", played: 1e6 };
  const { events } = await traceLesson(source, {});
  const skipped = paperSteps({ events }).reduce(
    (sum, step) => sum + (step.kind === "skipped" ? step.events : 0),
    0,
  );
  expect(skipped).toBeGreaterThan(events.length);
  expect(events.length + skipped).toBe((await turnOf(source)).paper.eventCount);
});
