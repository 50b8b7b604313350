import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { covergram, file, json, scratch } from "./run.ts";

const solution = ["--solution", file("solution.txt", "S -> ab | aSb")];
const lines = (text) => text.trim().split("\n");

describe("check", () => {
  mkdirSync(join(scratch, "answers"));
  file("answers/1.txt", "X -> aY\nY -> b | Xb");
  file("answers/2.txt", "I did not get to this one.");
  file("answers/3.txt", new Uint8Array([0x50, 0x4b, 3, 4, 0, 0, 0xff, 0xfe]));
  file("answers/4.txt", "S -> aSb | ba");
  file("answers/.DS_Store", "");

  test("a right answer ends with status 0", () => {
    const { status, stdout } = covergram(["check", "answers/1.txt", ...solution]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^answers.1\.txt: right\n {2}It agrees with the solution up to length \d+/);
  });

  test("a folder gets a line for each answer, however bad", () => {
    const args = ["check", "answers", "absent.txt", ...solution, "--repair", "--json"];
    const { status, stdout, stderr } = covergram(args);
    const results = lines(stdout).map((line) => JSON.parse(line));
    expect(status).toBe(1);
    expect(results.map(({ same, error }) => [same, Boolean(error)])).toEqual([
      [true, false],
      [false, true],
      [false, true],
      [false, false],
      [false, true],
    ]);
    expect(results[3]).toMatchObject({ missing: ["a", "b"], surplus: ["b", "a"], repair: { start: "S" } });
    expect(stderr).toBe("1 of 5 answers passed.\n");
  });

  test("a wrong answer gets its witnesses and its repair in words", () => {
    expect(lines(covergram(["check", "-", ...solution, "--repair"], "S -> aSb | ba").stdout)).toEqual([
      "-: wrong",
      "  It lacks ab",
      "  It should not generate ba",
      "  Change S → ba to S → ab",
    ]);
  });

  test("a regular expression can be the solution, and a form can be required", () => {
    const args = ["check", "-", "--solution", file("regex.txt", "(ab)+\n"), "--regex", "--form", "regular"];
    expect(covergram(args, "S -> abS | ab").status).toBe(0);
    expect(json(args, "S -> SS | ab")).toMatchObject({
      same: true,
      passed: false,
      unmet: [{ kind: "form" }],
    });
  });

  test.each([[[]], [["--solution", "answers/2.txt"]], [[...solution, "--max-rules", "few"]]])(
    "the marker's own mistake %j ends with status 2 before any answer",
    (flags) => {
      expect(covergram(["check", "answers", ...flags])).toMatchObject({ status: 2, stdout: "" });
    },
  );
});

describe("words", () => {
  test("--random draws different words, the same for the same seed", () => {
    const draw = (seed) =>
      lines(covergram(["words", "solution.txt", "--random=40", `--seed=${seed}`]).stdout);
    const words = draw(1);
    expect(new Set(words).size).toBe(40);
    for (const word of words) expect(word).toBe("a".repeat(word.length / 2) + "b".repeat(word.length / 2));
    expect(draw(1)).toEqual(words);
    expect(draw(2)).not.toEqual(words);
  });

  test.each([
    ["S -> ab | aSb", "--limit=600", "Stopped after 500 words: the others are longer than the limit"],
    ["S -> a | b", "--random=3", "Found only 2 words"],
    ["S -> aS", "--limit=3", "The grammar has no words."],
  ])("says why %s has fewer words than %s", (grammar, flag, reason) => {
    expect(covergram(["words", "-", flag], grammar).stderr).toContain(reason);
  });
});
