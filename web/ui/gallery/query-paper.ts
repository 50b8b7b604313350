// The examples of Shirakawa and Yokomori's paper on learning c-deterministic grammars.
import type { Answer, ContextVariable } from "../../api/lessons/values.ts";
import type { Rule } from "../../formats/values.ts";
import { type Entry, type Shelf, TO_THE_END } from "./entry.ts";

/** From a head, a space and a right side, with capitals for variables. */
function rule([head = "", , ...body]: string): Rule {
  return { head, body: body.map((name) => (/[A-Z]/.test(name) ? { variable: name } : { terminal: name })) };
}
const context = (variable: string, [...before]: string, [...after]: string): ContextVariable => ({
  variable,
  before,
  after,
});
const member = ([...word]: string, accepted: boolean): Answer => ({ kind: "member", word, accepted });

const byLA = { mode: "questions", learner: "paper", played: TO_THE_END } as const;
/** The paper's own grammar, with its contexts checked. */
const written = (rules: string): Partial<Entry> => ({ mode: "grammar", rules, view: "contexts" });
/** The paper's grammar is the hidden language of a lesson, and the copy whose contexts are checked. */
const taught = (grammar: string): Partial<Entry> => ({
  copy: grammar,
  inspectCopy: true,
  view: "contexts",
  mode: "questions",
  teacher: grammar,
  played: TO_THE_END,
});

export const queryExamples: Shelf = {
  heading: "Shirakawa and Yokomori’s learner LA",
  entries: [
    {
      title: "Section 1: if, then, else",
      note: "The paper’s first grammar is meant to show that a context pins down a variable. The language is easily learned, but the check under “Contexts” finds a context that admits too much.",
      ...taught("S → I C T S E S | statement\nI → if\nC → condition\nT → then\nE → else"),
    },
    {
      title: "Section 3: arithmetic",
      note: "LA learns the expressions with + and *. The paper calls this Chomsky grammar c-deterministic, yet by its own definition it is not, and the check shows why.",
      ...taught("E → E X1 | X3 X4 | id\nX1 → X2 E\nX2 → + | *\nX3 → (\nX4 → E X5\nX5 → )"),
      learner: "paper",
    },
    {
      title: "Section 4.1: LA learns aⁿcbⁿ",
      note: "A whole run in strict Chomsky form. Each word that the guess misses brings new variables and every rule over them; each wrong word strikes out one rule.",
      ...byLA,
      teacher: "S → aSb | c",
      strict: true,
      view: "steps",
      step: 0,
    },
    {
      title: "Section 4.1: diag finds the wrong rule",
      note: "The paper’s guess for aⁿcbⁿ is S → AX | c, X → SB | SA, A → a, B → b, and it derives aacab. With the paper’s answers, diag goes down the tree and strikes out X → SA.",
      mode: "questions",
      learner: "paper",
      strict: true,
      conjecture: {
        grammar: { start: "S", rules: ["S AX", "S c", "A a", "B b", "X SB", "X SA"].map(rule) },
        variables: [context("A", "a", "cbb"), context("B", "aaacb", "b"), context("X", "aa", "b")],
      },
      answers: [
        { kind: "counterexample", word: [..."aacab"], accepted: false },
        member("aacbb", true),
        member("aaacabb", false),
        member("aca", false),
        member("c", true),
      ],
      view: "steps",
      step: 0,
    },
    {
      title: "Lemma 13: where strict LA stalls",
      note: "Every regular language has a c-deterministic grammar, but not always one in Chomsky form. On a⁺b⁺ strict LA strikes out every rule for ab. Turn the strict form off under Options, and it succeeds.",
      ...byLA,
      teacher: "a+b+",
      teacherKind: "regex",
      strict: true,
      view: "steps",
    },
    {
      title: "Example 1: a mirror in a mirror",
      note: "The words aᵐbⁿcbⁿaᵐ with m ≥ 1. The symbols around a variable always tell which one it is, so the check finds no exception.",
      ...taught("S → aAa\nA → c | aAa | bBb\nB → c | bBb"),
    },
    {
      title: "Lemma 15: two mirrors in one",
      note: "Example 1’s language, joined with a twin over d and e. The paper holds that no grammar of this union is c-deterministic; the check finds no exception in the one that it prints.",
      ...written("S → aAB\nA → c | e | aAB | bCD | dEF\nB → a\nC → c | bCD\nD → b\nE → e | dEF\nF → d"),
    },
    {
      title: "Lemma 16: one counter",
      note: "The language of the paper’s one-counter automaton. The outer runs of a are free, so abcb fits before a final a, just where S can stand, and yet S does not derive it.",
      ...written("S → aS | Sa | aBa | aDa\nB → bcb | bBb\nD → ded | dDd"),
    },
  ],
};
