import { describe, expect, test } from "vitest";
import { decodeLink, encodeLink } from "../../../web/api/links/link.ts";
import { readParameters } from "../../../web/api/links/parameters.ts";
import { inflatedLimit, seal } from "../../../web/api/links/shared-form.ts";
import { readGrammar } from "../../../web/formats/read-grammar.ts";
import { errorOf } from "../../formats/samples.ts";
import { fuzz } from "../fuzzing.ts";
import { runs } from "./arbitraries.ts";

const typical = {
  words: "()\n(())\n()()\n((()))\n(()())\n(())()\n()(())\n()()()",
  seed: 3,
  view: "steps",
  step: 12,
  grammar: readGrammar("S → () | (S) | SS"),
};
const link = encodeLink(typical);
const sealed = (json) => `run=${seal(new TextEncoder().encode(json))}`;
const refusal = (fragment) => errorOf(() => decodeLink(fragment));

describe("a link made by Share", () => {
  fuzz(
    "opens as the same run, needs no escaping and ends in a letter or digit",
    runs,
    (run) => {
      const fragment = encodeLink(run);
      expect(fragment).toMatch(/^run=1\.[\w-]+\.[a-z\d]{6}$/);
      expect(decodeLink(fragment)).toEqual(run);
    },
    300,
  );

  test("is under 300 characters for a typical run and a typical lesson", () => {
    const answers = [
      ...["()", "(())", "()()"].map((word) => ({ kind: "counterexample", word: [...word], accepted: true })),
      ...[")(", "(()", "())(", "((())", ")"].map((word) => ({
        kind: "member",
        word: [...word],
        accepted: false,
      })),
      { kind: "confirmed", grammar: typical.grammar },
    ];
    expect(link.length).toBeLessThan(300);
    expect(encodeLink({ mode: "questions", answers, grammar: typical.grammar }).length).toBeLessThan(300);
  });

  test.each([
    `#${link}`,
    `https://example.org/a/index.html?x=1#${link}`,
    link.slice("run=".length),
    `${link}).`,
    ` ${link.slice(0, 30)}\r\n${link.slice(30)}\n`,
    link.replace("=", "%3D"),
    `${link}&utm_source=mail`,
  ])("opens as %j", (text) => expect(decodeLink(text)).toEqual(typical));

  test("takes parameters written after it", () => {
    expect(decodeLink(`${link}&embed=1&seed=4`)).toEqual({ ...typical, embed: true, seed: 4 });
  });

  test("says so when it is cut short, at any length", () => {
    for (let length = "run=".length; length < link.length; length++) {
      expect(refusal(link.slice(0, length))).toEqual({
        code: "link",
        message: expect.stringContaining("cut short"),
      });
    }
  });

  test("says so when any one character is changed or lost", () => {
    for (let at = "run=1.".length; at < link.lastIndexOf("."); at++) {
      for (const instead of [link[at] === "A" ? "B" : "A", ""]) {
        expect(refusal(link.slice(0, at) + instead + link.slice(at + 1)).message).toContain("damaged");
      }
    }
  });

  test("says so when it comes from a newer version, but passes over a field that it does not know", () => {
    expect(refusal("run=2.anything").message).toContain("newer version");
    expect(refusal(sealed('{"method":"bees"}')).message).toMatch(/“method”.*newer version/);
    expect(decodeLink(sealed('{"words":"ab","colour":"red","__proto__":{"seed":1}}'))).toEqual({
      words: "ab",
    });
  });

  test.each([
    "null",
    "{",
    '{"seed":-1}',
    '{"words":1}',
    '{"grammar":[["S"],[0,1]]}',
    '{"grammar":[["S","S"]]}',
    '{"grammar":[[]]}',
    '{"answers":[{"kind":"member"}]}',
  ])("refuses the content %s", (json) => expect(refusal(sealed(json)).code).toBe("link"));

  test("holds a run up to the limit, and refuses to make or open a larger one", () => {
    const words = "a".repeat(inflatedLimit - '{"words":""}'.length);
    expect(decodeLink(encodeLink({ words })).words?.length).toBe(words.length);
    expect(() => encodeLink({ words: `${words}a` })).toThrow("limit of 8 MB");
    expect(() => decodeLink(sealed(`{"words":"${words}a"}`))).toThrow("limit of 8 MB");
  });
});

describe("a link written by hand", () => {
  test.each([
    ["#words=ab,aabb,aaabbb", { words: "ab,aabb,aaabbb" }],
    ["words=ab&method=ants&seed=3&embed=1", { words: "ab", method: "ants", seed: 3, embed: true }],
    ["#words=a,a+a,a=a,100%", { words: "a,a+a,a=a,100%" }],
    ["#words=%CE%B5,a%26a,0#0%0Aé", { words: "ε,a&a,0#0\né" }],
    ["words=#,0#0", { words: "#,0#0" }],
    [
      "#Words=ab&amp;Method=ANTS&embed&locked=0&hide=words,edit",
      { words: "ab", method: "ants", embed: true, locked: false, hide: ["words", "edit"] },
    ],
    ["#title=<script>alert(1)</script>", { title: "<script>alert(1)</script>" }],
    ["https://example.org/", {}],
    ["#", {}],
  ])("%s", (text, run) => expect(decodeLink(text)).toEqual(run));

  test.each([
    ["#words=ab&seed=many", "“seed” must be a whole number"],
    ["#words=ab&method=bees", "one of search, ants"],
    ["#words=%CE", "cut short"],
    ["#wurds=ab", "#words=ab,aabb"],
  ])("%s is refused", (text, message) => expect(refusal(text).message).toContain(message));

  test("an element's attributes are read the same way", () => {
    const attributes = [
      ["class", "wide"],
      ["teacher-depth", "8"],
      ["yesno", ""],
    ];
    expect(readParameters(attributes)).toEqual({ teacherDepth: 8, yesNo: true });
  });
});
