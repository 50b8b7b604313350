// Bundles web/ and the WebAssembly module into dist/: node .tools/bundle.mjs [library] [page] [element]
import { build } from "vite";
import { element, page } from "./bundle-page.mjs";
import { root } from "./shell.mjs";

/** @returns {Promise<void>} */
async function library() {
  await build({
    root,
    logLevel: "warn",
    ssr: { noExternal: true },
    build: {
      ssr: true,
      emptyOutDir: false,
      rolldownOptions: {
        input: { covergram: "web/api/index.ts", cli: "web/cli/main.ts" },
        output: { chunkFileNames: "[name]-shared.js" },
      },
    },
  });
}

const bundles = { library, page, element };
const wanted = process.argv.slice(2);
for (const [name, bundle] of Object.entries(bundles)) {
  if (wanted.length === 0 || wanted.includes(name)) await bundle();
}
