// What an edit keeps of a run, and what is set aside when another run is opened.
import { describe, expect, test } from "vitest";
import { example } from "../../web/ui/app/site.ts";
import { shelves } from "../../web/ui/gallery/shelves.ts";
import { setAside } from "../../web/ui/state/earlier.ts";
import { cleared, edited, retyped } from "../../web/ui/state/edits.ts";

const answers = [{ kind: "member", word: [..."(())()"], accepted: true }];
const ofTheList = {
  answers,
  omitted: [[..."(("]],
  layout: "lines",
  depth: 6,
  copy: "S -> ()",
  inspectCopy: true,
};
const brackets = { words: "()\n(())\n()()\n((()))", wrong: ")(", task: "fit", ...ofTheList };

describe("typing in the box", () => {
  test.each(["()\n(())\n()()\n((()))\n(", "()\n(())\n()()\n((())", "(), (()), ()(), ((()))", "()\n(())"])(
    "%j is the same list, and keeps what belongs to it",
    (words) => expect(retyped(brackets, words)).toEqual({ ...brackets, words }),
  );

  test.each(["", " \n", "a", "a\nb\naa\naba", "()\nx\ny"])("%j is another list", (words) =>
    expect(retyped(brackets, words)).toEqual({ words, wrong: ")(", task: "fit" }),
  );

  test("the first words after a lesson add to its answers", () => {
    expect(retyped({ answers, decide: true }, "(")).toEqual({ answers, decide: true, words: "(" });
  });

  test("other words end a gallery entry's note and options, but not an embedded demo's", () => {
    const entry = { words: "ab aabb", title: "Pairs", note: "Try it.", task: "cover", method: "ants" };
    expect(retyped(entry, "x")).toEqual({ words: "x", decide: true });
    expect(retyped({ ...entry, embed: true }, "x")).toEqual({ ...entry, embed: true, words: "x" });
  });
});

describe("the page's choice of task", () => {
  const guessed = { words: "ab", decide: true, task: "cover", grammar: { start: "S", rules: [] } };

  test("is made again for other words", () => {
    expect(edited(guessed, { words: "ab b" })).toEqual({ words: "ab b", decide: true });
    expect(edited(guessed, { view: "test" })).toEqual({ ...guessed, view: "test" });
  });

  test.each([{ task: "cover" }, { method: "ants" }, { depth: 4 }, { beside: true }])(
    "ends with %j",
    (changes) =>
      expect(edited(guessed, changes)).toMatchObject({ ...changes, task: "cover", decide: undefined }),
  );
});

test("starting again leaves no input and no option", () => {
  expect(cleared({ ...brackets, form: "chomsky", seed: 4, title: "Mine" })).toEqual({
    words: "",
    decide: true,
  });
});

describe("work that is set aside", () => {
  const entries = shelves.flatMap((shelf) => shelf.entries);

  test("is never the example, an untouched entry or an empty box", () => {
    expect(structuredClone([example, ...entries, { words: " " }]).reduce(setAside, [])).toEqual([]);
  });

  test("keeps the user's own words through any number of edited entries", () => {
    const edits = entries.map((entry) => ({ ...entry, wrong: "mine" }));
    const earlier = [brackets, ...edits].reduce(setAside, []);
    expect(earlier).toHaveLength(6);
    expect(earlier).toContainEqual(brackets);
  });
});
