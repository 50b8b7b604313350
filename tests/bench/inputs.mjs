// Seeded inputs for the benchmark.
import { readdirSync, readFileSync } from "node:fs";
import { Grammar } from "../../dist/covergram.js";
import { corpus } from "../corpus.mjs";
import { range } from "./measure.mjs";

/** Park and Miller's generator. */
export function seeded(seed) {
  let state = 1 + ((seed * 2_654_435_761) % 2_147_483_646);
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

export const letters = (count) =>
  range(count).map((at) => String.fromCharCode(at < 26 ? 97 + at : 0x4e00 + at));

/** Up to `count` different words from `draw`, which may return nothing. */
export function distinct(count, draw) {
  const found = new Map();
  for (let tries = 0; found.size < count && tries < 50 * count; tries++) {
    const word = draw();
    if (word) found.set(word.join(" "), word);
  }
  return [...found.values()];
}

export function randomWords(count, { symbols = 26, shortest = 4, longest = 12 } = {}) {
  const [random, alphabet] = [seeded(count), letters(symbols)];
  return distinct(count, () =>
    range(shortest + random.below(longest - shortest + 1)).map(() => random.pick(alphabet)),
  );
}

/** Mostly English: the words of TypeScript's installed declarations and their comments. */
export function naturalWords(count) {
  const folder = new URL(".", import.meta.resolve("typescript"));
  const files = readdirSync(folder).filter((name) => name.endsWith(".d.ts"));
  const found = new Set();
  for (const name of files) {
    for (const [word] of readFileSync(new URL(name, folder), "utf8").matchAll(/[A-Z]?[a-z]{3,}/g))
      found.add(word.toLowerCase());
  }
  const words = [...found];
  const random = seeded(count);
  return distinct(count, () => [...random.pick(words)]);
}

/** A random word of balanced brackets, with a to open and b to close. */
export function bracketWord(random, length) {
  let open = 0;
  return range(length).map((at) => {
    const opens = open === 0 || (open < length - at && random.below(2) === 0);
    open += opens ? 1 : -1;
    return opens ? "a" : "b";
  });
}

/** One symbol inserted, dropped or replaced. */
export function nearMiss(random, word, alphabet) {
  const [dropped, added] = random.pick([
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
  return word.toSpliced(
    random.below(word.length + 1),
    dropped,
    ...range(added).map(() => random.pick(alphabet)),
  );
}

/**
 * Two or three rules to a variable, with right sides of up to four symbols. Each variable is reached from
 * an earlier one, and its first rule has terminals only, so all the rules derive words.
 */
export function randomGrammar(random, ruleCount) {
  const variables = Math.ceil(ruleCount / 2.5);
  const alphabet = letters(Math.min(26, 2 + Math.floor(ruleCount / 5)));
  const terminal = () => ({ terminal: random.pick(alphabet) });
  const variable = (number) => ({ variable: `V${number}` });
  const symbol = () => (random.below(3) === 0 ? variable(random.below(variables)) : terminal());
  const rules = range(ruleCount).map((at) => {
    if (at < variables) return { head: `V${at}`, body: range(1 + random.below(2)).map(terminal) };
    const reached = at - variables + 1;
    const body = range(2 + random.below(3)).map(symbol);
    if (reached < variables) body[random.below(body.length)] = variable(reached);
    return { head: `V${random.below(Math.min(reached, variables))}`, body };
  });
  return { start: "V0", rules };
}

/** The corpus languages whose id or family is wanted, each with its complete sample. */
export async function* languages(wanted) {
  for (const language of corpus) {
    if (!wanted.includes(language.id) && !wanted.includes(language.family)) continue;
    const grammar = await Grammar.from(language.grammar);
    yield { ...language, grammar, words: await grammar.words({ depth: language.depth }) };
  }
}

/** Balanced brackets of up to `longest` symbols, and as many near misses, which all are unbalanced. */
export function labelledBrackets(count, longest) {
  const random = seeded(count);
  const accepted = distinct(count / 2, () => bracketWord(random, 2 + 2 * random.below(longest / 2)));
  return {
    accepted,
    rejected: distinct(count / 2, () => nearMiss(random, random.pick(accepted), ["a", "b"])).filter(isUneven),
  };
}

const isUneven = (word) => 2 * word.filter((symbol) => symbol === "a").length !== word.length;

/** Arithmetic on numbers, of about so many operands. */
export function expression(random, operands) {
  if (operands === 1) return String(random.below(1000));
  const left = 1 + random.below(operands - 1);
  const text = expression(random, left) + random.pick("+-*/") + expression(random, operands - left);
  return random.below(3) === 0 ? `(${text})` : text;
}

export function expressions(count) {
  const random = seeded(count);
  return distinct(count, () => [...expression(random, 1 + random.below(5))]);
}

/** A grammar of n rules, each with a repetition, an option, a group and a class. */
export const ebnf = (n) =>
  range(n)
    .map((at) => `r${at} = "k${at % 50}" , { r${(at + 1) % n} , [ "," ] } , ( "x" | "y" | [a-f] ) ;`)
    .join("\n");

export const asLines = (words, sign = "") => words.map((word) => sign + word.join("")).join("\n");
