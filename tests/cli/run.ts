// Runs the built command line, in a scratch folder that is removed after the test file.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cli = join(root, "dist/cli.js");
export const scratch = mkdtempSync(join(tmpdir(), "covergram-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }), 60_000);

export function file(name, content) {
  writeFileSync(join(scratch, name), content);
  return name;
}

export function covergram(args, input = "") {
  const options = { cwd: scratch, input, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], options);
  return { status, stdout, stderr };
}

export const json = (args, input?) => JSON.parse(covergram([...args, "--json"], input).stdout);
