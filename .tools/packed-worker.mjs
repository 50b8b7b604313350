// A Vite plugin for `import { script, wasm } from "FILE?packed"`: a worker's script and its WebAssembly, each
// as xz in base64. web/worker/thread.ts unpacks them.
//
// Base64 hides repeats from a server's compression, so both are compressed first. With its decoder, xz is
// still a sixth smaller than gzip.
import { execFileSync } from "node:child_process";
import { fail } from "./shell.mjs";
import { toolchain } from "./toolchain.mjs";

const inlined = /(?<=data:application\/octet-stream;base64,)AGFzbQ[\w+/=]+/;
const exported = /export default (\w+);?\s*$/;

/** Node has no xz encoder, but Python has, and Emscripten needs Python anyway. */
const compressor = `import lzma, sys
filters = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 20, "lc": 4, "pb": 0}]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_NONE, filters=filters))`;

/**
 * @param {string | Buffer} input
 * @returns {string}
 */
const packed = (input) =>
  execFileSync("python3", ["-c", compressor], { input, env: toolchain() }).toString("base64");

/**
 * @param {(entry: string, plugin: import("vite").Plugin) => Promise<string>} bundle
 * @returns {import("vite").Plugin}
 */
export function packedWorker(bundle) {
  let wasm = "";
  /**
   * Takes the WebAssembly out of Emscripten's module, which then waits for it in a message.
   * @type {import("vite").Plugin}
   */
  const withoutWasm = {
    name: "without-wasm",
    transform(code, id) {
      if (!id.endsWith("/core.mjs")) return null;
      const [base64] = inlined.exec(code) ?? [];
      const [, instantiate] = exported.exec(code) ?? [];
      if (!base64 || !instantiate) return fail("This Emscripten inlines WebAssembly in an unknown way.");
      wasm = packed(Buffer.from(base64, "base64"));
      return `${code.replace(inlined, "").replace(exported, "").replace("import.meta.url", "location.href")}
        const received = new Promise((resolve) => {
          addEventListener("message", ({ data }) => data.wasmBinary && resolve(data.wasmBinary));
        });
        export default async () => ${instantiate}({ wasmBinary: await received });`;
    },
  };
  return {
    name: "packed-worker",
    async load(id) {
      const [entry = "", query] = id.split("?");
      if (query !== "packed") return null;
      const script = packed(await bundle(entry, withoutWasm));
      return `export const script = "${script}", wasm = "${wasm}";`;
    },
  };
}
