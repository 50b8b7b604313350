// Bundles the page into one HTML file, and the element into one script.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, runnerImport } from "vite";
import { notePackages, noticesComment } from "./notices.mjs";
import { packedWorker } from "./packed-worker.mjs";
import { root } from "./shell.mjs";

/**
 * Unlike a module, a classic script also runs from a file on disk, from another origin and in a sandboxed frame.
 * @param {string} entry
 * @param {import("vite").Plugin} plugin
 * @returns {Promise<string>}
 */
async function classicScript(entry, plugin) {
  const built = await build({
    root,
    logLevel: "warn",
    plugins: [plugin, notePackages()],
    // Children as arguments are shorter than children as a property.
    oxc: {
      jsx: { runtime: "classic", pragma: "jsxElement", pragmaFrag: "JsxFragment" },
      jsxInject: 'import { h as jsxElement, Fragment as JsxFragment } from "preact"',
    },
    build: {
      write: false,
      // The first releases with Intl.Segmenter, and with light-dark(), which would otherwise be rewritten at a cost.
      target: ["chrome123", "firefox125", "safari17.5"],
      rolldownOptions: {
        input: entry,
        checks: { bundlerTimings: false },
        // No module is imported for its effects. Otherwise one helper of a reader brings in the readers' libraries.
        treeshake: { moduleSideEffects: false },
        // The licences follow the script, once and in full.
        output: { format: "iife", minify: true, comments: false },
      },
      modulePreload: false,
      chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    },
  });
  if (!("output" in built)) throw new Error(`${entry} did not build into one script.`);
  return built.output[0].code;
}

/**
 * A script with its worker, WebAssembly, styles and licences inside.
 * @param {string} entry
 * @returns {Promise<string>}
 */
async function wholeScript(entry) {
  const script = await classicScript(entry, packedWorker(classicScript));
  return inAscii(script + noticesComment());
}

/**
 * A browser reads a script in the encoding of the page that loads it, which may be any.
 * @param {string} script
 * @returns {string}
 */
const inAscii = (script) =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/**
 * @param {string} name
 * @param {string} text
 * @returns {void}
 */
function emit(name, text) {
  mkdirSync(join(root, "dist"), { recursive: true });
  writeFileSync(join(root, "dist", name), text);
}

/** @returns {Promise<void>} */
export async function page() {
  // First, because whichever of the two runs first sets NODE_ENV, and `runnerImport` sets it to development.
  const script = await wholeScript("web/page/main.ts");
  /** @type {{module: typeof import("../web/page/document.ts")}} */
  const { module } = await runnerImport(join(root, "web/page/document.ts"));
  emit("index.html", module.pageDocument(script));
}

/** @returns {Promise<void>} */
export async function element() {
  emit("covergram-element.js", await wholeScript("web/element/main.ts"));
  emit("course.html", readFileSync(join(root, "web/element/course.html"), "utf8"));
}
