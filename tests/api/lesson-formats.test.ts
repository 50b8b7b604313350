import { expect, test } from "vitest";
import { Grammar } from "../../web/api/index.ts";
import { realFormats } from "../../web/ui/questions/real-formats.ts";
import { turnOf } from "../../web/worker/lesson-of.ts";

const [json, language] = realFormats.entries.map((entry) => ({ ...entry, played: 1e6 }));

test("the gallery's JSON lesson ends on JSON, and every guess on the way has the examples", async () => {
  const { guess, answers } = await turnOf(json);
  const grammar = await Grammar.from(guess);
  const valid = ['{"a": [1, -0.5, 3e2, "x\\n"], "b": {}}', " [ true , null ] ", '""'];
  expect(valid.filter((text) => !grammar.accepts([...text]))).toEqual([]);
  for (const word of await grammar.randomWords(200)) JSON.parse(word.join(""));

  for (const played of [0, answers.length >> 3, answers.length >> 1]) {
    const midway = await Grammar.from((await turnOf({ ...json, played })).guess);
    expect(json.teacher.split("\n").filter((line) => !midway.accepts([...line]))).toEqual([]);
  }
});

test("a large hidden grammar gets the learner for programs, and confirms its result", async () => {
  const { learner, guess, next } = await turnOf(language);
  expect([learner, next.reason]).toEqual(["program", "confirmed"]);
  expect(await (await Grammar.from(guess)).compare(language.teacher, 14)).toBeUndefined();
});
