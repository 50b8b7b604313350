import { lesson } from "../../../dist/covergram.js";
import { languages } from "../inputs.mjs";
import { seven } from "./learn.mjs";

export const about =
  "LA against a hidden grammar. The paper asks one equivalence question for each rule struck out; here a " +
  "counterexample is reused for as long as it refutes the guess.";

export default async function* (wanted) {
  for await (const { id, grammar, check } of languages(wanted)) {
    if (![...seven, "if-then-else", "nested-mirror"].includes(id)) continue;
    const began = performance.now();
    const options = { learner: "paper", teacher: grammar.toJSON(), depth: check };
    const { next, guess, questions, paper } = await lesson(options, [], { play: Number.POSITIVE_INFINITY });
    yield {
      language: id,
      ending: next.reason,
      ...questions,
      variables: paper.variables.length,
      "rules struck out": paper.struck,
      "rules left": paper.standing,
      simplified: guess.rules.length,
      ms: performance.now() - began,
    };
  }
}
