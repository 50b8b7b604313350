// Runs the examples of the README and the manual, each page in a scratch project that has the package.
//
// A `console` block is commands after `$ `, each followed by its standard output if that is shown; … matches anything.
// An `sh` block is commands alone. A `js` block is a module, where `console.log(x); // text` shows what is printed.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, root, scratch } from "../cli/run.ts";

const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`),
].filter((page) => page.endsWith(".md") && existsSync(join(root, page)));
const { scripts } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

function project(page) {
  const cwd = join(scratch, page);
  const bin = join(cwd, "node_modules/.bin");
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  writeFileSync(join(bin, "covergram"), `#!/bin/sh\nexec node '${cli}' "$@"\n`, { mode: 0o755 });
  symlinkSync(root, join(cwd, "node_modules/covergram"));
  symlinkSync(join(root, "dist"), join(cwd, "dist"));
  return { cwd, encoding: "utf8", env: { ...process.env, PATH: `${bin}${delimiter}${process.env.PATH}` } };
}

const pattern = (shown) => shown.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("…", "[^]*");

function expectCommand(command, shown, options) {
  // These set up, serve or test the whole project, which is how this test came to run.
  const script = /^npm (?:run )?(\w+)/.exec(command)?.[1];
  if (script) return expect([...Object.keys(scripts), "install", "pack"]).toContain(script);
  const { status, stdout, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", command], options);
  expect(status, `${command}\n${stderr}`).toBe(0);
  if (shown) expect(stdout, command).toMatch(new RegExp(`^${pattern(shown)}$`));
}

function expectModule(code, options) {
  const { status, stdout, stderr } = spawnSync("node", ["--input-type=module"], { ...options, input: code });
  expect(status, stderr).toBe(0);
  const shown = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, text]) => pattern(text));
  expect(stdout).toMatch(new RegExp(shown.map((line) => `^${line}$`).join("[^]*"), "m"));
}

/** A heading's anchor, as GitHub makes it. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");

function leadsSomewhere(page, target) {
  const [path, anchor] = target.split("#");
  const file = path ? join(root, dirname(page), path) : join(root, page);
  if (!existsSync(file)) return false;
  if (anchor === undefined) return true;
  const headings = readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm);
  return Array.from(headings, ([, heading]) => anchorOf(heading)).includes(anchor);
}

test("the README lists every page of the manual", () => {
  const readme = readFileSync(join(root, "README.md"), "utf8");
  expect(pages.filter((page) => page.startsWith("docs/") && !readme.includes(`](${page})`))).toEqual([]);
});

describe.each(pages)("%s", (page) => {
  const text = readFileSync(join(root, page), "utf8");
  const options = project(page);
  const blocks = Array.from(text.matchAll(/^```(console|sh|js)\n(.*?)^```$/gms), ([, kind, code]) => [
    code.split("\n")[0],
    kind,
    code,
  ]);

  test.each(blocks)("%s", (_, kind, code) => {
    if (kind === "js") return expectModule(code, options);
    const steps = kind === "sh" ? code.split("\n").filter(Boolean) : code.split(/^\$ /m).slice(1);
    for (const [command, ...shown] of steps.map((step) => step.split("\n"))) {
      expectCommand(command, shown.join("\n"), options);
    }
  });

  test("its links lead somewhere", () => {
    const targets = Array.from(text.matchAll(/\]\((?![a-z]+:)([^)]+)\)/g), ([, target]) => target);
    expect(targets.filter((target) => !leadsSomewhere(page, target))).toEqual([]);
  });
});
