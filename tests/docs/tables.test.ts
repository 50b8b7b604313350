// Checks the manual's tables against the code that they describe.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packedRun } from "../../web/api/links/fields.ts";
import { flags } from "../../web/cli/flags.ts";
import { readGrammar } from "../../web/formats/read-grammar.ts";
import { readSample } from "../../web/formats/read-sample.ts";
import { layouts } from "../../web/formats/reading.ts";
import { grammarFormats } from "../../web/formats/write-grammar.ts";

/** The rows of the table with this header; a cell is the list of its code spans. */
function table(page, header) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  const rows = text.slice(text.indexOf(header)).split("\n\n")[0].trim().split("\n").slice(2);
  const spans = (cell) =>
    Array.from(cell.matchAll(/`(.*?)`/g), ([, code]) => code.replaceAll("\\|", "|").replaceAll("⏎", "\n"));
  return rows.map((row) =>
    row
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map(spans),
  );
}

const dotted = (symbols) => symbols.join("·") || "ε";
const firstColumn = (page, header) => new Set(table(page, header).flatMap(([names]) => names));

test.each(table("input.md", "| Text | Accepted |"))(
  "the word list %j",
  ([text], accepted, rejected, [layout]) => {
    const sample = readSample(text);
    expect([sample.accepted.map(dotted), sample.rejected.map(dotted), sample.reading.layout]).toEqual([
      accepted,
      rejected,
      layout,
    ]);
  },
);

test.each(table("input.md", "| Text | Grammar |"))("the grammar %j", ([text], [shown]) => {
  const rules = shown.split("\n").flatMap((line) => {
    const [head, bodies] = line.split(" → ");
    return bodies.split(" | ").map((body) => [head, body]);
  });
  const read = readGrammar(text).rules.map(({ head, body }) => [
    head,
    dotted(body.map((s) => s.terminal ?? s.variable)),
  ]);
  expect(read).toEqual(rules);
});

test("every layout, export, option and field of a link is listed, and no other", () => {
  expect(firstColumn("input.md", "| Layout | Rule |")).toEqual(new Set(layouts));
  expect(firstColumn("input.md", "| Format | For |")).toEqual(new Set(grammarFormats));
  expect(firstColumn("links.md", "| Field |")).toEqual(new Set(Object.keys(packedRun.entries)));
  const listed = [...firstColumn("cli.md", "| Option |"), "--seed", "--json", "--help"];
  expect(new Set(listed)).toEqual(new Set(Object.keys(flags).map((name) => `--${name}`)));
});
