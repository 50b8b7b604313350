import { describe, expect, test } from "vitest";
import { check, readGrammar, writeGrammar } from "../../web/api/index.ts";

const repaired = async (answer, solution, options = {}) => {
  const { repair } = await check(answer, solution, { repair: true, ...options });
  return repair && writeGrammar(repair).replaceAll("\n", "; ");
};

describe("the verdict", () => {
  test("passes a right answer of another shape, and says how far it looked", async () => {
    const verdict = await check("S -> SS | (S) | [S] | ε", "T -> (T)T | [T]T | ε", { repair: true });
    expect(verdict).toMatchObject({ passed: true, same: true, missing: null, surplus: null, repair: null });
    expect(verdict.depth).toBeGreaterThanOrEqual(12);
    expect(verdict.sampled.longest).toBeGreaterThan(verdict.depth);
  });

  test("gives a shortest word of each kind, and the tree of the surplus one", async () => {
    const verdict = await check("S -> aSb | ba", "S -> aSb | ab");
    expect(verdict).toMatchObject({ passed: false, missing: ["a", "b"], surplus: ["b", "a"], fault: null });
    expect(verdict.surplusTree[0]).toEqual({ variable: "S", rule: 1, from: 0, to: 2, children: [1, 2] });
    expect(JSON.parse(JSON.stringify(verdict))).toEqual(verdict);
  });

  test("takes a regular expression as the solution", async () => {
    expect((await check("S -> aS | bS | abb", "(a|b)*abb", { regex: true })).same).toBe(true);
    const { surplus } = await check("S -> AAA | AS; A -> a | b", /[ab]{3,16}/);
    expect(surplus).toHaveLength(17);
  });

  test.each(["S -> S", "S -> SS | A; A -> S", "S -> aSb"])("finds that %s has no words", async (answer) => {
    expect((await check(answer, "S -> aSb | ab")).missing).toEqual(["a", "b"]);
  });

  test("does not pass an answer that is too slow to compare", async () => {
    const answer = `S -> ε | aSb | ${"S".repeat(200_000)}`;
    await expect(check(answer, "S -> ε | aSb | SS")).rejects.toMatchObject({ code: "limit" });
  }, 60_000);

  test("refuses an option that it does not know", async () => {
    await expect(check("S -> a", "S -> a", { repiar: true })).rejects.toMatchObject({ code: "option" });
    await expect(check("S -> a", "S -> a", { form: "plain" })).rejects.toMatchObject({ code: "option" });
  });
});

describe("requirements", () => {
  test("each one that is unmet has a message", async () => {
    const options = { form: "chomsky", unambiguous: true, maxRules: 1 };
    const { passed, same, unmet } = await check("S -> a | S+S", "S -> a | a+S", options);
    expect({ passed, same }).toEqual({ passed: false, same: true });
    expect(unmet.map(({ message }) => message)).toEqual([
      "The rule S → S+S is not in Chomsky normal form. A right side must be two variables or one terminal.",
      "The grammar is ambiguous: “a+a+a” has two trees.",
      "The grammar has 2 rules, counting each alternative, and may have at most 1.",
    ]);
  });

  test.each([
    ["chomsky", "S -> AB | ε; A -> a; B -> b", undefined],
    ["chomsky", "S -> SS | a | ε", 2],
    ["greibach", "S -> aSBB | a; B -> b", undefined],
    ["greibach", "S -> aSb | a", 0],
    ["regular", "S -> abS | ε", undefined],
    ["regular", "S -> Sab | ε", undefined],
    ["regular", "S -> aS | Sb | ε", 1],
  ])("%s form of %s", async (form, grammar, rule) => {
    expect((await check(grammar, grammar, { form })).unmet[0]?.rule).toBe(rule);
  });
});

describe("the repair", () => {
  const balanced = "B -> ε | BB | LR | LX; X -> BR; L -> (; R -> )";

  test.each([
    ["a symbol too few", "P -> (P) | ε", "P → P(P) | ε"],
    ["a rule too many", "P -> (P)P | ε | )(", "P → (P)P | ε"],
    ["no base case", "P -> (P)P", "P → (P)P | ε"],
    ["a wrong base case", "P -> (Q | ); Q -> P)P", "P → (Q | ε\nQ → P)P"],
  ])("mends %s in the answer's own names", async (_, answer, expected) => {
    const { repair, edits } = await check(answer, balanced, { repair: true });
    expect((await check(repair, balanced)).same).toBe(true);
    expect(repair.start).toBe("P");
    expect(edits).toHaveLength(1);
    expect(writeGrammar(repair)).toBe(expected);
  });

  test("makes several edits, and names the first as the fault", async () => {
    const answer = "S -> AB; A -> aAb | ba; B -> cB | Bd | ε";
    const { edits, fault } = await check(answer, "S -> Sc | T; T -> aTb | ab", { repair: true });
    expect(edits).toEqual([
      { rule: 2, to: readGrammar("A -> ab").rules[0] },
      { rule: 4, to: null },
    ]);
    expect(fault).toEqual({ variable: "A", rule: 2 });
  });

  test("supplies a long rule from the missing word's chart", async () => {
    const solution = "S -> x | iCtSeS; C -> c | C&C";
    expect(await repaired("S -> x; C -> c | c&C", solution)).toBe("S → x | iCtSeS; C → c | c&C");
  });

  test("keeps a required form", async () => {
    const answer = "S -> AB | AT; T -> BS; A -> a; B -> b";
    const repair = await repaired(answer, "S -> aSb | ab", { form: "chomsky" });
    expect(repair).toBe("S → AB | AT; T → SB; A → a; B → b");
  });

  test("points at a rule even where it finds no repair", async () => {
    const solution = "S -> AB; A -> aAb | x; B -> cBd | C; C -> eCf | y";
    const verdict = await check("S -> aS | xy | Sd", solution, { repair: true });
    expect(verdict.repair).toBeNull();
    expect(verdict.fault).toEqual({ variable: "S", rule: 0 });
  });
});
