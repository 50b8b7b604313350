import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { wordsUpTo } from "../formats/naive.ts";
import { cli, covergram, file, scratch } from "./run.ts";

const start = (args) => spawn(process.execPath, [cli, ...args], { cwd: scratch });

test.each([
  [[], "A command is needed"],
  [["covr", "-"], "no command “covr”"],
  [["cover"], "needs a file"],
  [["cover", "a.txt", "b.txt"], "one argument too many"],
  [["cover", "absent.txt"], "absent.txt: There is no such file"],
  [["cover", "."], "This is a folder"],
  [["cover", "-", "--deep", "3"], "no option --deep"],
  [["cover", "-", "--depth"], "--depth needs a value"],
  [["cover", "-", "--depth", "--json"], "--depth needs a value"],
  [["cover", "-", "--depth", "-1"], "whole number from 0 to 1000"],
  [["cover", "-", "--method", "bees"], "one of search, ants"],
  [["cover", "-", "--json=yes"], "takes no value"],
  [["cover", "-", "--format", "jflap"], "JFLAP cannot hold"],
  [["words", "-"], "needs --depth"],
  [["link", "-", "--base", "example.org"], "whole address"],
])("%j exits with 2 and a message", (args, message) => {
  const { status, stdout, stderr } = covergram(args, "id\nid + id");
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("an error in a file shows its place", () => {
  const { stderr } = covergram(["words", file("g.txt", "S -> a\r\nS -> aTb\r\n"), "--depth", "3"]);
  expect(stderr).toMatch(/^covergram: g\.txt, line 2, column 7: .*“T”.*\n {2}S -> aTb\n {8}\^\n$/);
});

test("a file in another encoding is named as such", () => {
  const { status, stderr } = covergram(["cover", file("wide.txt", Buffer.from("\ufeffab\n", "utf16le"))]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("not UTF-8")]);
});

test("input past the limit is refused without waiting for its end", async () => {
  const child = start(["cover", "-"]);
  child.stdin.on("error", () => {}).write("a".repeat(6 * 2 ** 20));
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("limit of 5 MB")]);
});

test("a reader that stops early causes no complaint", async () => {
  const child = start(["words", file("all.txt", "S → ε | aS | bS"), "--depth", "15"]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([status, stderr]).toEqual([0, ""]);
});

test("Ctrl-C keeps the best grammar so far", async () => {
  const word = fc.string({ unit: fc.constantFrom("a", "b", "c"), minLength: 3, maxLength: 6 });
  const sample = [...new Set(fc.sample(word, { numRuns: 80, seed: 1 }))].sort();
  const name = file("random.txt", `Words:\n${sample.join("\n")}`);
  // How soon the first grammar comes depends on the machine, so the wait grows until there is one.
  for (let wait = 200; ; wait *= 3) {
    const child = start(["cover", name, "--effort", "1000", "--json"]);
    await once(child.stderr, "data");
    await sleep(wait);
    child.kill("SIGINT");
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    if (status !== 0 && wait < 10_000) continue;
    const { grammar, stopped } = JSON.parse(stdout);
    expect([status, stopped]).toEqual([0, true]);
    expect(
      wordsUpTo(grammar, 6)
        .map((symbols) => symbols.join(""))
        .sort(),
    ).toEqual(sample);
    return;
  }
});
