// What a lecture asks of any grammar.
import { expect, test } from "vitest";
import { check, Grammar } from "../../web/api/index.ts";

const sums = await Grammar.from("E -> id | E + E | ( E )");
const text = (grammar) => String(grammar).replaceAll("\n", "; ");

test("variables that derive nothing or cannot be reached are named", async () => {
  const grammar = await Grammar.from("S -> a | A; A -> aA; B -> b");
  expect(grammar.useless()).toEqual({ empty: false, unproductive: ["A"], unreachable: ["B"] });
  expect((await Grammar.from("S -> aSb")).useless().empty).toBe(true);
});

test.each(["chomsky", "greibach"])("%s form keeps the words and the names", async (form) => {
  const grammar = await Grammar.from("Sum -> Sum + Term | Term\nTerm -> x | ( Sum ) | ε");
  const formed = await grammar.inForm(form);
  expect((await check(formed, grammar, { form })).passed).toBe(true);
  expect(formed.start).toBe("Sum0");
  expect(formed.rules.map(({ head }) => head)).toContain("Sum");
  expect(await formed.inForm(form)).toBe(formed);
});

test("a smaller grammar is found where there is one", async () => {
  const found = await (await Grammar.from("S -> AB | AT; T -> SB; A -> a; B -> b")).smaller();
  expect(text(found.grammar)).toBe("S → ab | aSb");
  expect(await found.grammar.smaller()).toBeUndefined();
}, 60_000);

test("an ambiguous word comes with two trees whose nodes know their spans", async () => {
  const { depth, witness } = await sums.ambiguity();
  expect([depth, witness.word.join(" ")]).toEqual([4, "id + id + id"]);
  const spans = (tree) => tree[0].children.map((child) => `${tree[child].from}-${tree[child].to}`).join(" ");
  expect(witness.trees.map(spans).sort()).toEqual(["0-1 1-2 2-5", "0-3 3-4 4-5"]);
});

test("each cell of a CYK table holds the variables that derive its stretch", async () => {
  const { word, cells, grammar, accepted, converted } = await sums.cyk("(id+id)+id");
  expect([accepted, converted, cells.length]).toEqual([true, true, 7]);
  for (const start of new Set(grammar.rules.map(({ head }) => head))) {
    const part = await Grammar.from({ start, rules: grammar.rules });
    const derived = cells.map((row, n) => row.map((_, at) => part.accepts(word.slice(at, at + n + 1))));
    expect(cells.map((row) => row.map((cell) => cell.includes(start)))).toEqual(derived);
  }
  expect((await sums.cyk("id+")).accepted).toBe(false);
  expect(await (await Grammar.from("S -> aS | ε")).cyk("")).toMatchObject({ accepted: true, cells: [] });
  await expect(sums.cyk("(".repeat(101))).rejects.toMatchObject({ code: "limit" });
});

test("random words keep to their lengths, and many words are tested at once", async () => {
  const words = await sums.randomWords(50, { from: 9, depth: 15 });
  expect(new Set(words.map(({ length }) => length))).toEqual(new Set([9, 11, 13, 15]));
  expect(await sums.acceptsEach([...words, "id id"])).toEqual([...Array(50).fill(true), false]);
});

test("a grammar too large for a question is refused at once", async () => {
  const ofSize = (size) =>
    Grammar.from({ start: "S", rules: [{ head: "S", body: Array(size - 1).fill({ terminal: "a" }) }] });
  await expect((await ofSize(5001)).smaller()).rejects.toMatchObject({ code: "limit" });
  await expect(check(await ofSize(1_000_001), "S -> a")).rejects.toMatchObject({ code: "limit" });
});
