// Normal forms for people: a grammar's own variables keep their names, and new ones get names that are free.

import type { CoreGrammar } from "#core";
import { CovergramError } from "../../formats/errors.ts";
import type { GrammarData } from "../../formats/values.ts";
import { type Alphabet, variablesOf } from "../core/alphabet.ts";
import { loadedCore } from "../core/load.ts";
import type { NormalForm, RequiredForm } from "./values.ts";

export const formTitles: Readonly<Record<RequiredForm, string>> = {
  chomsky: "Chomsky normal form",
  greibach: "Greibach normal form",
  regular: "regular form",
};

export function checkForm(form: unknown, known: readonly string[]): void {
  if (known.includes(form as string)) return;
  throw new CovergramError("option", `The form must be one of ${known.join(", ")}, not “${form}”.`);
}

/** The grammar itself if it is in the form already. */
export function inForm(
  grammar: GrammarData,
  encoded: CoreGrammar,
  alphabet: Alphabet,
  form: NormalForm,
): GrammarData {
  checkForm(form, ["chomsky", "greibach"]);
  const core = loadedCore();
  if (core.ruleOutside(encoded, form) === undefined) return grammar;
  const conversion = core.convert(encoded, form);
  if (!conversion) {
    throw new CovergramError(
      "limit",
      `In ${formTitles[form]} this grammar would pass the limit of some 20,000 more rules.`,
    );
  }
  const own = variablesOf(grammar);
  const taken = new Set([...own, ...alphabet.symbols]);
  if (conversion.newStart) {
    let start = `${grammar.start}0`;
    while (taken.has(start)) start += "0";
    own.unshift(start);
    taken.add(start);
  }
  const names = new Map(own.entries());
  let tried = 0;
  const name = (variable: number): string => {
    while (!names.has(variable)) {
      const candidate = alphabet.variableName(tried++);
      if (!taken.has(candidate)) names.set(variable, candidate);
    }
    return names.get(variable) as string;
  };
  const rules = conversion.grammar.rules.toSorted((one, other) => one.head - other.head);
  return { start: name(0), rules: rules.map((rule) => alphabet.decodeRule(rule, name)) };
}
