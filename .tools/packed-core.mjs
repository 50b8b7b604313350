// A Vite plugin that carries the WebAssembly as xz inside Emscripten's module.
//
// Base64 hides repeats from a server's compression, so the module is compressed first. With its decoder,
// xz is still a fifth smaller than gzip, and costs a worker some milliseconds more to start.
import { execFileSync } from "node:child_process";
import { toolchain } from "./toolchain.mjs";

const inlined = /(?<=data:application\/octet-stream;base64,)AGFzbQ[\w+/=]+/;
const exported = /export default (\w+);?\s*$/;

/** Node has no xz encoder, but Python has, and Emscripten needs Python anyway. */
const compressor = `import lzma, sys
filters = [{"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 20, "lc": 4, "pb": 0}]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_NONE, filters=filters))`;

/** @returns {import("vite").Plugin} */
export function packedCore() {
  return {
    name: "packed-core",
    transform(code, id) {
      if (!id.endsWith("/core.mjs")) return null;
      const [base64] = inlined.exec(code) ?? [];
      const [, instantiate] = exported.exec(code) ?? [];
      if (!base64 || !instantiate) {
        this.warn("This Emscripten inlines WebAssembly in another way, so it is left as it is.");
        return null;
      }
      const input = Buffer.from(base64, "base64");
      const packed = execFileSync("python3", ["-c", compressor], { input, env: toolchain() });
      return `import { XzReadableStream } from "xz-decompress";
        ${code.replace(inlined, "").replace(exported, "")}
        export default async function () {
          const text = atob("${packed.toString("base64")}");
          const bytes = new Uint8Array(text.length);
          for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
          const reader = new XzReadableStream(new Response(bytes).body).getReader();
          const wasmBinary = new Uint8Array(${input.length});
          for (let at = 0; at < wasmBinary.length; ) {
            const { value } = await reader.read();
            wasmBinary.set(value, at);
            at += value.length;
          }
          return ${instantiate}({ wasmBinary });
        }`;
    },
  };
}
