// The quality gate of the learners. Budgets count work, so these lessons are the same on every machine.
import { expect, test } from "vitest";
import { Grammar, learn, lesson } from "../../web/api/index.ts";
import { corpus } from "../corpus.mjs";

const part = [
  "ancbn",
  "arithmetic",
  "table-L1",
  "table-L2",
  "table-L4",
  "table-L7",
  "anb2n",
  "dyck-2",
  "ends-abb",
];

/** `teach` gives the result and its number of questions. Returns the sum of those, if every result is right. */
async function questionsFor(ids, teach) {
  let sum = 0;
  for (const { id, grammar, check } of corpus.filter(({ id }) => ids.includes(id))) {
    const target = await Grammar.from(grammar);
    const all = await target.words({ depth: check, limit: 20 });
    const examples = all.filter((_, at) => at < 4 || at % 5 === 0);
    const [result, questions] = await teach(target, examples, check);
    expect(await target.compare(result, check), id).toBeUndefined();
    sum += questions;
  }
  return sum;
}

const taught = async (target, options) => {
  const { grammar, transcript } = await learn(target, options);
  return [grammar, transcript.length];
};

/** Clicks the first word on the wrong side of the card, and otherwise says that the guess is right. */
async function clicked(target, words) {
  for (let replies = []; ; ) {
    const { next, guess, answers } = await lesson({ words }, replies);
    const word =
      next.word ??
      next.generated?.find((shown) => !target.accepts(shown)) ??
      next.nearMisses?.find((shown) => target.accepts(shown));
    if (!word) return [guess, answers.length + 1];
    const kind = next.kind === "member" ? "member" : "counterexample";
    replies = [...answers, { kind, word, accepted: target.accepts(word) }];
  }
}

test.each([
  ["counterexamples", part, (target, _, depth) => taught(target, { depth }), 45],
  ["yes/no answers", part, (target, words) => taught(target, { words, yesNo: true }), 215],
  ["clicks", part, (target, words) => clicked(target, words.slice(0, 4)), 22],
  ["LA", ["ancbn", "table-L2", "table-L7"], (target) => taught(target, { learner: "paper", depth: 10 }), 179],
])(
  "%s teach these languages in few questions",
  async (_, ids, teach, most) => {
    expect(await questionsFor(ids, teach)).toBeLessThanOrEqual(most);
  },
  120_000,
);
