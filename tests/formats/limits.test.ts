import { expect, test } from "vitest";
import { limits } from "../../web/formats/limits.ts";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { readRegex } from "../../web/formats/read-regex.ts";
import { readSample } from "../../web/formats/read-sample.ts";
import { decodeText } from "../../web/formats/source.ts";
import { readWord } from "../../web/formats/word.ts";
import { writeGrammar } from "../../web/formats/write-grammar.ts";
import { errorOf } from "./samples.ts";

const each = (count, item) => Array.from({ length: count }, (_, at) => item(at));
const binary = (at) => (at + 2).toString(2).slice(1).replaceAll("0", "a").replaceAll("1", "b");
const hanzi = (at) => String.fromCharCode(0x4e00 + at);

const named = {
  bytes: "5 MB",
  words: "100,000",
  wordLength: "longer than the limit of 1,000",
  symbols: "distinct symbols than the limit of 1,000",
};

test.each([
  ["bytes", "a file", (size) => decodeText(new Uint8Array(size).fill(97))],
  ["bytes", "a word list", (size) => readSample("ab".padEnd(size))],
  ["bytes", "a word list with accents", (size) => readSample("éé".padEnd(size - 2))],
  ["bytes", "a grammar", (size) => readGrammar("S -> a".padEnd(size))],
  [
    "words",
    "lines, with a heading and repeats",
    (size) => readSample(`Words:\na\n${each(size, binary).join("\n")}`),
  ],
  ["words", "one line", (size) => readSample(each(size, binary).join(", "))],
  ["words", "a table", (size) => readSample(each(size, (at) => `${binary(at)},${at % 2}`).join("\n"))],
  ["words", "JSON", (size) => readSample(JSON.stringify(each(size, binary)))],
  ["wordLength", "characters", (size) => readSample(`a\n${"a".repeat(size)}`)],
  ["wordLength", "emoji", (size) => readSample("👍🏽".repeat(size))],
  ["wordLength", "tokens", (size) => readSample(`id\n${"id ".repeat(size)}`)],
  ["wordLength", "Abbadingo", (size) => readSample(`0 1 a\n1 ${size} ${"a ".repeat(size)}`)],
  ["wordLength", "one typed word", (size) => readWord("id".repeat(size), ["id"])],
  ["symbols", "a word list", (size) => readSample(each(size, hanzi).join("\n"))],
  ["symbols", "a grammar", (size) => readGrammar(`S → ${each(size, hanzi).join(" | ")}`)],
  ["symbols", "a class", (size) => readRegex(`[${hanzi(0)}-${hanzi(size - 1)}]`)],
])("the limit on %s, for %s, lets the last size in and names itself at the next", (limit, _, read) => {
  expect(() => read(limits[limit])).not.toThrow();
  expect(errorOf(() => read(limits[limit] + 1))).toMatchObject({
    code: "limit",
    message: expect.stringContaining(named[limit]),
  });
});

test("a grammar with too many rules is refused", () => {
  expect(() => readRegex("a{0,1000}".repeat(101))).toThrow("more rules than the limit of 200,000");
  expect(() => readGrammar(`S → ${"|".repeat(limits.rules)}`)).toThrow(
    "more rules than the limit of 200,000",
  );
});

test("a large grammar reads back", () => {
  const rules = each(12_000, (at) => ({
    head: `A${at >> 2}`,
    body: [
      ...Array.from(at.toString(5), (terminal) => ({ terminal })),
      { variable: `A${at % 3000}` },
      { terminal: "1" },
    ],
  }));
  expect(readGrammar(writeGrammar({ start: "A0", rules }))).toEqual({ start: "A0", rules });
});

test("a word that is too long is pointed at", () => {
  expect(errorOf(() => readSample(`ab\n\n  ${"a".repeat(2000)}`))).toMatchObject({ line: 3, column: 3 });
});

test.each([
  ["JSON", () => readSample(`{"accepted": ${"[".repeat(200_000)}`)],
  ["XML", () => readGrammar(`<?xml version="1.0"?>${"<a>".repeat(200_000)}`)],
  ["a regular expression", () => readRegex("(".repeat(90_000))],
])("%s nested past the stack gets a message", (_, read) => expect(read).toThrow("nested too deeply"));

test("repetition does not multiply", () => {
  expect(readRegex("(((ab){1000}){1000}){1000}").rules.length).toBe(4);
  expect(() => readRegex("a{1001}")).toThrow("limit of 1,000");
});

test.each([
  ["UTF-16", Buffer.from("\ufeffab\n", "utf16le")],
  ["UTF-16 without its mark", Buffer.from("ab\n", "utf16le")],
  ["Latin-1", Buffer.from("é\néé\n", "latin1")],
])("%s gets a message that names UTF-8", (_, bytes) => {
  expect(errorOf(() => readSample(decodeText(bytes)))).toMatchObject({
    code: "encoding",
    message: expect.stringContaining("UTF-8"),
  });
});
