// Normal forms for people: a grammar's own variables keep their names, and new ones get names that are free.

import type { CoreGrammar, CoreRule } from "#core";
import { CovergramError } from "../../formats/errors.ts";
import type { GrammarData, Rule } from "../../formats/values.ts";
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
  // The first name is S, which readers would take for the start.
  let tried = 1;
  const name = (variable: number): string => {
    while (!names.has(variable)) {
      const candidate = alphabet.variableName(tried++);
      if (!taken.has(candidate)) names.set(variable, candidate);
    }
    return names.get(variable) as string;
  };
  const byHead: CoreRule[][] = [];
  for (const rule of conversion.grammar.rules) {
    byHead[rule.head] ??= [];
    byHead[rule.head]?.push(rule);
  }
  // The map grows as rules mention new variables, so those follow in the order of their names.
  const rules: Rule[] = [];
  for (const head of names.keys()) {
    for (const rule of byHead[head] ?? []) rules.push(alphabet.decodeRule(rule, name));
  }
  return { start: name(0), rules };
}
