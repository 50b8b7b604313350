// Feeds each reader texts built from the pieces that it gives a meaning to.
// Whatever comes in, a reader returns a well-formed value or a CovergramError that points into the text.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { decodeLink, encodeLink } from "../../web/api/links/link.ts";
import { seal } from "../../web/api/links/shared-form.ts";
import { CovergramError } from "../../web/formats/errors.ts";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { readRegex } from "../../web/formats/read-regex.ts";
import { readSample } from "../../web/formats/read-sample.ts";
import { layouts, splits } from "../../web/formats/reading.ts";
import { lineEnd } from "../../web/formats/source.ts";
import { readWord, writeWord } from "../../web/formats/word.ts";
import { writeGrammar } from "../../web/formats/write-grammar.ts";
import { addWords } from "../../web/formats/write-sample.ts";
import { fuzz } from "../api/fuzzing.ts";
import { runs } from "../api/links/arbitraries.ts";
import { shapeOf, terminal } from "./arbitraries.ts";

const cases = JSON.parse(readFileSync(new URL("../data/cases.json", import.meta.url), "utf8"));
const seedsOf = (kind) => cases.filter((entry) => entry.kind === kind).map(({ text }) => text);

/** Pieces in any order, or a good text with a few stretches replaced by pieces. */
function texts(pieces, seeds) {
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...pieces.split("·")) },
    { weight: 3, arbitrary: fc.constantFrom("\n", " ", "\r\n", "\t", "") },
    { weight: 2, arbitrary: terminal },
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), piece), { maxLength: 4 });
  const edited = (text, [place, length, instead]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + instead + text.slice(at + length);
  };
  return fc.oneof(
    fc.array(piece, { maxLength: 40, size: "max" }).map((all) => all.join("")),
    fc.tuple(seeds, edits).map(([seed, all]) => all.reduce(edited, seed)),
  );
}

function attempt(read, text) {
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof CovergramError)) throw error;
    expect(error.message).toMatch(/\.$/);
    if (error.position) {
      const { line, column } = error.position;
      expect(column).toBeGreaterThan(0);
      expect(column).toBeLessThanOrEqual(text.split(lineEnd)[line - 1].length + 1);
    }
  }
}

const wordLists = texts(
  'ab·a·b·,·;·, ·|·+ ·- ·1·0·2·1 2 a b·yes·No·word·label·Accepted:·Rejected:·L = {·{·}·[·]·"·"accepted":·ε·…·//·# ·1. ·```·sep=;·Title·$·\\item ·\\texttt{·\\\\·&·• ·a) ·reject·True·(·)·\'·{"word": ',
  fc.constantFrom(
    ...seedsOf("words"),
    '{"accepted": [["a"], "ab"], "rejected": [{"word": "b", "label": 0}]}',
    "Accepted: a, b\nRejected:\nc",
  ),
);
const overrides = fc.record(
  { split: fc.constantFrom(...splits), layout: fc.constantFrom(...layouts) },
  { requiredKeys: [] },
);

fuzz(
  "word lists",
  fc.tuple(wordLists, fc.oneof(fc.constant({}), overrides)),
  ([text, override]) => {
    const sample = attempt((input) => readSample(input, override), text);
    if (!sample) return;
    const words = [...sample.accepted, ...sample.rejected];
    expect(words.length).toBeGreaterThan(0);
    expect(new Set(words.map((word) => JSON.stringify(word))).size).toBe(words.length);
    expect(words.flat()).not.toContain("");
    if (text.includes("\r")) return;
    const { accepted, rejected } = readSample(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`, override);
    expect({ accepted, rejected }).toEqual({ accepted: sample.accepted, rejected: sample.rejected });
  },
  3000,
);

fuzz("single words", fc.tuple(fc.array(terminal), fc.array(terminal)), ([word, more]) => {
  const alphabet = [...word, ...more];
  expect(readWord(writeWord(word, alphabet), alphabet)).toEqual(word);
});

fuzz("added words", fc.tuple(wordLists, fc.array(terminal, { maxLength: 3 })), ([text, word]) => {
  const old = attempt(readSample, text);
  if (!old || old.rejected.some((other) => other.join() === word.join())) return;
  const sample = readSample(addWords(text, [word]));
  expect(sample.accepted).toEqual(expect.arrayContaining([...old.accepted, word]));
  expect(sample.rejected).toEqual(old.rejected);
});

const grammarTexts = texts(
  'S·A·S -> ·A → ·E\'·<S>·::=·=·:·|·;·.·,·a·id·"·\'·ε·\\to·\\mid·\\\\·\\texttt{·\\mathit{·}·_·&·%start ·# ·// ·/*·1. ·P = {·…·∅·(·)·[·]·{·*·+·?·[a-c]·..·"a"·%%·%token ·(* ·/a/·$·{%·-> x',
  fc.constantFrom(...seedsOf("grammar"), writeGrammar(readGrammar("S → aS | b"), "json")),
);

fuzz(
  "grammars",
  grammarTexts,
  (text) => {
    const grammar = attempt(readGrammar, text);
    if (!grammar) return;
    const names = grammar.rules.flatMap(({ head, body }) => [
      head,
      ...body.map((s) => s.terminal ?? s.variable),
    ]);
    expect([grammar.start, ...names]).not.toContain("");
    const again = readGrammar(writeGrammar(grammar));
    const sorted = (data) =>
      shapeOf(data)
        .map((rule) => JSON.stringify(rule))
        .sort();
    expect(sorted(again)).toEqual(sorted(grammar));
  },
  3000,
);

const expressions = texts(
  "a·b·(·)·(?:·(?=·(?<n>·[·[^·]·-·|·*·+·?·{2}·{1,30}·{·^·$·\\·\\d·\\1·\\u{1F44D}·/·/i·/u·/v·ε·∅·∪",
  fc.constantFrom("(a|b)*abb", "/[a-c]+(x{2,3})?/i", "(ε ∪ a)^*"),
);

fuzz(
  "regular expressions",
  expressions,
  (text) => {
    const grammar = attempt(readRegex, text);
    if (grammar) expect(grammar.start).toBe("S");
  },
  3000,
);

// The checksum stops nearly every edit of a link, so its content is fuzzed inside a valid wrapping too.
const contents = texts(
  '{·}·[·]·,·:·"·0·-1·1.5·null·true·"words"·"grammar"·"answers"·"word"·"length"',
  fc.constantFrom(
    '{"words":"ab","seed":1,"grammar":[["S","A"],[0,"a",1],[1]],"hide":["edit"]}',
    '{"answers":[{"kind":"member","word":"ab","accepted":null},{"kind":"confirmed","grammar":[["S"],[0]]}]}',
  ),
);
const links = fc.oneof(
  texts("#·run=·1.·2.·words=·&·=·seed=·embed·hide=·%·%CE·%B5·.·-·constructor", runs.map(encodeLink)),
  contents.map((json) => `run=${seal(new TextEncoder().encode(json))}`),
);

fuzz(
  "links",
  links,
  (text) => {
    const run = attempt(decodeLink, text);
    if (run) expect(decodeLink(encodeLink(run))).toEqual(run);
  },
  2000,
);
