// clang-format and clang-tidy on all C++ files, or on those named. With --fix, only formats them.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { fail, root, run } from "./shell.mjs";
import { toolchain } from "./toolchain.mjs";

const { values, positionals } = parseArgs({ options: { fix: { type: "boolean" } }, allowPositionals: true });
const env = toolchain();
const everything = ["core", "wasm", "tests"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
);
const files = (positionals.length > 0 ? positionals : everything).filter((name) => /\.[ch]pp$/.test(name));

/**
 * @param {string} file
 * @returns {Promise<boolean>}
 */
async function isTidy(file) {
  // The bindings include Emscripten's headers, which only its own flags find.
  const how = file.startsWith("wasm") ? ["--", ...(await wasmFlags())] : ["-p", "build/native"];
  try {
    await promisify(execFile)("clang-tidy", ["--quiet", file, ...how], { cwd: root, env });
    return true;
  } catch (error) {
    console.error(/** @type {{stdout: string}} */ (error).stdout);
    return false;
  }
}

/** @returns {Promise<string[]>} */
async function wasmFlags() {
  const { stdout } = await promisify(execFile)("em++", ["--cflags"], { env });
  const libraries = env.CONDA_PREFIX ? ["-idirafter", join(env.CONDA_PREFIX, "include")] : [];
  return [...stdout.trim().split(/\s+/), "-std=c++23", "-Icore", ...libraries];
}

if (values.fix) {
  run("clang-format", ["-i", ...files], env);
} else {
  run("clang-format", ["--dry-run", "--Werror", ...files], env);
  run("cmake", ["--preset", "native", "--log-level=WARNING"], env);
  const waiting = files.filter((name) => name.endsWith(".cpp"));
  let untidy = 0;
  const workers = Array.from({ length: availableParallelism() }, async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) if (!(await isTidy(file))) untidy++;
  });
  await Promise.all(workers);
  if (untidy > 0) fail(`clang-tidy found problems in ${untidy} files.`);
}
