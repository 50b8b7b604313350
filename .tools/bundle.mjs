// Bundles web/ and the WebAssembly module into dist/: node .tools/bundle.mjs [library] [types] [page] [element]
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { element, page } from "./bundle-page.mjs";
import { notePackages, writeNotices } from "./notices.mjs";
import { root, run } from "./shell.mjs";

/**
 * The command line imports the library, so the two share one copy of the WebAssembly module.
 * @returns {Promise<void>}
 */
async function library() {
  await build({
    root,
    logLevel: "warn",
    plugins: [notePackages()],
    // The packages' browser builds need nothing of Node's, so the one library runs in both.
    ssr: { noExternal: true, target: "webworker" },
    build: {
      ssr: true,
      emptyOutDir: false,
      rolldownOptions: {
        input: { covergram: "web/api/index.ts", cli: "web/cli/main.ts" },
        external: /^node:/,
        output: { chunkFileNames: "[name]-shared.js" },
      },
    },
  });
}

/** @returns {Promise<void>} */
async function types() {
  run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", ".tools/tsconfig.types.json"]);
  // The declarations import "#core", which must resolve in an installed package too.
  copyFileSync(join(root, "build/wasm/core.d.mts"), join(root, "dist/types/core.d.mts"));
  const scope = { type: "module", imports: { "#core": { types: "./core.d.mts" } } };
  writeFileSync(join(root, "dist/types/package.json"), JSON.stringify(scope));
}

const bundles = { library, types, page, element };
const wanted = process.argv.slice(2);
const everything = wanted.length === 0;
if (everything) rmSync(join(root, "dist"), { recursive: true, force: true });
for (const [name, bundle] of Object.entries(bundles)) {
  if (everything || wanted.includes(name)) await bundle();
}
if (everything) writeNotices();
