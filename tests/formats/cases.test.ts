import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { readSample } from "../../web/formats/read-sample.ts";
import { wordsUpTo } from "./naive.ts";

const cases = JSON.parse(readFileSync(new URL("../data/cases.json", import.meta.url), "utf8"));

test.each(cases)("$kind: $name", ({ kind, text, error, accepted, rejected = [], depth, words }) => {
  const read = kind === "words" ? readSample : readGrammar;
  if (error) expect(() => read(text)).toThrow(error);
  else if (kind === "words") expect(readSample(text)).toMatchObject({ accepted, rejected });
  else expect(wordsUpTo(readGrammar(text), depth)).toEqual(words);
});
