// The one instance of the WebAssembly module, made on first use.
import instantiate from "#core";
import type { Core } from "./bindings.ts";

let loading: Promise<Core> | undefined;

export function loadCore(): Promise<Core> {
  loading ??= instantiate<Core>();
  return loading;
}
