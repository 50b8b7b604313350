// A program as teacher, over JSON lines: one question out, one answer in.
import * as v from "valibot";
import type { Teacher } from "../api/lessons/teacher.ts";
import { CovergramError } from "../formats/errors.ts";
import { printJson } from "./output.ts";

const label = v.object({ answer: v.nullable(v.boolean()) });
const verdict = v.union([
  v.object({ answer: v.nullable(v.literal(true)) }),
  v.object({
    answer: v.literal(false),
    word: v.union([v.array(v.pipe(v.string(), v.nonEmpty())), v.string()]),
  }),
]);

export function programTeacher(readLine: () => Promise<string>): Teacher {
  /** A line that is no answer brings the question again, once, with a notice. */
  async function ask<Answer>(
    question: object,
    shape: v.GenericSchema<unknown, Answer>,
    no: string,
  ): Promise<Answer> {
    const notice = `An answer must be {"answer": true}, ${no} or {"answer": null}, on one line.`;
    for (const message of [question, { ...question, notice }]) {
      printJson(message);
      let line = "";
      while (line === "") line = await readLine();
      const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), shape), line);
      if (success) return output;
    }
    throw new CovergramError("syntax", notice);
  }

  // An answer does not name its question, so those of a batch are put one after another.
  let last: Promise<boolean | null> = Promise.resolve(null);
  return {
    member(word) {
      last = last.then(async () => (await ask({ ask: "member", word }, label, '{"answer": false}')).answer);
      return last;
    },
    async equivalent(grammar, notice) {
      const reply = await ask(
        { ask: "equivalent", grammar, notice },
        verdict,
        '{"answer": false, "word": ["a", "b"]}',
      );
      return reply.answer === false ? reply.word : reply.answer;
    },
  };
}
