import fc from "fast-check";
import { expect, test } from "vitest";
import { readRegex } from "../../web/formats/read-regex.ts";
import { fuzz } from "../api/fuzzing.ts";
import { wordsUpTo } from "./naive.ts";
import { errorOf } from "./samples.ts";

const listed = (source, depth) =>
  wordsUpTo(readRegex(source), depth)
    .map((word) => word.join("") || "ε")
    .join(" ");

test.each([
  ["(ab)*", 4, "ε ab abab"],
  ["a+b+", 3, "ab aab abb"],
  ["/a+b/", 3, "ab aab"],
  ["(a ∪ b) * a", 2, "a aa ba"],
  ["(ε | a) b^*", 2, "ε a b ab bb"],
  ["a^+ b", 3, "ab aab"],
  ["a | ∅b", 2, "a"],
  ["^[a-c]{1,2}$", 1, "a b c"],
  ["\\(\\)|\\*", 2, "* ()"],
  ["a\\+a", 3, "a+a"],
  ["\\d", 1, "0 1 2 3 4 5 6 7 8 9"],
  ["👍+", 2, "👍 👍👍"],
  ["e\u0301+", 2, "é éé"],
  ["a{1, 2} b", 3, "ab aab"],
  ["a^2b^{1} | b²", 3, "bb aab"],
  ["\\{0,1\\}^* 1", 2, "1 01 11"],
  ["$(a \\cup b)^{*} \\cdot a$", 2, "a aa ba"],
  ["`r = (a U eps) b`", 2, "b ab"],
  ["\\(a\\)", 3, "(a)"],
  ["[ab]+c", 2, "ac bc"],
  [/a b/, 3, "a b"],
  [/a/i, 1, "A a"],
  [/(?:)/, 1, "ε"],
])("%s", (source, depth, words) => expect(listed(source, depth)).toBe(words));

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("a", "b", "[ab]", "(?:)", "[]"),
    fc.tuple(tie("expression"), fc.constantFrom("", "|"), tie("expression")).map((parts) => parts.join("")),
    fc
      .tuple(tie("expression"), fc.constantFrom("", "*", "+", "?", "*?", "{2}", "{0,2}", "{2,}", "{0}"))
      .map(([inner, times]) => `(${inner})${times}`),
  ),
}));
const upTo = (length) =>
  length === 0 ? [""] : ["", ...upTo(length - 1).flatMap((word) => [`${word}a`, `${word}b`])];

fuzz(
  "has the words that JavaScript matches",
  expression,
  (source) => {
    const matched = upTo(4).filter((word) => new RegExp(`^(?:${source})$`).test(word));
    expect(
      wordsUpTo(readRegex(new RegExp(source)), 4)
        .map((word) => word.join(""))
        .sort(),
    ).toEqual(matched.sort());
  },
  300,
);

test.each([
  ["(a+b)*", 3, "“or” or “one or more”"],
  ["(0+1)+", 3, "“or” or “one or more”"],
  ["a^+ + b", 5, "“or” or “one or more”"],
  ["Σ*a", 1, "not supported"],
  ["a^n b^n", 2, "not supported"],
  ["a \\heartsuit", 3, "not known"],
  ["(ab", 4, "unterminated group"],
  ["/[ab/", 5, "unterminated character class"],
  ["a👍🏽+", 2, "several characters"],
  ["(\u0a59", 3, "unterminated group"],
  ["a.*", 2, "too many symbols"],
  ["a[^b]", 2, "too many symbols"],
  ["(a)\\1", 4, "not supported"],
  ["a(?=b)", 2, "not supported"],
  ["/a^b/", 3, "not supported"],
])("%s is refused at column %i", (source, column, message) => {
  expect(errorOf(() => readRegex(source))).toMatchObject({
    line: 1,
    column,
    message: expect.stringContaining(message),
  });
});
