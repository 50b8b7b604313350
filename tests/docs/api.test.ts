// Runs the examples of docs/api.md. A line `expression; // value` is an assertion.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as covergram from "../../web/api/index.ts";

const page = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const examples = [...page.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
const AsyncFunction = (async () => {}).constructor;

test.each(examples)("example %# gives what it says", async (code) => {
  const body = code
    .replace(/^import (.*) from "covergram";$/m, "const $1 = covergram;")
    .replace(/^(.*); \/\/ (.*)$/gm, "expect($1).toEqual($2);");
  expect.hasAssertions();
  await new AsyncFunction("covergram", "expect", body)(covergram, expect);
});
