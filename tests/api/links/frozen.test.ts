// Links that earlier releases made. They are in people's slides, so the files are never edited.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeLink, readGrammar, readRegex, readSample } from "../../../web/api/index.ts";
import { checkSaved } from "../../../web/worker/synthesis.ts";

const folder = new URL("../../data/links/", import.meta.url);

test.each(readdirSync(folder))("%s opens as it did", async (name) => {
  const frozen = JSON.parse(readFileSync(new URL(name, folder), "utf8"));
  const run = decodeLink(frozen.link);
  expect(run).toEqual(frozen.run);
  // A link holds text as it was typed, so the readers are part of the promise.
  if (run.teacher)
    expect((run.teacherKind === "regex" ? readRegex : readGrammar)(run.teacher)).toEqual(frozen.teacher);
  if (run.rules) expect(readGrammar(run.rules)).toEqual(frozen.rules);
  if (!run.words) return;
  const { accepted, rejected } = readSample(run.words, run);
  expect({ accepted, rejected }).toEqual(frozen.sample);
  if (!run.grammar) return;
  const { grammar, ...source } = run;
  expect(await checkSaved({ ...source, decide: undefined, grammar }, {})).toHaveProperty("finding");
});
