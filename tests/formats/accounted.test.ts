// Every character of a word list ends in a word, is spacing or a separator that the manual lists, or is named in a notice.
import fc from "fast-check";
import { expect } from "vitest";
import { CovergramError } from "../../web/formats/errors.ts";
import { readSample } from "../../web/formats/read-sample.ts";
import { fuzz } from "../api/fuzzing.ts";

/** What docs/input.md says is dropped without a notice, longest first. */
const documented = [
  /^ *(?:L *= *)?[{[(]|[}\])][.;]?\s*$/gm,
  /^[-+✓✗]|(?<=[,; ])[-+✓✗](?= )/gm,
  /"(?:accepted|rejected|words?)":/g,
  /(?:\.\.\.|…)(?=[\s,;}\])]*(?:$|#|\/\/|Accepted:|Rejected:))/g,
  /[\s,;"'ελ]/g,
];

const bodies = [
  "ab",
  "aabb",
  "01",
  "x y",
  "the dog",
  "[x]",
  "f(a, b)",
  "L",
  "etc",
  "lambda",
  "eps",
  "ε",
  "string",
  "Title",
  "…",
  "7",
];
const befores = [
  "+ ",
  "- ",
  "• ",
  "1. ",
  "a) ",
  "# ",
  "// ",
  "$",
  '"',
  "L = {",
  "\\item ",
  "Words: ",
  "1 2 ",
  "yes ",
  ",",
];
const afters = [
  ",",
  ";",
  ",,",
  ":",
  ".",
  "$",
  '"',
  "}",
  " yes",
  " no",
  ",1",
  ",0",
  "\tno",
  " // a note",
  " and b",
  "...",
  ",yes,",
];
const whole = [
  "word,label",
  "word,label,note",
  "Accepted:",
  "Rejected:",
  "---",
  "2 2",
  "Sample words",
  "",
  "accepted,rejected",
];

const maybe = (pieces) => fc.oneof({ weight: 2, arbitrary: fc.constant("") }, fc.constantFrom(...pieces));

/** Lines that mostly share their decoration, as real ones do. Each § becomes a character that occurs nowhere else. */
const texts = fc
  .tuple(maybe(befores), maybe(afters), maybe(afters), fc.constantFrom("\n", "\n", "\n", ", ", " "))
  .chain(([before, after, other, separator]) => {
    const body = fc.tuple(fc.constantFrom(...bodies), maybe(["§", " §"])).map((parts) => parts.join(""));
    const line = fc.oneof(
      {
        weight: 6,
        arbitrary: fc
          .tuple(body, fc.constantFrom(after, other), maybe(["§"]))
          .map((parts) => before + parts.join("")),
      },
      fc.tuple(maybe(befores), body, maybe(afters)).map((parts) => parts.join("")),
      fc.constantFrom(...whole),
    );
    return fc.array(line, { minLength: 1, maxLength: 5 }).map((lines) => lines.join(separator));
  })
  .map((text) => text.replace(/§/g, (_, at) => String.fromCharCode(0x4e00 + at)));

fuzz(
  "every character is accounted for",
  texts,
  (text) => {
    let sample: ReturnType<typeof readSample>;
    try {
      sample = readSample(text);
    } catch (error) {
      if (error instanceof CovergramError) return;
      throw error;
    }
    const said = sample.notices.join("\n");
    // Of a notice, only what it cites counts.
    const kept = new Set(
      [...sample.accepted, ...sample.rejected, said.match(/“(?!lines|list).*?”/g) ?? []].flat().join(""),
    );
    // A notice cites only the start of a long line.
    for (const [, start] of said.matchAll(/“([^”]{30,})…”/g)) {
      for (const character of text.split("\n").find((line) => line.replace(/\s+/g, " ").includes(start)) ??
        "")
        kept.add(character);
    }
    const wrapping = said.includes("LaTeX or Markdown") ? [/\\item|\$/g] : [];
    const columns = said.includes("columns were skipped") ? [/(?<=,.*,).*/g] : [];
    const counts = sample.reading.layout === "abbadingo" ? [/^ *\d+ +\d+/gm] : [];
    const header = sample.reading.layout === "table" ? [/^(?:word,label|accepted,rejected)/gm] : [];
    const rest = [...wrapping, ...columns, ...counts, ...header, ...documented].reduce(
      (left, pattern) => left.replace(pattern, ""),
      text,
    );
    const separators =
      sample.reading.layout === "table" || sample.reading.layout === "sections" ? ":-#/" : "";
    expect(
      [...rest].filter((character) => !kept.has(character) && !separators.includes(character)),
      said,
    ).toEqual([]);
  },
  4000,
);
