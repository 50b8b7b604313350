// LA's variables, rules and events, spelled out.

import type { CoreQueryDiagnosis, CoreQueryLaEvent, CoreQueryLaReport } from "#core";
import type { Alphabet } from "../core/alphabet.ts";
import type { ContextVariable, DerivationNode, PaperEvent, PaperState, Probe } from "./values.ts";

/** The first variables have the given names, and the others are X1, X2 and so on. */
export function paperState(
  report: CoreQueryLaReport,
  alphabet: Alphabet,
  given: readonly string[],
): PaperState {
  const taken = new Set([...alphabet.symbols, ...given]);
  const unused = (wanted: string): string => (taken.has(wanted) ? unused(`${wanted}′`) : wanted);
  const name = (variable: number): string => given[variable] ?? unused(variable === 0 ? "S" : `X${variable}`);
  const variables = report.variables.map(({ before, after }, variable) => ({
    variable: name(variable),
    before: alphabet.decode(before),
    after: alphabet.decode(after),
  }));
  const variableAt = (variable: number): ContextVariable => variables[variable] as ContextVariable;

  function diagnosis({ tree, probes, node, wrong }: CoreQueryDiagnosis) {
    const nodes = tree.map(
      ({ symbol, ...span }): DerivationNode => ({
        ...span,
        ...(symbol < 0 ? variableAt(-1 - symbol) : { terminal: alphabet.symbols[symbol] as string }),
      }),
    );
    const asked = probes.map(({ word, accepted, ...probe }, at): Probe => {
      const open = wrong === undefined && at === probes.length - 1;
      return { ...probe, word: alphabet.decode(word), ...(open ? {} : { accepted: accepted ?? null }) };
    });
    return {
      nodes,
      probes: asked,
      ...(wrong && { struck: { node, rule: alphabet.decodeRule(wrong, name) } }),
    };
  }

  function event({ recalled, step }: CoreQueryLaEvent, at: number): PaperEvent {
    const common = {
      index: report.firstEvent + at,
      recalled,
      word: alphabet.decode("word" in step ? step.word : ""),
    };
    if (step.kind === "empty") return { ...common, ...step };
    if (step.kind === "diagnosis") return { ...common, kind: step.kind, ...diagnosis(step) };
    const contexts = step.variables.map((variable) => ({
      ...variableAt(variable),
      fresh: variable >= step.firstFresh,
    }));
    return { ...common, kind: step.kind, contexts, added: step.added };
  }

  const rawName = (variable: number): string => {
    if (!report.hasEmptyWord) return name(variable);
    return variable === 0 ? unused("S0") : name(variable - 1);
  };
  const { standing, struck, eventCount, raw } = report;
  return {
    variables,
    standing,
    struck,
    eventCount,
    events: report.events.map(event),
    ...(raw && {
      raw: { start: rawName(0), rules: raw.rules.map((rule) => alphabet.decodeRule(rule, rawName)) },
    }),
  };
}
