import { beforeAll, expect, test } from "vitest";
import { choices } from "../../web/api/arguments/options.ts";
import { Alphabet } from "../../web/api/core/alphabet.ts";
import { cover, fit, Grammar } from "../../web/api/index.ts";
import { corpus } from "../corpus.mjs";
import { buildNative, synthesizeNatively } from "../native/native.mjs";

beforeAll(buildNative, 600_000);

function numbered({ grammar, sample }) {
  const alphabet = new Alphabet([...sample.accepted, ...sample.rejected]);
  const numbers = new Map(grammar.rules.map((_, number) => [alphabet.variableName(number), number]));
  return grammar.rules.map(({ head, body }) => [
    numbers.get(head),
    ...body.map((symbol) => symbol.terminal ?? numbers.get(symbol.variable)),
  ]);
}

const table = corpus.filter(({ family }) => family === "table-1");

test.each(table)("native and WebAssembly give the same cover of $id", async ({ grammar, depth }) => {
  const accepted = await (await Grammar.from(grammar)).words({ depth });
  for (const [method, name] of choices.method.values.entries()) {
    const seed = 2 ** 32 - 1 - accepted.length;
    const result = await cover(accepted, { method: name, depth, seed });
    expect(numbered(result)).toEqual(synthesizeNatively({ accepted }, { method, depth, seed }).rules);
  }
});

test.each(choices.form.values)("native and WebAssembly fit the same grammar in form %s", async (form) => {
  const result = await fit(
    { accepted: ["ab", "abab", "aabb", "aababb"], rejected: ["a", "ba", "abb"] },
    { form },
  );
  const native = synthesizeNatively(result.sample, { form: choices.form.values.indexOf(form) });
  expect(numbered(result)).toEqual(native.rules);
});
