// Installs the package outside the checkout, as its users do, and runs it there.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { beforeAll, describe, expect, test } from "vitest";
import { onPath } from "../../.tools/shell.mjs";
import { root, scratch } from "../cli/run.ts";

const example = `
import { cover, fit, learn } from "covergram";
const { grammar } = await cover(["ab", "aabb", "aaabbb"], { signal: new AbortController().signal });
console.log(String(grammar), grammar.accepts("aaaabbbb"), typeof fit, typeof learn);
`;

// What `npm test` sets would point the inner npm at this checkout.
const usersEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig))|^GIT_/i.test(name),
  ),
);

const run = async (cwd, [program, ...args], env = usersEnv) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;

async function project(name, source, env?) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"private": true, "type": "module"}');
  writeFileSync(join(folder, "words.txt"), "ab\naabb\naaabbb\n");
  writeFileSync(join(folder, "example.js"), example);
  await run(folder, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source], env);
  return folder;
}

async function expectItRuns(folder, env?) {
  expect(await run(folder, ["npx", "--no", "covergram", "cover", "words.txt"], env)).toBe("S → ab | aSb\n");
  expect(await run(folder, ["node", "example.js"], env)).toBe("S → ab | aSb true function function\n");
}

function copyOfCheckout(name, left) {
  const folder = join(scratch, name);
  cpSync(root, folder, { recursive: true, filter: (path) => !left.includes(relative(root, path)) });
  return folder;
}

const unversioned = [".git", "node_modules", "build", "test-results"];

describe("from npm pack, with nothing but Node on the PATH", () => {
  const bare = { ...usersEnv, PATH: join(scratch, "bin"), XDG_CACHE_HOME: join(scratch, "cache") };
  let folder = "";
  const installed = (name) => join(folder, "node_modules/covergram/dist", name);

  beforeAll(async () => {
    mkdirSync(bare.PATH);
    for (const name of ["node", "npm", "npx", "sh"]) symlinkSync(onPath(name), join(bare.PATH, name));
    // The build is done already, and some versions of npm run `prepare` whatever they are told.
    const built = copyOfCheckout("built", unversioned);
    await run(built, ["npm", "pkg", "delete", "scripts.prepare"]);
    await run(built, ["npm", "pack", "--pack-destination", scratch]);
    folder = await project(
      "packed",
      join(
        scratch,
        readdirSync(scratch).find((name) => name.endsWith(".tgz")),
      ),
      bare,
    );
  }, 300_000);

  test("the command line and the library run", () => expectItRuns(folder, bare));

  test("the declarations check a caller's types", async () => {
    const wrong = "// @ts-expect-error\ncover([], { method: 'bees' });";
    writeFileSync(join(folder, "typed.ts"), `${example}${wrong}`);
    const tsc = [process.execPath, join(root, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict"];
    expect(await run(folder, [...tsc, "--module", "nodenext", "--target", "es2022", "typed.ts"])).toBe("");
  });

  test("it has the page, the element and the notices", () => {
    expect(readFileSync(installed("index.html"), "utf8")).toMatch(/^<!doctype html>/i);
    expect(readFileSync(installed("covergram-element.js"), "utf8")).toContain("covergram-demo");
    const notices = readFileSync(installed("NOTICES.md"), "utf8");
    for (const name of ["preact", "papaparse", "fflate", "Emscripten", "ankerl::unordered_dense"]) {
      expect(notices).toContain(`\n## ${name}`);
    }
  });

  test("the library imports nothing, so that it runs in a browser too", () => {
    expect(readFileSync(installed("covergram.js"), "utf8")).not.toMatch(/^import /m);
  });
});

test("from a git URL, it builds itself and runs", async () => {
  const repository = copyOfCheckout("repository", [...unversioned, "dist"]);
  const git = [
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const step of [["init"], ["add", "."], ["commit", "--message", "Copy"]])
    await run(repository, [...git, ...step]);
  await expectItRuns(await project("cloned", `git+${pathToFileURL(repository)}`));
}, 1_800_000);
