// Prints the figures of docs/benchmarks.md, as Markdown: node tests/bench/main.mjs [SECTION...] [options]
//
// A section is a file in sections/. It exports `about`, and by default a function from the options to
// the rows of a table, as objects whose keys are the headings.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";

const options = { only: { type: "string" }, seeds: { type: "string" }, help: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const names = readdirSync(new URL("sections", import.meta.url)).map((file) => file.replace(".mjs", ""));
const sectionOf = (name) => import(`./sections/${name}.mjs`);

if (values.help || positionals.some((name) => !names.includes(name))) {
  console.log("npm run bench -- [SECTION...] [--only PATTERN] [--seeds N]\n");
  for (const name of names) console.log(`  ${name.padEnd(12)}${(await sectionOf(name)).about}`);
  process.exit(values.help ? 0 : 2);
}

const cell = (value) =>
  typeof value === "number" ? Number(value.toPrecision(Number.isInteger(value) ? 15 : 3)) : value;
const printRow = (cells) => console.log(`| ${cells.map((value) => cell(value) ?? "").join(" | ")} |`);
const pattern = new RegExp(values.only ?? "");
const wanted = { includes: (name) => pattern.test(name), seeds: values.seeds && Number(values.seeds) };

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of positionals.length > 0 ? positionals : names) {
  const section = await sectionOf(name);
  console.log(`\n## ${name}\n\n${section.about}\n`);
  let headings;
  for await (const row of await section.default(wanted)) {
    if (!headings) {
      headings = Object.keys(row);
      printRow(headings);
      printRow(headings.map(() => "---"));
    }
    printRow(headings.map((heading) => row[heading]));
  }
}
