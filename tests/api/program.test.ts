import { expect, test } from "vitest";
import * as library from "../../web/api/index.ts";
import { formats, score } from "../real-formats.mjs";

const { learn } = library;
const spelled = (words) => words.map((word) => [...word]);
const matching = (pattern) => ({ member: (word) => pattern.test(word.join("")) });
const labels = (grammar, words) => words.map((word) => grammar.accepts([...word]));

const gate = [
  "json",
  "calculator",
  "csv-row",
  "markup",
  "statements",
  "address",
  "ini",
  "log",
  "chess",
  "toml",
];

test.each(formats.filter(({ id }) => gate.includes(id)))(
  "$id is learned, briefly and in few questions",
  async (format) => {
    const { f1, questions, size } = await score(library, format);
    expect(f1).toBeGreaterThanOrEqual(0.98);
    expect(questions).toBeLessThanOrEqual(3000);
    expect(size).toBeLessThanOrEqual(1.3);
  },
);

test("classes reach symbols that no example has, and stop where the format does", async () => {
  const words = spelled(["x=1f", "ab=00"]);
  const { grammar } = await learn(matching(/^[a-z][a-z0-9_]*=[0-9a-f]{2}$/), { words, questions: 5000 });
  expect(labels(grammar, ["q_9z=e7", "z=aa"])).toEqual([true, true]);
  expect(labels(grammar, ["9=00", "a=0g", "a=000", "a=0", "A=00"])).toEqual([
    false,
    false,
    false,
    false,
    false,
  ]);
});

test("a leading zero stays out", async () => {
  const words = spelled(["7", "-12", "305"]);
  const { grammar } = await learn(matching(/^(0|-?[1-9]\d*)$/), { words, questions: 5000 });
  expect(labels(grammar, ["0", "-900", "10", "00", "-0", "012"])).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("words of tokens are learned too", async () => {
  const words = ["the cat sleeps", "the dog sees the cat", "the old old dog sleeps"].map((text) =>
    text.split(" "),
  );
  const pattern = /^the (old )*(cat|dog) (sleeps|sees the (old )*(cat|dog))$/;
  const { grammar } = await learn(
    { member: (word) => pattern.test(word.join(" ")) },
    { words, questions: 5000 },
  );
  expect(grammar.accepts("the old cat sees the old old old dog".split(" "))).toBe(true);
  expect(grammar.accepts("the cat sleeps the dog".split(" "))).toBe(false);
});

test("a teacher that knows nothing leaves the examples as they are", async () => {
  const words = spelled(["ab", "a(1)"]);
  const { grammar } = await learn({ member: () => null }, { words, questions: 5000 });
  expect(await grammar.words({ depth: 10 })).toEqual(words);
});

test("a reserved word costs no other name", async () => {
  const words = spelled(["x", "if(a)b", "if(size)if(n)go"]);
  const teacher = matching(/^(if\((?!if\))[a-z]+\))*(?!if$)[a-z]+$/);
  const { grammar } = await learn(teacher, { words, questions: 5000 });
  expect(labels(grammar, ["it", "of", "iffy", "if(in)if(f)i", "if()a"])).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});
