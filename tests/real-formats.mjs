// Formats of real size, each with some twenty examples, and how well the learner for programs does on them.
// The formats and examples are model-written. In a right side, a string is literal and `any` is a class.
import { readFileSync } from "node:fs";

const sampleSize = 300;
const longest = 200;

function grammarOf({ start, rules }) {
  const all = [];
  function symbolsOf(part) {
    if (typeof part === "string") return Array.from(part, (terminal) => ({ terminal }));
    if (!part.any) return part;
    const head = `[${part.any}]`;
    if (!all.some((rule) => rule.head === head)) {
      for (const terminal of part.any) all.push({ head, body: [{ terminal }] });
    }
    return { variable: head };
  }
  for (const [head, bodies] of Object.entries(rules)) {
    for (const body of bodies) all.push({ head, body: body.flatMap(symbolsOf) });
  }
  return { start, rules: all };
}

export const formats = JSON.parse(readFileSync(new URL("data/formats.json", import.meta.url), "utf8")).map(
  (format) => ({ id: format.id, examples: format.examples, grammar: grammarOf(format) }),
);

/** Words from random derivations. A variable's single terminals are one choice, or classes would crowd out all else. */
export function derivedWords({ start, rules }) {
  let state = 1;
  const pick = (items) => {
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
  const choices = new Map();
  for (const [at, { head, body }] of rules.entries()) {
    if (!choices.has(head)) choices.set(head, new Map());
    const key = body.length === 1 && "terminal" in body[0] ? "class" : at;
    choices.get(head).set(key, [...(choices.get(head).get(key) ?? []), body]);
  }
  const words = new Set();
  for (let tries = 0; words.size < sampleSize && tries < 100 * sampleSize; tries++) {
    const left = [{ variable: start }];
    let word = "";
    while (left.length > 0 && word.length + left.length <= longest) {
      const { terminal, variable } = left.shift();
      if (variable === undefined) word += terminal;
      else left.unshift(...pick(pick([...choices.get(variable).values()])));
    }
    if (left.length === 0) words.add(word);
  }
  return Array.from(words, (word) => [...word]);
}

/** `library` is the package or its source. */
export async function score({ Grammar, learn }, { examples, grammar: data }, seed) {
  const target = await Grammar.from(data);
  const began = process.cpuUsage();
  const { grammar, questions } = await learn(
    { member: (word) => target.accepts(word) },
    { words: examples.map((example) => [...example]), questions: 50_000, seed },
  );
  const seconds = process.cpuUsage(began).user / 1e6;
  const share = (words, other) => words.filter((word) => other.accepts(word)).length / words.length;
  const recall = share(derivedWords(data), grammar);
  const precision = share(derivedWords(grammar.toJSON()), target);
  const f1 = (2 * precision * recall) / (precision + recall);
  return { f1, precision, recall, questions: questions.member, seconds, size: grammar.size / target.size };
}
