// Budgets count work, so these counts are the same everywhere. A change may raise them, but not lower them.
import { expect, test } from "vitest";
import { check, Grammar } from "../../web/api/index.ts";
import { cutOff, reshaped, slipped } from "../answers.mjs";
import { seeded } from "../bench/inputs.mjs";
import { corpus } from "../corpus.mjs";

const languages = corpus.filter((_, at) => at % 8 === 0);

/** The verdicts on the answers that were found wrong, each with its witnesses and its repair verified. */
async function refutations(answerTo, options = {}) {
  const verdicts = [];
  for (const { grammar, depth } of languages) {
    const [answer, truth] = await Promise.all([answerTo(grammar), grammar].map((data) => Grammar.from(data)));
    const verdict = await check(answer, reshaped(grammar), options);
    const { same, missing, surplus, repair } = verdict;
    if (missing) expect([answer.accepts(missing), truth.accepts(missing)]).toEqual([false, true]);
    if (surplus) expect([answer.accepts(surplus), truth.accepts(surplus)]).toEqual([true, false]);
    if (same || repair) expect(await truth.compare(repair ?? answer, depth + 2)).toBeUndefined();
    if (!same) verdicts.push(verdict);
  }
  return verdicts;
}

test("every right answer passes", async () => {
  expect(await refutations((grammar) => grammar)).toEqual([]);
}, 60_000);

test("every slip is repaired by one edit", async () => {
  const below = seeded(1).below;
  const verdicts = await refutations((grammar) => slipped(grammar, below), { repair: true });
  expect(verdicts.length).toBeGreaterThanOrEqual(10);
  expect(verdicts.map(({ edits }) => edits.length)).toEqual(verdicts.map(() => 1));
}, 60_000);

test("two slips are repaired by at most two edits", async () => {
  const below = seeded(2).below;
  const verdicts = await refutations((grammar) => slipped(slipped(grammar, below), below), { repair: true });
  expect(verdicts.filter(({ repair, edits }) => repair && edits.length <= 2).length).toBeGreaterThanOrEqual(
    11,
  );
}, 60_000);

test("a recursion that stops after ten levels is found out", async () => {
  expect((await refutations((grammar) => cutOff(grammar, 10))).length).toBeGreaterThanOrEqual(12);
}, 60_000);

test("slips in the grammar of a small programming language are repaired too", async () => {
  const language = await Grammar.from(`
    Program -> Decl | Decl Program
    Decl -> Type id ; | Type id ( Params ) Block
    Type -> int | bool | Type [ ]
    Params -> Type id | Type id , Params
    Block -> { Stmts }
    Stmts -> ε | Stmt Stmts
    Stmt -> Block | Expr ; | if ( Expr ) Stmt else Stmt | while ( Expr ) Stmt | return Expr ;
    Expr -> Place = Expr | Sum | Sum less Sum
    Sum -> Term | Sum + Term | Sum - Term
    Term -> Factor | Term * Factor | Term / Factor
    Factor -> - Factor | Place | num | ( Expr ) | id ( Args )
    Place -> id | Place [ Expr ] | Place . id
    Args -> Expr | Expr , Args`);
  const { below } = seeded(3);
  const edits = [];
  for (let turn = 0; turn < 8; turn++) {
    const verdict = await check(slipped(language, below), reshaped(language), { repair: true });
    if (!verdict.same) edits.push(verdict.edits.length);
  }
  expect(edits.length).toBeGreaterThanOrEqual(6);
  expect(edits).toEqual(edits.map(() => 1));
}, 60_000);
