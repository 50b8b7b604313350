// Finds the C++ toolchain, or creates it from environment.yml in the user's cache folder.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { fail, onPath, root, run } from "./shell.mjs";

const recipe = join(root, ".tools", "environment.yml");
const recipeHash = createHash("sha256").update(readFileSync(recipe)).digest("hex").slice(0, 12);
const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
const prefix = join(cache, "covergram", `toolchain-${recipeHash}`);
const finished = join(prefix, ".finished");

/**
 * @param {string} manager
 * @returns {void}
 */
function create(manager) {
  console.error(`Creating the C++ toolchain in ${prefix}. This happens once.`);
  rmSync(prefix, { recursive: true, force: true });
  const verb = basename(manager) === "micromamba" ? ["create"] : ["env", "create"];
  run(manager, [...verb, "--yes", "--quiet", "--prefix", prefix, "--file", recipe]);
  writeFileSync(finished, "");
}

/**
 * The environment for C++ steps. Only they get it, because its Node would shadow the user's.
 * @returns {NodeJS.ProcessEnv}
 */
export function toolchain() {
  if (!existsSync(finished)) {
    const manager = process.env.MAMBA_EXE ?? process.env.CONDA_EXE ?? onPath("micromamba", "mamba", "conda");
    if (manager) create(manager);
    else if (onPath("emcmake") && onPath("cmake")) return process.env;
    else {
      fail(
        "Covergram needs micromamba, mamba or conda to install its C++ toolchain.\n" +
          "Install one, or put the packages of .tools/environment.yml on PATH yourself.",
      );
    }
  }
  return {
    ...process.env,
    PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}`,
    CONDA_PREFIX: prefix,
    CMAKE_GENERATOR: "Ninja",
    CMAKE_PREFIX_PATH: prefix,
    CXX: "clang++",
  };
}
