// The link that is written by hand, name=value&name=value, and the element's attributes.
import * as v from "valibot";
import { CovergramError } from "../../formats/errors.ts";
import { plainFields } from "./fields.ts";
import type { SavedRun } from "./saved-run.ts";

export type Parameter = readonly [name: string, value: string];

const flags = new Map([
  ...["", "1", "true", "yes", "on"].map((text) => [text, true] as const),
  ...["0", "false", "no", "off"].map((text) => [text, false] as const),
]);

function typed(type: string, value: string): unknown {
  if (type === "string") return value;
  const plain = value.trim().toLowerCase();
  if (type === "array") return plain.split(/[\s,]+/).filter(Boolean);
  if (type === "boolean") return flags.get(plain);
  return type === "number" && /^\d+$/.test(plain) ? Number(plain) : plain;
}

/** Unknown names are passed over: an element has `class` and `id`, and trackers add to links. */
export function readFields(
  fields: v.ObjectEntries,
  parameters: Iterable<Parameter>,
): Record<string, unknown> {
  // HTML attributes have no letter case, so `teacher-depth` and `teacherdepth` both name teacherDepth.
  const fieldsByName = new Map(Object.entries(fields).map((field) => [field[0].toLowerCase(), field]));
  const run: Record<string, unknown> = {};
  for (const [given, value] of parameters) {
    const field = fieldsByName.get(given.toLowerCase().replaceAll("-", ""));
    if (!field) continue;
    const [name, schema] = field;
    const result = v.safeParse(schema, typed(schema.type, value));
    if (!result.success) {
      throw new CovergramError("link", `“${given}” must be ${result.issues[0].message}, not “${value}”.`);
    }
    run[name] = result.output;
  }
  return run;
}

export const readParameters = (parameters: Iterable<Parameter>): SavedRun =>
  readFields(plainFields, parameters);

function unescaped(text: string): string {
  try {
    return text.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  } catch {
    throw new CovergramError("link", "This link is damaged or cut short: a % code in it is incomplete.");
  }
}

/** Not URLSearchParams, which would turn the + of `a+a` into a space. */
export function splitParameters(fragment: string): Parameter[] {
  return fragment.split(/&(?:amp;)?/).map((part) => {
    const [name = "", ...value] = part.split("=");
    return [unescaped(name), unescaped(value.join("="))];
  });
}
