/** Made by .tools/packed-worker.mjs. Both are xz in base64. */
declare module "*?packed" {
  export const script: string;
  export const wasm: string;
}
