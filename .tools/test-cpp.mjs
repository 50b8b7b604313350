// Builds and runs the Catch2 tests, optimised and under the sanitizers.
import { availableParallelism } from "node:os";
import { run } from "./shell.mjs";
import { toolchain } from "./toolchain.mjs";

for (const preset of ["native", "sanitize"]) {
  run(process.execPath, [".tools/cpp.mjs", preset]);
  const options = ["--parallel", String(availableParallelism()), "--output-on-failure", "--no-tests=error"];
  run("ctest", ["--test-dir", `build/${preset}`, ...options], toolchain());
}
