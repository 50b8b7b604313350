// Writes dist/NOTICES.md: the licences of the libraries that ended up in the bundles and the WebAssembly module.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./shell.mjs";

/** @type {Set<string>} */
const bundledPackages = new Set();

/**
 * Notes the packages that a bundle takes code from.
 * @returns {import("vite").Plugin}
 */
export const notePackages = () => ({
  name: "note-packages",
  renderChunk(_code, { moduleIds }) {
    for (const id of moduleIds) {
      const folder = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0];
      if (folder) bundledPackages.add(folder);
    }
  },
});

/**
 * @param {...string} path
 * @returns {string}
 */
const read = (...path) => readFileSync(join(...path), "utf8").trim();

/**
 * @param {string} folder
 * @returns {[string, string]}
 */
function packageNotice(folder) {
  const { name, version, license, main } = JSON.parse(read(folder, "package.json"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const title = `${name} ${version}`;
  if (file) return [title, read(folder, file)];
  if (license === "CC0-1.0") return [title, "Dedicated to the public domain under CC0 1.0."];
  const banner = /^\/\*!(.*?)\*\//s.exec(read(folder, main))?.[1];
  if (!banner) fail(`${name} is bundled, but has no licence to quote.`);
  return [title, `License: ${license}${banner.replace(/^ \* ?/gm, "").trimEnd()}`];
}

/**
 * From the very copies that CMake compiled.
 * @returns {[string, string][]}
 */
function cppNotices() {
  const cache = read(root, "build/wasm/CMakeCache.txt");
  /** @type {(name: string) => string} */
  const setting = (name) =>
    new RegExp(`^${name}:\\w+=(.*)$`, "m").exec(cache)?.[1] ?? fail(`CMake set no ${name}.`);
  const emscripten = join(setting("CMAKE_TOOLCHAIN_FILE"), "../../../..");
  const dense = read(setting("UNORDERED_DENSE_INCLUDE"), "ankerl/unordered_dense.h");
  return [
    ["Emscripten", read(emscripten, "LICENSE")],
    ["musl", read(emscripten, "system/lib/libc/musl/COPYRIGHT")],
    ["LLVM's libc++, libc++abi and compiler-rt", read(emscripten, "system/lib/libcxx/LICENSE.TXT")],
    [
      "ankerl::unordered_dense",
      dense
        .slice(0, dense.indexOf("#ifndef"))
        .replace(/^\/+ ?/gm, "")
        .trim(),
    ],
    [
      "Boost",
      "Distributed under the Boost Software License, Version 1.0: https://www.boost.org/LICENSE_1_0.txt",
    ],
  ];
}

/** @returns {void} */
export function writeNotices() {
  const notices = [...[...bundledPackages].sort().map(packageNotice), ...cppNotices()];
  const sections = notices.map(([name, text]) => `## ${name}\n\n\`\`\`\`text\n${text}\n\`\`\`\`\n`);
  const opening =
    "# Notices\n\nCovergram's built files contain code of these libraries, under their own licences.\n";
  writeFileSync(join(root, "dist/NOTICES.md"), [opening, ...sections].join("\n"));
}
