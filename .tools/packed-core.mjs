// A Vite plugin that carries the WebAssembly gzipped inside Emscripten's module.
//
// Base64 hides repeats from a server's compression. Compressing first makes the page a fifth smaller
// on the wire, and half the size on disk.
import { gzipSync } from "node:zlib";

const inlined = /(?<=data:application\/octet-stream;base64,)AGFzbQ[\w+/=]+/;
const exported = /export default (\w+);?\s*$/;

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
      const packed = gzipSync(Buffer.from(base64, "base64"), { level: 9 }).toString("base64");
      return `${code.replace(inlined, "").replace(exported, "")}
        export default async function () {
          const text = atob("${packed}");
          const bytes = new Uint8Array(text.length);
          for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
          const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
          return ${instantiate}({ wasmBinary: await new Response(stream).arrayBuffer() });
        }`;
    },
  };
}
