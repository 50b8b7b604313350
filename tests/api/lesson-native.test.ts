import { beforeAll, expect, test } from "vitest";
import { Grammar, learn } from "../../web/api/index.ts";
import { buildTeach, teachNatively } from "../native/teach.mjs";

beforeAll(buildTeach, 600_000);

// The native program is told nothing of spelling, so these symbols are no letters, digits or brackets.
const grammar = (await Grammar.from("S -> @ | S+S | -S!")).toJSON();
const words = ["@", "@+@", "-@!"].map((word) => [...word]);
const shape = ({ rules }) => rules.map(({ body }) => body.map(({ terminal }) => terminal ?? "V").join(""));

async function expectSameLesson(learner, teacher, accepted = []) {
  const seed = 2 ** 32 - 5;
  const yesNo = teacher === "yes/no";
  const result = await learn(grammar, { learner, words: accepted, yesNo, depth: 9, seed });
  const native = teachNatively({ grammar, check: 9 }, { learner, teacher, accepted, seed });
  expect(native.words.length).toBeGreaterThan(3);
  expect(result.transcript.map(({ word = [] }) => word)).toEqual(native.words);
  expect(shape(result.grammar)).toEqual(shape(native.grammar));
}

test.each(["frugal", "paper"])("native and WebAssembly ask the same questions: %s learner", (learner) =>
  expectSameLesson(learner, "grammar"),
);

test("native and WebAssembly ask the same yes/no questions", () =>
  expectSameLesson("frugal", "yes/no", words));
