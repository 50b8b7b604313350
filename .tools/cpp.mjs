// Builds one preset of CMakePresets.json into build/PRESET: node .tools/cpp.mjs PRESET [TARGET...]
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run } from "./shell.mjs";
import { toolchain } from "./toolchain.mjs";

const [preset = "wasm", ...targets] = process.argv.slice(2);
const env = toolchain();
const folder = join(root, "build", preset);

if (!existsSync(join(folder, "cmake_install.cmake"))) {
  if (preset === "wasm") run("emcmake", ["cmake", "--preset", preset], env);
  else run("cmake", ["--preset", preset], env);
}
const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
run("cmake", ["--build", folder, "--parallel", jobs, ...targets.flatMap((name) => ["--target", name])], env);
