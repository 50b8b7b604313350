import { expect, test } from "vitest";
import { flip, lesson, readGrammar, undo, withoutAnswer, writeGrammar } from "../../web/api/index.ts";

const teacher = readGrammar("S -> ab | aSb | SS");
const fact = (word, accepted) => ({ kind: "member", word: [...word], accepted });
const against = (word, accepted?) => ({ kind: "counterexample", word: [...word], accepted });
const everything = { play: Number.POSITIVE_INFINITY };

test("the alphabet grows as symbols come, and a bare counterexample gets its label", async () => {
  expect((await lesson({})).guess.rules).toEqual([]);
  const { guess, alphabet, answers, next } = await lesson({}, [against("x"), against("(x)")]);
  expect(writeGrammar(guess)).toBe("S → x | (S)");
  expect(alphabet).toEqual(["x", "(", ")"]);
  expect(answers).toEqual([against("x", true), against("(x)", true)]);
  expect(next.generated).toContainEqual([..."((x))"]);
  expect(next.nearMisses).toContainEqual([..."(x"]);
});

test.each(["frugal", "paper"])(
  "stepping, undo and a fresh replay agree for the %s learner",
  async (learner) => {
    const options = { learner, teacher, depth: 12 };
    const turns = [await lesson(options)];
    while (turns.at(-1).next.kind !== "end")
      turns.push(await lesson(options, turns.at(-1).answers, { play: 1 }));
    // Other options in effect, but another entry in the cache.
    expect(await lesson({ ...options, seed: 1 }, [], everything)).toEqual(turns.at(-1));
    for (const at of [turns.length - 1, 3, 1]) {
      expect(await lesson(options, undo(turns[at].answers))).toEqual(turns[at - 1]);
    }
  },
);

test("a wrong answer, once flipped, costs none of the others", async () => {
  const options = { teacher, yesNo: true, words: { accepted: [[..."ab"], [..."aabb"]], rejected: [] } };
  const misled = await lesson(options, [fact("ba", true)], { play: 6 });
  const mended = await lesson(options, flip(misled.answers, 0), everything);
  expect(mended.answers.slice(0, 7)).toEqual([fact("ba", false), ...misled.answers.slice(1)]);
  expect(writeGrammar(mended.guess)).toBe("S → ab | aSb | SS");
});

test("a contradiction shows both answers, and changing either ends it", async () => {
  const { next, notice, answers } = await lesson({}, [
    against("ab"),
    fact("ba", false),
    fact("ab", false),
    fact("b", null),
  ]);
  expect(next).toEqual({ kind: "contradiction", word: ["a", "b"], accepted: true, earlier: 0, later: 2 });
  expect(notice).toBe("Answer 3 rejects “ab”, but answer 1 says that it is in the language.");
  expect(answers).toHaveLength(4);
  for (const edited of [flip(answers, 0), flip(answers, 2), withoutAnswer(answers, 2)]) {
    expect((await lesson({}, edited)).next.kind).toBe("equivalent");
  }
});

test("a complete list of words contradicts a short word that it lacks", async () => {
  const words = { accepted: [[..."ab"]], rejected: [], depth: 3 };
  expect((await lesson({ words }, [fact("ba", true)])).next).toMatchObject({ earlier: "words", later: 0 });
});

test("a word that the guess has right is explained and kept, and the question stands", async () => {
  const before = await lesson({}, [against("ab"), against("aabb")]);
  const after = await lesson({}, [...before.answers, against("aaabbb", true)]);
  expect(after.notice).toBe("“aaabbb” is no counterexample: the guess already generates it.");
  expect([after.guess, after.next.kind, after.answers.length]).toEqual([before.guess, "equivalent", 3]);
});

test("a confirmed grammar is the result whatever the learner would guess, but only if it fits the answers", async () => {
  const grammar = readGrammar("Pair -> a Rest\nRest -> b | Pair b");
  const confirmed = { kind: "confirmed", grammar };
  expect(await lesson({}, [against("ab"), confirmed])).toMatchObject({
    guess: grammar,
    next: { reason: "confirmed" },
  });
  const denied = await lesson({}, [against("ab"), fact("aabb", false), confirmed]);
  expect(denied.next).toMatchObject({ kind: "contradiction", word: [..."aabb"], earlier: 1, later: 2 });
  expect(flip(denied.answers, 1)).toEqual([against("ab", true), fact("aabb", true)]);
});

test("LA's events show a counterexample's contexts, and diag waiting for its answer", async () => {
  const options = { learner: "paper", teacher: readGrammar("S -> c | aSb") };
  let turn = await lesson(options);
  while (turn.next.kind !== "member") turn = await lesson(options, turn.answers, { play: 1 });
  const { events, eventCount } = (
    await lesson(options, turn.answers, { events: { from: 0, count: Infinity } })
  ).paper;
  expect(events).toHaveLength(eventCount);
  const { contexts } = events.findLast(({ kind }) => kind === "contexts");
  expect(
    contexts.map(({ before, after, fresh }) => `${before.join("")}|${after.join("")}${fresh ? "" : " old"}`),
  ).toEqual(["| old", "|b", "a|", "|cb", "a|b", "ac|"]);

  const { word, nodes, probes, struck } = events.at(-1);
  const { before, after, from, to } = nodes[probes.at(-1).node];
  expect(struck).toBeUndefined();
  expect(probes.at(-1)).not.toHaveProperty("accepted");
  expect([...before, ...word.slice(from, to), ...after]).toEqual(turn.next.word);
});

test("words are taken as `learn` takes them, and an unknown option is refused", async () => {
  const { guess } = await lesson({ words: ["c", "acb", "aacbb"] });
  expect(writeGrammar(guess)).toBe("S → c | aSb");
  const complete = await lesson({ words: { accepted: ["ab"], depth: 2 } }, [fact("ba", true)]);
  expect(complete.next.kind).toBe("contradiction");
  await expect(lesson({ word: ["ab"] })).rejects.toMatchObject({ code: "option" });
  await expect(lesson({}, [], { plays: 1 })).rejects.toMatchObject({ code: "option" });
});
