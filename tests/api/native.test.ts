import { beforeAll, expect, test } from "vitest";
import { choices } from "../../web/api/arguments/options.ts";
import { cover, fit, Grammar, readSample } from "../../web/api/index.ts";
import { corpus } from "../corpus.mjs";
import { buildNative, synthesizeNatively } from "../native/native.mjs";

beforeAll(buildNative, 600_000);

const table = corpus.filter(({ family }) => family === "table-1");

test.each(table)("native and WebAssembly give the same cover of $id", async ({ grammar, depth }) => {
  const accepted = await (await Grammar.from(grammar)).words({ depth });
  for (const method of choices.method.values) {
    const options = { method, depth, seed: 2 ** 32 - 1 - accepted.length };
    expect((await cover(accepted, options)).grammar.toJSON()).toEqual(
      synthesizeNatively({ accepted }, options).grammar,
    );
  }
});

test.each(choices.form.values)("native and WebAssembly fit the same grammar in form %s", async (form) => {
  const { grammar, sample } = await fit(
    { accepted: ["ab", "abab", "aabb", "aababb"], rejected: ["a", "ba", "abb"] },
    { form },
  );
  expect(grammar.toJSON()).toEqual(synthesizeNatively(sample, { form }).grammar);
});

test("native and WebAssembly read the same tokens, and ask the same questions", async () => {
  const { grammar, sample, rivals } = await fit(readSample("a=1\npage=2&size=50\nid=731\nx=4&y=96&z=8"));
  const native = synthesizeNatively(sample);
  expect(grammar.toJSON()).toEqual(native.grammar);
  expect(rivals.map(({ word }) => ({ word }))).toEqual(native.rivals);
});
