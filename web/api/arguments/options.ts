// The one table of a run's options. The API checks against it; the command line, links and page read it.
import { CovergramError } from "../../formats/errors.ts";

/** The first of each option's values is its default. */
export const choices = {
  method: { values: ["search", "ants"], help: "the smallest grammar found, or Wieczorek's ant colony" },
  form: { values: ["plain", "any", "chomsky", "greibach"], help: "the shape of the rules" },
  learner: {
    values: ["frugal", "paper", "program"],
    help: "few questions, Shirakawa and Yokomori's LA, or thousands for a real format",
  },
} as const;

export const ranges = {
  depth: { min: 0, max: 1000, default: undefined, help: "the length up to which words count" },
  lead: { min: 1, max: 1000, default: 1, help: "the terminals that open a rule in greibach form, ℓ" },
  effort: { min: 1, max: 1000, default: 1, help: "the search's budget; 1 ends within about 2 s" },
  seed: { min: 0, max: 2 ** 32 - 1, default: 1, help: "the same seed gives the same run" },
  width: { min: 2, max: 6, default: undefined, help: "the longest right side that LA tries, k" },
} as const;

export type Choice<Name extends keyof typeof choices> = (typeof choices)[Name]["values"][number];
export type Method = Choice<"method">;
export type Form = Choice<"form">;
export type Learner = Choice<"learner">;

/** The option's value, or its default. */
export function chosen<Name extends keyof typeof choices>(name: Name, value: unknown): Choice<Name> {
  const values: readonly Choice<Name>[] = choices[name].values;
  const found = values.find((candidate) => candidate === (value ?? values[0]));
  if (found !== undefined) return found;
  throw new CovergramError("option", `The ${name} must be one of ${values.join(", ")}, not “${value}”.`);
}

/** The option's value, or its default. */
export function ranged<Name extends keyof typeof ranges>(
  name: Name,
  value: unknown,
): number | (typeof ranges)[Name]["default"] {
  const { min, max } = ranges[name];
  return value === undefined ? ranges[name].default : wholeNumber(name, value, min, max);
}

/** Digits as text count as their number. */
export function wholeNumber(name: string, value: unknown, min: number, max: number): number {
  const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= min && number <= max) return number;
  throw new CovergramError(
    "option",
    `The ${name} must be a whole number from ${min} to ${max}, not “${value}”.`,
  );
}

/** Refuses a key that nothing would read, since a misspelt one must not pass for the default. */
export function checkKeys(given: object, known: readonly string[], what = "option"): void {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new CovergramError("option", `The options must be an object, such as {${known[0]}: …}.`);
  }
  const [unknown] =
    Object.entries(given).find(([key, value]) => value !== undefined && !known.includes(key)) ?? [];
  if (unknown === undefined) return;
  throw new CovergramError("option", `“${unknown}” is no ${what}. Use one of ${known.join(", ")}.`);
}

export const questionLimit = (value: unknown): number | undefined =>
  value === undefined ? undefined : wholeNumber("number of questions", value, 0, 2 ** 30);
