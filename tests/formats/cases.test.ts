// The two files of cases. One with `names` may be refused or noticed instead, in a message that holds that text.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { readRegex } from "../../web/formats/read-regex.ts";
import { readSample } from "../../web/formats/read-sample.ts";
import { wordsUpTo } from "./naive.ts";

const casesIn = (name) => JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8"));

test.each(casesIn("cases.json"))(
  "$kind: $name",
  ({ kind, text, error, accepted, rejected = [], depth, words }) => {
    const read = kind === "words" ? readSample : readGrammar;
    if (error) expect(() => read(text)).toThrow(error);
    else if (kind === "words") expect(readSample(text)).toMatchObject({ accepted, rejected });
    else expect(wordsUpTo(readGrammar(text), depth)).toEqual(words);
  },
);

const joined = (words) => words.map((word) => word.join(""));

function outcome({ kind, text, words = [] }) {
  try {
    if (kind === "words") {
      const { accepted, rejected, notices } = readSample(text);
      return {
        accepted: joined(accepted),
        rejected: joined(rejected),
        symbols: [...accepted, ...rejected].flat(),
        notices,
      };
    }
    const grammar = kind === "regex" ? readRegex(text) : readGrammar(text);
    const all = wordsUpTo(grammar, 6);
    return { words: joined(all.slice(0, words.length)), symbols: all.flat(), notices: grammar.notices };
  } catch (error) {
    return { notices: [error.message] };
  }
}

test.each(casesIn("misread.json"))("$kind: $name", (entry) => {
  const { notices = [], ...got } = outcome(entry);
  if (entry.names && notices.join().includes(entry.names)) return;
  const stated = ["accepted", "rejected", "words", "symbols"].filter((key) => key in entry);
  expect(stated, notices.join()).not.toEqual([]);
  for (const key of stated) expect(new Set(got[key]), notices.join()).toEqual(new Set(entry[key]));
});
