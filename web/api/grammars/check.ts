// Marks a grammar against a solution.

import type { CoreMarkingUnmet, CoreRule, CoreWord } from "#core";
import { CovergramError } from "../../formats/errors.ts";
import { terminalsOf } from "../../formats/grammar/size.ts";
import { limits } from "../../formats/limits.ts";
import { readRegex } from "../../formats/read-regex.ts";
import { cited } from "../../formats/symbols.ts";
import type { GrammarData, Rule, Word } from "../../formats/values.ts";
import { writeWord } from "../../formats/word.ts";
import { grammarFrom } from "../arguments/inputs.ts";
import { checkKeys, wholeNumber } from "../arguments/options.ts";
import { Alphabet, variablesOf } from "../core/alphabet.ts";
import { loadCore } from "../core/load.ts";
import { finish } from "../core/run.ts";
import { checkForm, formTitles } from "./forms.ts";
import { checkSize } from "./limit.ts";
import { writeRule } from "./rule-text.ts";
import { ambiguousWord, flatTree } from "./trees.ts";
import type { CheckOptions, RequiredForm, Requirements, Unmet, Verdict } from "./values.ts";

/** Agreement on shorter words alone is too little to pass an answer on. */
const leastDepth = 8;

const formRules: Readonly<Record<RequiredForm, string>> = {
  chomsky: "two variables or one terminal",
  greibach: "one terminal and then only variables",
  regular: "terminals with at most one variable, which comes last in all rules or first in all",
};

function formMessage(form: RequiredForm, rule: Rule, grammar: GrammarData): string {
  const reason =
    rule.body.length === 0
      ? "Only the start may have ε, and only if it stands in no right side."
      : `A right side must be ${formRules[form]}.`;
  return `The rule ${writeRule(rule, grammar)} is not in ${formTitles[form]}. ${reason}`;
}

function unmetOf(
  { ruleOutsideForm: rule, ambiguity, tooManyRules }: CoreMarkingUnmet,
  { form, maxRules: most }: Requirements,
  grammar: GrammarData,
  alphabet: Alphabet,
): Unmet[] {
  const unmet: Unmet[] = [];
  if (form && rule !== undefined) {
    unmet.push({
      kind: "form",
      form,
      rule,
      message: formMessage(form, grammar.rules[rule] as Rule, grammar),
    });
  }
  const witness = ambiguousWord(ambiguity, grammar.rules, alphabet);
  if (witness) {
    const message = `The grammar is ambiguous: ${cited(writeWord(witness.word, alphabet.symbols))} has two trees.`;
    unmet.push({ kind: "ambiguous", ...witness, message });
  }
  if (tooManyRules && most !== undefined) {
    const rules = grammar.rules.length;
    const message = `The grammar has ${rules} rules, counting each alternative, and may have at most ${most}.`;
    unmet.push({ kind: "rules", rules, most, message });
  }
  return unmet;
}

function solutionFrom(solution: string | RegExp | GrammarData, regex: boolean): GrammarData {
  if (solution instanceof RegExp) return readRegex(solution);
  if (!regex) return grammarFrom(solution);
  if (typeof solution === "string") return readRegex(solution);
  throw new CovergramError("option", "With the option regex, the solution must be text.");
}

/** Refuses a requirement that makes no sense. */
export function checkRequirements({
  form,
  unambiguous,
  maxRules,
}: { [Key in keyof Requirements]?: unknown }): Requirements {
  if (form !== undefined) checkForm(form, Object.keys(formTitles));
  return {
    form: form as RequiredForm | undefined,
    unambiguous: Boolean(unambiguous),
    maxRules: maxRules === undefined ? undefined : wholeNumber("number of rules", maxRules, 1, limits.rules),
  };
}

/** Whether the grammar has the solution's words and meets the requirements, and if not, what is wrong. */
export async function check(
  grammar: string | GrammarData,
  solution: string | RegExp | GrammarData,
  options: CheckOptions = {},
): Promise<Verdict> {
  checkKeys(options, ["regex", "repair", "form", "unambiguous", "maxRules", "signal"]);
  const requirements = checkRequirements(options);
  const target = solutionFrom(solution, Boolean(options.regex));
  const terminals = terminalsOf(target);
  const answer = grammarFrom(grammar, terminals);
  checkSize(answer);
  checkSize(target);
  const alphabet = new Alphabet([terminals, terminalsOf(answer)]);

  const job = (await loadCore()).mark(
    alphabet.encodeGrammar(answer),
    alphabet.encodeGrammar(target),
    { unambiguous: false, ...requirements },
    Boolean(options.repair),
  );
  const { comparison, surplusTree, fault, repair, ...marks } = await finish(job, options.signal);

  const variables = variablesOf(answer);
  const name = (variable: number): string => variables[variable] as string;
  const rule = (encoded: CoreRule): Rule => alphabet.decodeRule(encoded, name);
  const word = (encoded?: CoreWord): Word | null => (encoded === undefined ? null : alphabet.decode(encoded));
  const unmet = unmetOf(marks.unmet, requirements, answer, alphabet);
  const same = comparison.missing === undefined && comparison.surplus === undefined;
  if (same && comparison.depth < leastDepth && comparison.sampled === 0) {
    throw new CovergramError(
      "limit",
      "The words of these grammars take too long to compute for a comparison.",
    );
  }
  return {
    passed: same && unmet.length === 0,
    same,
    depth: comparison.depth,
    sampled: { words: comparison.sampled, longest: comparison.longest },
    missing: word(comparison.missing),
    surplus: word(comparison.surplus),
    surplusTree: surplusTree ? flatTree(surplusTree, answer.rules) : null,
    unmet,
    fault: fault ? { variable: name(fault.variable), rule: fault.rule ?? null } : null,
    repair: repair ? { start: answer.start, rules: repair.grammar.rules.map(rule) } : null,
    edits:
      repair?.edits.map((edit) => ({ rule: edit.rule ?? null, to: edit.to ? rule(edit.to) : null })) ?? [],
  };
}
