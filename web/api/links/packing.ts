// The short JSON spelling of words and grammars inside a link.
//
// A word whose symbols are single code points is one string. A grammar is [variables, ...rules], the start
// variable first; a rule is [head, ...body], where a number names a variable and a string is a terminal.
import * as v from "valibot";
import type { GrammarData, Word } from "../../formats/values.ts";

function packWord(word: Word): string | Word {
  const joined = word.join("");
  const points = [...joined];
  return points.length === word.length && points.every((point, at) => point === word[at]) ? joined : word;
}

function packGrammar({ start, rules }: GrammarData): unknown[] {
  const numbers = new Map([[start, 0]]);
  const number = (variable: string): number =>
    numbers.get(variable) ?? numbers.set(variable, numbers.size).size - 1;
  const packed = rules.map(({ head, body }) => [
    number(head),
    ...body.map((symbol) => ("variable" in symbol ? number(symbol.variable) : symbol.terminal)),
  ]);
  return [[...numbers.keys()], ...packed];
}

/** A replacer for JSON.stringify. */
export function pack(key: string, value: unknown): unknown {
  if (value === undefined) return value;
  if (key === "word") return packWord(value as Word);
  return key === "grammar" ? packGrammar(value as GrammarData) : value;
}

const name = v.pipe(v.string(), v.nonEmpty());

export const packedWord = v.union([
  v.pipe(
    v.string(),
    v.transform((text) => [...text]),
  ),
  v.array(name),
]);

export const packedGrammar = v.pipe(
  v.tupleWithRest([v.array(name)], v.tupleWithRest([v.number()], v.union([v.number(), name]))),
  v.check(
    ([variables, ...rules]) =>
      variables.length > 0 &&
      new Set(variables).size === variables.length &&
      rules.every((rule) => rule.every((symbol) => typeof symbol === "string" || symbol in variables)),
  ),
  v.transform(([variables, ...rules]): GrammarData => {
    const named = (number: number): string => variables[number] as string;
    return {
      start: named(0),
      rules: rules.map(([head, ...body]) => ({
        head: named(head),
        body: body.map((symbol) =>
          typeof symbol === "string" ? { terminal: symbol } : { variable: named(symbol) },
        ),
      })),
    };
  }),
);
