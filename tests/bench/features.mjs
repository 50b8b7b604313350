// The API's features at a size n. `prepare(n)` makes the input, and returns the work to be timed.
import * as covergram from "../../dist/covergram.js";
import { reshaped, slipped } from "../answers.mjs";
import {
  asLines,
  bracketWord,
  ebnf,
  expressions,
  labelledBrackets,
  naturalWords,
  randomGrammar,
  randomWords,
  seeded,
} from "./inputs.mjs";

const {
  check,
  learn,
  cover,
  decodeLink,
  encodeLink,
  fit,
  Grammar,
  grammarFormats,
  readGrammar,
  readSample,
  writeGrammar,
} = covergram;

const feature = (size, input, work) => ({
  size,
  async prepare(n) {
    const made = await input(n);
    return () => work(made, n);
  },
});

const brackets = () => Grammar.from("S -> ab | aSb | SS");
const large = (n) => Grammar.from(randomGrammar(seeded(n), n));
const run = (words) => cover(words);
const runAnts = (words) => cover(words, { method: "ants" });

/** All the words of the lengths that the first n words fill. */
async function completeSample(grammar, n) {
  const words = await (await grammar).words({ limit: n + 1 });
  return words.filter((word) => word.length < words.at(-1).length);
}

/** Two rules to a word, as an unshrunk cover would have them. */
async function halvedWords(n) {
  const words = randomWords(n);
  const spelled = (symbols) => symbols.map((terminal) => ({ terminal }));
  const rules = words.flatMap((word, at) => [
    { head: "S", body: [...spelled(word.slice(0, 3)), { variable: `V${at}` }] },
    { head: `V${at}`, body: spelled(word.slice(3)) },
  ]);
  return { words, grammar: await Grammar.from({ start: "S", rules }) };
}

const withWords = (makeGrammar, range) => async (n) => {
  const grammar = await makeGrammar(n);
  return { grammar, words: await grammar.words(range(n)) };
};

/** A random grammar with one slip, and the same language in another shape. */
function answerAndSolution(n) {
  const solution = randomGrammar(seeded(n), n);
  return [slipped(solution, seeded(n).below), reshaped(solution)];
}

async function withIntruder(n) {
  const words = await completeSample(brackets(), n);
  return [...words, [..."abbaab"]];
}

async function learnExpressions(n) {
  const target = await Grammar.from(
    "E -> N | (E) | E+E | E-E | E*E | E/E\nN -> D | ND\nD -> 0|1|2|3|4|5|6|7|8|9",
  );
  return [{ member: (word) => target.accepts(word) }, { words: expressions(n), questions: 50_000 }];
}

export const features = {
  "read n rules of EBNF": feature(100, ebnf, (text) => readGrammar(text)),
  "fit n expressions over numbers": feature(10, expressions, (words) => fit(words)),
  "name an intruder among up to n words": feature(100, withIntruder, run),
  "mark an answer of n rules": feature(10, answerAndSolution, (pair) => check(...pair)),
  "repair an answer of n rules": feature(10, answerAndSolution, (pair) => check(...pair, { repair: true })),
  "seek ambiguity in n rules": feature(10, large, (grammar) => grammar.ambiguity()),
  "learn from a parser and n examples": feature(20, learnExpressions, (given) => learn(...given)),
  "LA with a teacher of n rules": feature(10, large, (grammar) => learn(grammar, { learner: "paper" })),
  "Greibach form for n random words": feature(5000, randomWords, (words) =>
    cover(words, { form: "greibach" }),
  ),
  "read n words": feature(
    10_000,
    (n) => asLines(randomWords(n)),
    (text) => readSample(text),
  ),
  "read n rules": feature(
    500,
    async (n) => String(await large(n)),
    (text) => readGrammar(text),
  ),
  "export n rules in every format but JFLAP's": feature(500, large, (grammar) =>
    grammarFormats.filter((format) => format !== "jflap").map((format) => writeGrammar(grammar, format)),
  ),
  "make and open a link of n words": feature(
    500,
    (n) => asLines(naturalWords(n)),
    (words) => decodeLink(encodeLink({ words })),
  ),
  "cover brackets, up to n words": feature(1000, (n) => completeSample(brackets(), n), run),
  "cover n random words": feature(10_000, randomWords, run),
  "cover n natural words": feature(500, naturalWords, run),
  "cover 1,000 words over n symbols": feature(100, (symbols) => randomWords(1000, { symbols }), run),
  "cover 50 words of n symbols": feature(
    100,
    (n) => randomWords(50, { symbols: 4, shortest: n, longest: n }),
    run,
  ),
  "ants on brackets, up to n words": feature(70, (n) => completeSample(brackets(), n), runAnts),
  "ants on n natural words": feature(200, naturalWords, runAnts),
  "ants on 10 words of n symbols": feature(
    100,
    (n) => randomWords(10, { symbols: 4, shortest: n, longest: n }),
    runAnts,
  ),
  "fit n labelled words": feature(
    200,
    (n) => labelledBrackets(n, 30),
    (sample) => fit(sample),
  ),
  "fit 200 words of up to n symbols": feature(
    30,
    (n) => labelledBrackets(200, n),
    (sample) => fit(sample),
  ),
  "list n words": feature(100_000, brackets, (grammar, limit) => grammar.words({ limit })),
  "list 20 words of n rules": feature(500, large, (grammar) => grammar.words({ from: 12, limit: 20 })),
  "list 20 words from length n": feature(30, brackets, (grammar, from) => grammar.words({ from, limit: 20 })),
  "compare brackets up to length n": feature(20, brackets, (grammar, n) =>
    grammar.compare("S -> aTbT\nT -> S | ε", n),
  ),
  "compare n palindromes": feature(
    100_000,
    () => Grammar.from("S -> aSa | bSb | ε"),
    (grammar, n) => grammar.compare("S -> aA | bB | ε\nA -> Sa\nB -> Sb", 2 * Math.floor(Math.log2(n))),
  ),
  "check n words against 2n rules": feature(10_000, halvedWords, ({ grammar, words }) =>
    grammar.check(words, 12),
  ),
  "parse n words with 2n rules": feature(10_000, halvedWords, ({ grammar, words }) => grammar.check(words)),
  "trees of an ambiguous word of n symbols": feature(
    100,
    () => Grammar.from("S -> ε | SS | aSb | bSa"),
    (grammar, n) => grammar.parse(bracketWord(seeded(n), n)),
  ),
  "trees of a word of 30 symbols, n rules": feature(
    500,
    withWords(large, () => ({ from: 30, limit: 1 })),
    ({ grammar, words }) => grammar.parse(words[0]),
  ),
  "rules needed by n words, 500 rules": feature(
    300,
    withWords(
      () => large(500),
      (limit) => ({ limit }),
    ),
    ({ grammar, words }) => grammar.needs(words),
  ),
};
