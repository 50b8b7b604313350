// The licences of the libraries that ended up in the bundles and the WebAssembly module: as dist/NOTICES.md, and
// as a comment for the scripts that travel alone.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, root } from "./shell.mjs";
import { toolchain } from "./toolchain.mjs";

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
 * From the toolchain's own copies.
 * @returns {[string, string][]}
 */
function cppNotices() {
  const env = toolchain();
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { env, encoding: "utf8" }).trim();
  const prefixes = [...(env.CMAKE_PREFIX_PATH?.split(delimiter) ?? []), "/usr/local", "/usr"];
  /** @type {(header: string) => string} */
  const licenceIn = (header) => {
    const path = prefixes.map((prefix) => join(prefix, "include", header)).find(existsSync);
    const licence = path && /^\/\/ Licensed under.*?(?=\n\n)/ms.exec(read(path))?.[0];
    return licence?.replace(/^\/+ ?/gm, "") ?? fail(`No licence was found in ${header}.`);
  };
  return [
    ["Emscripten", read(emscripten, "LICENSE")],
    ["musl", read(emscripten, "system/lib/libc/musl/COPYRIGHT")],
    ["LLVM's libc++, libc++abi and compiler-rt", read(emscripten, "system/lib/libcxx/LICENSE.TXT")],
    ["ankerl::unordered_dense", licenceIn("ankerl/unordered_dense.h")],
    ["magic_enum", licenceIn("magic_enum/magic_enum.hpp")],
    [
      "Boost",
      "Distributed under the Boost Software License, Version 1.0: https://www.boost.org/LICENSE_1_0.txt",
    ],
  ];
}

const opening = "Covergram's built files contain code of these libraries, under their own licences.";

/** @returns {[string, string][]} */
const notices = () => [...[...bundledPackages].sort().map(packageNotice), ...cppNotices()];

/** @returns {void} */
export function writeNotices() {
  const sections = notices().map(([name, text]) => `## ${name}\n\n\`\`\`\`text\n${text}\n\`\`\`\`\n`);
  writeFileSync(join(root, "dist/NOTICES.md"), [`# Notices\n\n${opening}\n`, ...sections].join("\n"));
}

/**
 * The same texts with each paragraph on one line. Copies of a licence differ mostly in where their lines
 * break, so after this gzip stores each licence only once.
 * @returns {string}
 */
export function noticesComment() {
  const paragraphs = notices().flatMap(([name, text]) => [`\n## ${name}`, ...reflowed(text)]);
  return `/*! ${[opening, ...paragraphs].join("\n").replaceAll("*/", "* /").replaceAll("©", "(c)")}\n*/\n`;
}

/**
 * @param {string} text
 * @returns {string[]}
 */
const reflowed = (text) =>
  text
    .replace(/[-=]{10,}/g, "")
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/\s+/g, " "))
    .filter(Boolean);
