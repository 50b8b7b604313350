import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Grammar } from "../../web/api/index.ts";
import { cli, covergram, file, json, scratch } from "./run.ts";

const lists = file("lists.txt", "\ufeff[1]\r\n[20, 3]\r\n\r\n");
const isList = "grep -qzxE '\\[[0-9]+(, [0-9]+)*\\]'";
const learn = (oracle, words = lists, ...more) => ["learn", "--oracle", oracle, "--words", words, ...more];

function script(name, text) {
  chmodSync(join(scratch, file(name, `#!/bin/sh\n${text}\n`)), 0o755);
  return name;
}

describe.runIf(process.platform === "linux")("learn --oracle", () => {
  test("learns from a command, asks nothing twice, and tests the result", async () => {
    const oracle = script(
      "my oracle.sh",
      `echo "$(od -An -v -w4000 -tx1 "$1")" >> asked.txt; ${isList} "$1"`,
    );
    const { grammar, questions, reason, tested } = json(learn(oracle));
    const learned = await Grammar.from(grammar);
    expect(["[7, 88, 9]", "[7,]"].map((word) => learned.accepts([...word]))).toEqual([true, false]);
    const asked = readFileSync(join(scratch, "asked.txt"), "utf8").split("\n").slice(0, -1);
    expect([asked.length, new Set(asked).size]).toEqual([questions.member, questions.member]);
    expect([reason, tested.accepted, tested.words > 0]).toEqual(["settled", tested.words, true]);
  });

  test("each file of a folder is one word, exactly, and no word reaches a shell", async () => {
    mkdirSync(join(scratch, "notes"));
    const texts = [" $(touch run)\n", " `touch run`\n\n"];
    for (const [at, text] of texts.entries()) file(`notes/${at}.note`, text);
    file("notes/.hidden", "no example");
    const oracle = script(
      "notes.sh",
      'case "$1" in *.note) cmp -s "$1" notes/0.note || cmp -s "$1" notes/1.note;; *) exit 1;; esac',
    );
    const grammar = await Grammar.from(json(learn(oracle, "notes")).grammar);
    expect((await grammar.words({ depth: 30 })).map((word) => word.join("")).sort()).toEqual(texts);
    expect(existsSync(join(scratch, "run"))).toBe(false);
  });

  test("--questions counts every run of the command", async () => {
    const { grammar, questions, reason } = json(learn(isList, lists, "--questions", "40"));
    expect([questions.member <= 40, reason]).toEqual([true, "limit"]);
    expect((await Grammar.from(grammar)).accepts([..."[20, 3]"])).toBe(true);
  });

  test.each([
    [learn("no-such-parser"), "not found"],
    [learn(file("plain.sh", "exit 0")), "cannot be run"],
    [learn("true"), "accepts everything"],
    [
      learn("echo wrong comma >&2; grep -qv ,"),
      /rejects the example “\[20, 3\]” in line 2 of lists.txt.*\nIt said: wrong comma/,
    ],
    [learn("sleep 30 #", lists, "--time-limit", "1"), "did not answer within 1 second"],
    [learn(isList, file("empty.txt", "\n")), "no examples"],
    [learn(isList, "missing"), "no such file"],
    [["learn", "--oracle", isList], "needs examples"],
    [learn(isList, lists, "--teacher", lists), "does not go with --oracle"],
  ])("%j is refused", (args, message) => {
    const { status, stdout, stderr } = covergram(args);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(message);
  });

  test("Ctrl-C prints the best grammar so far", async () => {
    const oracle = script("slow.sh", `case "$1" in *-30) touch waiting; sleep 30;; esac; ${isList} "$1"`);
    const child = spawn(process.execPath, [cli, ...learn(oracle, lists, "--json", "--time-limit", "60")], {
      cwd: scratch,
    });
    const output = child.stdout.toArray();
    await vi.waitUntil(() => existsSync(join(scratch, "waiting")), { timeout: 20_000 });
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([0, null]);
    const { grammar, reason } = JSON.parse((await output).join(""));
    expect([reason, (await Grammar.from(grammar)).accepts([..."[20, 3]"])]).toEqual(["stopped", true]);
  });
});
