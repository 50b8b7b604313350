import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { decodeLink } from "../../web/api/links/link.ts";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { grammarFormats } from "../../web/formats/write-grammar.ts";
import { wordsUpTo } from "../formats/naive.ts";
import { words } from "../formats/samples.ts";
import { covergram, file, json, root } from "./run.ts";

const pairs = "ab\naabb\naaabbb\n";
const cases = JSON.parse(readFileSync(join(root, "tests/data/cases.json"), "utf8"));

test.each(cases)(
  "a file of $kind: $name",
  ({ kind, extension, text, error, accepted, rejected, depth, words }) => {
    const name = file(`case.${extension}`, text);
    const args =
      kind === "grammar"
        ? ["words", name, "--depth", String(depth ?? 4)]
        : [rejected ? "fit" : "cover", name];
    if (error)
      expect(covergram(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(error) });
    else if (kind === "grammar") expect(json(args)).toEqual({ words });
    else expect(json(args).sample).toEqual({ accepted, rejected: rejected ?? [] });
  },
);

describe("cover", () => {
  test("prints the grammar alone on standard output, and notices on standard error", () => {
    const { status, stdout, stderr } = covergram(["cover", "-"], `Sample words:\n${pairs}`);
    expect([status, stdout]).toEqual([0, "S → ab | aSb\n"]);
    expect(stderr).toContain("skipped as a heading");
    expect(stderr).toContain(
      "Generates exactly your 3 words up to length 6: 2 rules, size 7. No smaller grammar",
    );
  });

  test("--json has the documented shape", () => {
    expect(json(["cover", "-"], pairs)).toMatchObject({
      grammar: readGrammar("S → ab | aSb"),
      sample: { accepted: words("ab aabb aaabbb"), rejected: [] },
      missing: [],
      doubtful: [],
      suspects: [],
      complete: true,
      onlyLists: false,
      smallest: true,
      notices: [],
      ms: { found: expect.any(Number), total: expect.any(Number) },
    });
  });

  test("--depth rejects the longer words that are not listed", () => {
    const { grammar } = json(["cover", "-", "--depth=8"], pairs);
    expect(wordsUpTo(grammar, 8)).toEqual(words("ab aabb aaabbb"));
  });

  test("--form and --split reach the run", () => {
    const { grammar } = json(["cover", "-", "--form", "chomsky"], pairs);
    expect(Math.max(...grammar.rules.map(({ body }) => body.length))).toBe(2);
    expect(json(["cover", "-", "--split", "tokens"], "yes\nno").sample.accepted).toEqual([["yes"], ["no"]]);
  });

  test("the same seed gives the same grammar", () => {
    const args = ["cover", "-", "--method", "ants", "--seed", "7"];
    expect(covergram(args, pairs)).toEqual(covergram(args, pairs));
  });

  test.each(grammarFormats)("--format %s can be piped into words", (format) => {
    const { stdout } = covergram(["cover", "-", "--format", format], pairs);
    expect(covergram(["words", "-", "--depth", "8"], stdout).stdout).toBe(`${pairs}aaaabbbb\n`);
  });
});

test("fit keeps the accepted words and none of the rejected", () => {
  const { grammar } = json(["fit", "-"], "word,label\nab,1\naabb,1\nba,0\naab,0\n");
  const generated = wordsUpTo(grammar, 4).map((word) => word.join(""));
  expect(generated).toEqual(expect.arrayContaining(["ab", "aabb"]));
  expect(generated.filter((word) => ["ba", "aab"].includes(word))).toEqual([]);
});

describe("the remarks", () => {
  const dates = "2024-01-15 1999-12-31 2000-06-07 1987-03-22";
  const typo = "01 0011 000111 0000111 0000011111";

  test.each(["cover", "fit"])("of %s call a list a list, and no other grammar", (task) => {
    expect(covergram([task, "-"], "x(").stderr).toMatch(/only lists your words\. Add the shortest/);
    expect(covergram([task, "-"], pairs).stderr).not.toContain("only lists");
  });

  test.each(["cover", "fit"])("of %s ask about a typo, which the grammar keeps", (task) => {
    const { stdout, stderr } = covergram([task, "-"], typo);
    expect(stderr).toContain("Is 0000111 a slip? Without it, the size would be 7.");
    expect(wordsUpTo(readGrammar(stdout), 7)).toContainEqual([..."0000111"]);
  });

  test("ask about a wrong label", () => {
    const labelled = "Accepted: ab aabb aaaabbbb aaaaabbbbb aaaaaabbbbbb\nRejected: aaabbb ba aab";
    expect(covergram(["fit", "-"], labelled).stderr).toContain("Is aaabbb really wrong?");
  });

  test.each([dates, "1+2 3*4 (1+2)*3 7 10-(4/2) 2*(3+4)*5"])("of cover point to fit for %s", (text) => {
    const fitted = covergram(["fit", "-"], text).stdout;
    const { stdout, stderr } = covergram(["cover", "-"], text);
    expect(stdout).not.toBe(fitted);
    expect(stderr).toContain(`use fit. It finds a simpler grammar:\n${fitted.replace(/^(?=.)/gm, "  ")}`);
  });

  test.each([
    [pairs, []],
    ["c acb", []],
    [dates, ["--depth", "10"]],
    [dates, ["--json"]],
  ])("of cover leave fit out for %j with %j", (text, flags) => {
    const { status, stderr } = covergram(["cover", "-", ...flags], text);
    expect([status, stderr]).toEqual([0, expect.not.stringContaining("use fit")]);
  });

  test("are fields with --json", () => {
    expect(json(["fit", "-"], `Sample words:\n${typo.replaceAll(" ", "\n")}`)).toMatchObject({
      doubtful: words("0000111"),
      suspects: [{ word: [..."0000111"], accepted: true, grammar: readGrammar("S → 01 | 0S1") }],
      notices: [expect.stringContaining("skipped as a heading")],
    });
  });
});

test("words are printed as cover reads them, and --limit counts them", () => {
  expect(covergram(["words", "-", "--limit", "3"], "E → ε | id + E").stdout).toBe("ε\nid +\nid + id +\n");
});

describe("link", () => {
  test("holds the text as typed, the options and the grammar", () => {
    const text = "L = {ab, aabb, aaabbb, …}";
    const { stdout } = covergram(["link", "-", "--base", "https://example.org/a/#old", "--seed", "3"], text);
    expect(stdout).toMatch(/^https:\/\/example\.org\/a\/#run=\S+[a-z\d]\n$/);
    expect(decodeLink(stdout)).toEqual({
      words: text,
      task: "cover",
      seed: 3,
      grammar: readGrammar("S → ab | aSb"),
    });
  });

  test("points at the package's own page by default, and fits labelled words", () => {
    const { link } = json(["link", "-"], "+ ab\n- ba");
    expect(link.split("#")[0]).toBe(pathToFileURL(join(root, "dist/index.html")).href);
    expect(decodeLink(link).task).toBe("fit");
  });
});

test.each(["cover", "fit", "learn", "words", "check", "link"])(
  "%s has help, and the overview lists it",
  (name) => {
    expect(covergram([name, "--help"])).toEqual({
      status: 0,
      stdout: expect.stringMatching(new RegExp(`^Usage: covergram ${name} .*--seed N.*--json`, "s")),
      stderr: "",
    });
    expect(covergram(["--help"]).stdout).toContain(`\n  ${name} `);
  },
);

test("--version is the package's", () => {
  expect(covergram(["--version"]).stdout.trim()).toBe(
    JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version,
  );
});
