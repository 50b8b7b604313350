// What each field of a link may hold. Both forms of link are checked against this one table.
import * as v from "valibot";
import { layouts, splits } from "../../formats/reading.ts";
import { choices, ranges } from "../arguments/options.ts";
import { exerciseSchema, workSchema } from "../exercises/exercise.ts";
import { packedGrammar, packedWord } from "./packing.ts";
import type { SavedRun } from "./saved-run.ts";

type Field<Value> = v.GenericSchema<unknown, Value>;

const text = v.string("text");
const flag = v.boolean("1 or 0");

const oneOf = <const Value extends string>(values: readonly Value[]): Field<Value> =>
  v.picklist(values, `one of ${values.join(", ")}`);

function whole({ min, max }: { min: number; max: number }): Field<number> {
  const expected = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(expected),
    v.integer(expected),
    v.minValue(min, expected),
    v.maxValue(max, expected),
  );
}

const count = whole({ min: 0, max: 2 ** 32 - 1 });

const answer = v.variant("kind", [
  v.object({ kind: v.literal("member"), word: packedWord, accepted: v.nullable(flag) }),
  v.object({ kind: v.literal("counterexample"), word: packedWord, accepted: flag }),
  v.object({ kind: v.literal("confirmed"), grammar: packedGrammar }),
  v.object({ kind: v.literal("unsure") }),
]);

/** The fields that can be written by hand. A failed check's message says what was expected. */
export const plainFields = {
  words: text,
  wrong: text,
  split: oneOf(splits),
  layout: oneOf(layouts),
  task: oneOf(["cover", "fit"]),
  decide: flag,
  method: oneOf(choices.method.values),
  beside: flag,
  form: oneOf(choices.form.values),
  lead: whole(ranges.lead),
  depth: whole(ranges.depth),
  effort: whole(ranges.effort),
  seed: whole(ranges.seed),
  mode: oneOf(["words", "questions", "grammar", "exercise"]),
  rules: text,
  learner: oneOf(choices.learner.values),
  yesNo: flag,
  strict: flag,
  width: whole(ranges.width),
  teacher: text,
  teacherKind: oneOf(["grammar", "regex", "json"]),
  teacherDepth: whole(ranges.depth),
  played: count,
  view: text,
  step: count,
  probe: text,
  probes: text,
  copy: text,
  inspectCopy: flag,
  title: text,
  note: text,
  embed: flag,
  theme: oneOf(["light", "dark"]),
  hide: v.array(text),
  locked: flag,
};

const fields = {
  ...plainFields,
  answers: v.array(answer),
  handOver: flag,
  omitted: v.array(packedWord),
  settings: v.record(text, v.union([text, v.number(), flag])),
  conjecture: v.object({
    grammar: packedGrammar,
    variables: v.array(v.object({ variable: text, before: packedWord, after: packedWord })),
  }),
  grammar: packedGrammar,
  exercise: exerciseSchema,
  work: workSchema,
  authoring: flag,
} satisfies { [Name in keyof Required<SavedRun>]: Field<Required<SavedRun>[Name]> };

/** Drops unknown fields, so a later release can add one without a new version. */
export const packedRun = v.partial(v.object(fields));
