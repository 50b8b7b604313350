// Installs the npm dependencies unless they are newer than the lock file.
import { statSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.mjs";

/**
 * @param {string} file
 * @returns {number}
 */
const modified = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  run("npm", ["ci", "--ignore-scripts"]);
}
