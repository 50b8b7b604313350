// The trials on which the search is scored. The benchmark runs them all, and the quality gate a fixed part.
//
// A kind of trial is a function from a corpus entry and a solver to what it measured, or to nothing if the
// entry does not suit it. A solver is `cover` and `fit` in one: it fits unless the options have a depth.
import { cover, fit, Grammar, readSample, readWord } from "../../dist/covergram.js";
import { corpus, typedCorpus, typedWords } from "../corpus.mjs";
import { formats, score } from "../real-formats.mjs";
import { bracketWord, distinct, naturalWords, nearMiss, randomGrammar, seeded } from "./inputs.mjs";
import { mean, range, sum } from "./measure.mjs";

export const inWebAssembly = (sample, options = {}) =>
  (options.depth === undefined ? fit : cover)(sample, options);

const same = (left, right) => String(left) === String(right);
const randomFor = ({ id }) =>
  seeded([...id].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 1e6, 7));

/** The same words up to the check length. Only in a cover does the empty word count: people rarely say. */
async function isMeant({ grammar }, target, check) {
  const withEmptyWord = ({ start, rules }) => ({
    start: "?",
    rules: [{ head: "?", body: [] }, { head: "?", body: [{ variable: start }] }, ...rules],
  });
  return !(await (await Grammar.from(withEmptyWord(grammar))).compare(withEmptyWord(target), check));
}

async function complete(entry) {
  const target = await Grammar.from(entry.grammar);
  return { target, accepted: await target.words({ depth: entry.depth }) };
}

async function coverTrial(entry, solve) {
  const { target, accepted } = await complete(entry);
  const result = await solve({ accepted }, { depth: entry.depth });
  const grammar = await Grammar.from(result.grammar);
  return {
    result,
    exact: !(await grammar.compare(target, entry.check)),
    "size ratio": grammar.size / target.size,
    "names missing": result.missing.length > 0,
    "names doubtful": result.doubtful.length > 0,
  };
}

async function fitTrial(entry, solve, sample) {
  const result = await solve(sample);
  return {
    result,
    exact: await isMeant(result, entry.grammar, entry.check),
    "names doubtful": result.doubtful.length > 0,
  };
}

/** Each length up to `check` is as likely as any other. A sparse language has fewer than 100 such words. */
async function labelledWords(entry) {
  const [random, grammar] = [seeded(1), await Grammar.from(entry.grammar)];
  const all = await grammar.words({ depth: entry.check });
  const byLength = range(entry.check + 1)
    .map((length) => all.filter((word) => word.length === length))
    .filter((words) => words.length > 0);
  const accepted = distinct(100, () => random.pick(random.pick(byLength)));
  const { terminals } = grammar;
  const wrong = (word) => !grammar.accepts(word) && word;
  const near = distinct(50, () => wrong(nearMiss(random, random.pick(accepted), terminals)));
  const taken = new Set(near.map(String));
  const far = distinct(100 - near.length, () => {
    const word = range(random.below(entry.check + 1)).map(() => random.pick(terminals));
    return !taken.has(String(word)) && wrong(word);
  });
  return { accepted, rejected: [...near, ...far] };
}

/** Ten words. The word at place i in shortlex order is drawn with odds 1 / i, so short ones come with gaps. */
async function drawnWords(entry, random = randomFor(entry)) {
  const all = await (await Grammar.from(entry.grammar)).words({ depth: entry.check, limit: 400 });
  return distinct(10, () => all[Math.floor((all.length + 1) ** (random.below(1000) / 1000)) - 1]);
}

/** Up to three of the page's questions are answered. */
async function typedTrial(entry, solve, { answers = 3 }) {
  const sample = { accepted: typedWords(entry), rejected: [] };
  const [first, target] = [await fitTrial(entry, solve, sample), await Grammar.from(entry.grammar)];
  let last = first;
  for (let asked = 0; asked < answers && !last.exact && last.result.rivals.length > 0; asked++) {
    const [{ word }] = last.result.rivals;
    sample[target.accepts(word) ? "accepted" : "rejected"].push(word);
    last = await fitTrial(entry, solve, sample);
  }
  return { ...first, "after three answers": last.exact };
}

async function everydayTrial({ typed, accepts, rejects }, solve) {
  const { accepted, reading } = readSample(typed.join("\n"));
  const result = await solve({ accepted });
  const grammar = await Grammar.from(result.grammar);
  const has = (text) =>
    grammar.accepts(reading.split === "tokens" ? readWord(text, grammar.terminals) : [...text]);
  return { result, exact: accepts.every(has) && !rejects.some(has) };
}

/** A complete sample of 10 to 300 words, spoiled by `spoil(words, a word of them, a wrong word near it)`. */
const slipTrial = (spoil) => async (entry, solve) => {
  const { target, accepted } = await complete(entry);
  if (accepted.length < 10 || accepted.length > 300) return undefined;
  const random = randomFor(entry);
  for (;;) {
    const word = random.pick(accepted.slice(2));
    const typo = nearMiss(random, word, target.terminals);
    if (target.accepts(typo) || typo.length > entry.depth) continue;
    const { words, field, wanted } = spoil(accepted, word, typo);
    const result = await solve({ accepted: words }, { depth: entry.depth });
    return { result, exact: result[field].length === 1 && same(result[field][0], wanted) };
  }
};

const without = (words, word) => words.filter((other) => other !== word);

/** A few typed words, of which one of the longer half has a typo. */
async function mistypedTrial(entry, solve) {
  const [random, target] = [randomFor(entry), await Grammar.from(entry.grammar)];
  const words = typedWords(entry);
  const word = random.pick(words.slice(words.length / 2));
  const [typo] = distinct(1, () => {
    const near = nearMiss(random, word, target.terminals);
    return !target.accepts(near) && near;
  });
  if (!typo || words.length < 5) return undefined;
  const result = await solve({ accepted: [...without(words, word), typo] });
  return { result, exact: result.doubtful.length === 1 && same(result.doubtful[0], typo) };
}

async function wrongLabelTrial(entry, solve) {
  const { accepted, rejected } = await labelledWords(entry);
  const word = randomFor(entry).pick([...accepted, ...rejected]);
  const flipped = (words) => (words.includes(word) ? without(words, word) : [...words, word]);
  const result = await solve({ accepted: flipped(accepted), rejected: flipped(rejected) });
  return { result, exact: result.doubtful.length === 1 && same(result.doubtful[0], word) };
}

const repeated = (text, times) => [...text.repeat(times)];
const mirrored = (half) => [...half, ...half.toReversed()];

/** Each has a way to make its nth word of 30 symbols or more, with no short one to start from. */
const longLanguages = Object.entries({
  "S -> ab | aSb": (n) => [...repeated("a", 32 + n), ...repeated("b", 32 + n)],
  "S -> aa | bb | aSa | bSb": (n, random) => mirrored(range(32 + n).map(() => random.pick("ab"))),
  "S -> ab | aSb | SS": (n, random) => bracketWord(random, 64 + 2 * n),
  "S -> () | (S) | SS": (n, random) => bracketWord(random, 30 + 2 * n).map((a) => (a === "a" ? "(" : ")")),
  "S -> c | aSbb": (n) => [...repeated("a", 22 + n), "c", ...repeated("bb", 22 + n)],
}).map(([id, wordOf]) => ({ id, wordOf }));

/** The grammar must have longer words of the target, and its own first 200 must be the target's. */
async function longTrial(entry, solve) {
  const random = randomFor(entry);
  const result = await solve({ accepted: range(20).map((n) => entry.wordOf(n, random)) });
  const [grammar, target] = [await Grammar.from(result.grammar), await Grammar.from(entry.id)];
  const isSound = (await grammar.words({ depth: 70, limit: 200 })).every((word) => target.accepts(word));
  return { result, exact: isSound && range(5).every((n) => grammar.accepts(entry.wordOf(25 + n, random))) };
}

/** Eight random grammars of each size. */
const randomTargets = [10, 20, 30, 40].flatMap((rules) =>
  range(8).map((at) => ({ id: `${rules} rules, ${at + 1}`, rules, seed: 1000 * rules + at })),
);

/** An infinite language whose every rule some word needs, to the greatest depth with at most 3,000 words. */
async function randomTrial({ rules, seed }, solve) {
  for (const random = seeded(seed); ; ) {
    const grammar = await Grammar.from(randomGrammar(random, rules));
    const listed = await grammar.words({ depth: 20, limit: 3001 });
    const depth = listed.length > 3000 ? listed.at(-1).length - 1 : 20;
    const words = listed.filter((word) => word.length <= depth);
    const isInfinite = (await grammar.words({ from: 100, depth: 200, limit: 1 })).length > 0;
    if (isInfinite && (await grammar.needs(words)).every((needing) => needing.length > 1))
      return coverTrial({ grammar, depth, check: depth + 4 }, solve);
  }
}

async function wideUnion(alphabet, depth) {
  const everyString = await Grammar.from(`S -> A | SA\nA -> ${[...alphabet].join(" | ")}`);
  return (await everyString.words({ depth })).filter((word) => new Set(word).size < alphabet.length);
}

/** Lists with little pattern, or with one that is too wide for a small grammar. */
const lists = Object.entries({
  "30 natural words": () => naturalWords(30),
  "300 natural words": () => naturalWords(300),
  "3,000 natural words": () => naturalWords(3000),
  "words that omit one of three letters": () => wideUnion("abc", 6),
  "words that omit one of four letters": () => wideUnion("abcd", 6),
  "squares in decimal": () => range(300).map((n) => [...String(n * n)]),
}).map(([id, words]) => ({ id, words }));

async function listTrial({ words }, solve) {
  const accepted = await words();
  const result = await solve({ accepted }, { depth: Math.max(...accepted.map((word) => word.length)) });
  return { result, size: (await Grammar.from(result.grammar)).size };
}

async function formatTrial(format, solve) {
  const result = await solve({ accepted: format.examples.map((example) => [...example]) });
  const learn = async () => ({ grammar: await Grammar.from(result.grammar), questions: {} });
  return { result, F1: (await score({ Grammar, learn }, format)).f1 || 0 };
}

const typed = (family) => typedCorpus.filter((entry) => entry.family === family);

export const trials = {
  cover: [corpus, coverTrial],
  whole: [
    corpus,
    async (entry, solve) => fitTrial(entry, solve, { accepted: (await complete(entry)).accepted }),
  ],
  random: [randomTargets, randomTrial],
  lists: [lists, listTrial],
  labelled: [corpus, async (entry, solve) => fitTrial(entry, solve, await labelledWords(entry))],
  many: [
    corpus,
    async (entry, solve) => fitTrial(entry, solve, { accepted: (await labelledWords(entry)).accepted }),
  ],
  drawn: [corpus, async (entry, solve) => fitTrial(entry, solve, { accepted: await drawnWords(entry) })],
  course: [typed("course"), typedTrial],
  more: [typed("more"), typedTrial],
  harder: [typed("harder"), typedTrial],
  everyday: [typed("everyday"), everydayTrial],
  assorted: [typed("assorted"), everydayTrial],
  long: [longLanguages, longTrial],
  formats: [formats.slice(0, 6), formatTrial],
  forgotten: [
    corpus,
    slipTrial((words, word) => ({ words: without(words, word), field: "missing", wanted: word })),
  ],
  typo: [
    corpus,
    slipTrial((words, word, typo) => ({
      words: [...without(words, word), typo],
      field: "doubtful",
      wanted: typo,
    })),
  ],
  intruder: [
    corpus,
    slipTrial((words, _, typo) => ({ words: [...words, typo], field: "doubtful", wanted: typo })),
  ],
  mistyped: [typed("course"), mistypedTrial],
  mislabelled: [corpus, wrongLabelTrial],
};

/** The runs of one kind of trial, on every `step`th entry. */
export async function runTrials(kind, solve, { step = 1, ...options } = {}) {
  const [entries, trial] = trials[kind];
  const runs = [];
  for (const entry of entries.filter((_, at) => at % step === 0)) {
    const run = await trial(entry, solve, options);
    if (run) runs.push({ id: entry.id, ...run });
  }
  return runs;
}

/** What some runs of one kind of trial measured, in a few words. */
export function scoreOf(runs) {
  const figures = {
    exact: (values) => `${sum(values)} of ${values.length}`,
    "after three answers": (values) => `${sum(values)} after three answers`,
    "size ratio": (values) => `size ${mean(values).toFixed(3)}`,
    size: (values) => `total size ${sum(values)}`,
    F1: (values) => `F1 ${mean(values).toFixed(2)}`,
  };
  return Object.entries(figures)
    .filter(([key]) => key in runs[0])
    .map(([key, write]) => write(runs.map((run) => run[key])))
    .join(", ");
}
