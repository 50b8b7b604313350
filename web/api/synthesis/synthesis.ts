// `cover` and `fit`: from a sample to a checked grammar.

import type { Core, CoreGrammar, CoreOutcome, CoreSynthesisOptions, CoreWord } from "#core";
import { CovergramError } from "../../formats/errors.ts";
import type { Sample } from "../../formats/values.ts";
import { type Noticed, sampleFrom } from "../arguments/inputs.ts";
import { checkKeys, chosen, ranged } from "../arguments/options.ts";
import { loadCore } from "../core/load.ts";
import { stepThrough } from "../core/run.ts";
import { Grammar } from "../grammars/grammar.ts";
import { spellAntEvent } from "./ant-events.ts";
import { encodeForSearch } from "./encoding.ts";
import type { CoverOptions, FitOptions, Result, SampleInput } from "./results.ts";
import type { Improvement, Trace } from "./trace.ts";

const mostTracedRules = 400;
/** A normal form has about one rule for each symbol of a list, which takes some 1,200 bytes on its way. */
const mostSymbolsInForm = 500_000;
const fitKeys = ["method", "form", "lead", "effort", "seed", "trace", "onProgress", "signal"];

/** A grammar whose words up to the depth are exactly the accepted ones. Longer words may be labelled too. */
export async function cover(input: SampleInput, options: CoverOptions = {}): Promise<Result> {
  checkKeys(options, [...fitKeys, "depth"]);
  const sample = sampleFrom(input);
  const longest = sample.accepted.reduce((most, word) => Math.max(most, word.length), 0);
  return synthesize(sample, ranged("depth", options.depth) ?? longest, options);
}

/** A grammar that generates the accepted words and not the rejected ones. Nothing is assumed of the rest. */
export async function fit(input: SampleInput, options: FitOptions = {}): Promise<Result> {
  if ("method" in options && options.method === "ants") {
    throw new CovergramError(
      "option",
      "The ant method needs all the words up to a length. Use it with cover.",
    );
  }
  checkKeys(options, fitKeys);
  return synthesize(sampleFrom(input), undefined, options);
}

function coreOptions(options: CoverOptions): CoreSynthesisOptions {
  if (options.method === "ants" && options.form === "chomsky") {
    const message = "The ant method builds its own form, not Chomsky's. Use the default method for that.";
    throw new CovergramError("option", message);
  }
  const trace = options.trace === true;
  return {
    method: chosen("method", options.method),
    form: chosen("form", options.form),
    lead: ranged("lead", options.lead),
    effort: ranged("effort", options.effort),
    seed: ranged("seed", options.seed),
    report: trace || options.onProgress !== undefined,
    trace,
  };
}

function checkEnding({ ending }: CoreOutcome, core: Core): void {
  const count = (limit: number): string => limit.toLocaleString("en");
  const refusal = (reason: string): Error =>
    new CovergramError("limit", `${reason} Use the default method, which has no such limit.`);
  if (ending === "tooManySymbols") {
    throw refusal(`The ant method takes words of at most ${count(core.mostAntSymbols)} symbols in all.`);
  }
  if (ending === "tooManyNeighbours") {
    throw refusal(
      `The graph of these words is too dense for the ant method: it takes at most ${count(core.mostAntNeighbours)} kinds of neighbour for one way to cut a word.`,
    );
  }
  if (ending === "failedCheck") {
    const message =
      "The grammar found failed its check against the sample, which is a fault in Covergram. Try another seed.";
    throw new CovergramError("no-result", message);
  }
}

async function synthesize(
  given: Sample & Noticed,
  depth: number | undefined,
  options: CoverOptions,
): Promise<Result> {
  const { signal, onProgress } = options;
  const settings = coreOptions(options);
  if (given.accepted.length === 0)
    throw new CovergramError("empty", "There is no accepted word. Give at least one.");
  const isNormalForm = settings.form === "chomsky" || settings.form === "greibach";
  if (isNormalForm && given.accepted.reduce((sum, word) => sum + word.length, 0) > mostSymbolsInForm) {
    const most = mostSymbolsInForm.toLocaleString("en");
    const message = `Chomsky and Greibach forms take words of at most ${most} symbols in all. Use fewer words, or the plain form.`;
    throw new CovergramError("limit", message);
  }
  const core = await loadCore();

  const began = performance.now();
  const { alphabet, sample, encoded } = encodeForSearch(given, depth);
  const spell = (grammar: CoreGrammar): Grammar => new Grammar(alphabet.decodeGrammar(grammar));
  const improvements: Improvement[] = [];
  const moments: number[] = [];
  let outcome: CoreOutcome;
  /** The last report is of the result, and a huge grammar should not be held twice. */
  let reported: Grammar | undefined;

  const run = core.synthesis(encoded, settings);
  const report = (): void => {
    const checked = core.checked(run);
    const grammar = spell(checked.grammar);
    reported = grammar;
    const { size, rules } = grammar;
    const traced = rules.length <= mostTracedRules ? grammar.toJSON() : undefined;
    improvements.push({
      size,
      ruleCount: rules.length,
      grammar: traced,
      ms: moments[checked.moment] as number,
    });
    onProgress?.({ fraction: core.fraction(run), grammar });
  };
  const advance = (): boolean => {
    const step = core.step(run);
    if (step === "improved") moments.push(performance.now() - began);
    if (step === "reported" && settings.report) report();
    return step === "ended";
  };
  try {
    await stepThrough(advance, signal, () => onProgress?.({ fraction: core.fraction(run) }));
    outcome = core.outcome(run);
  } finally {
    run.delete();
  }
  checkEnding(outcome, core);

  const { grammar, omission, rivals, complete, onlyLists, smallest } = outcome.findings;
  const spelled = <Found extends { word: CoreWord; grammar: CoreGrammar }>(found: Found) => ({
    ...found,
    word: alphabet.decode(found.word),
    grammar: spell(found.grammar),
  });
  const suspects = outcome.findings.suspects.map(({ word, accepted, grammar }) =>
    spelled({ word, accepted, grammar }),
  );
  const { events, leftOut } = outcome.trace;
  const omitted = omission?.words.map((word) => alphabet.decode(word)) ?? [];
  const trace: Trace =
    options.method === "ants"
      ? { method: "ants", events: events.map((event) => spellAntEvent(event, alphabet)), leftOut }
      : { method: "search", improvements };
  return {
    grammar: reported ?? spell(grammar),
    notices: given.notices,
    complete,
    onlyLists,
    smallest,
    doubtful: suspects.map(({ word }) => word),
    suspects,
    sample,
    depth,
    missing: omission?.likely ? omitted : [],
    omission: omission && { ...omission, words: omitted, grammar: spell(omission.grammar) },
    rivals: rivals.map(spelled),
    trace: settings.trace ? trace : undefined,
    ms: { found: moments.at(-1) as number, total: performance.now() - began },
  };
}
