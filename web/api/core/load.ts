// The one instance of the WebAssembly module, made on first use.
import instantiate, { type Core } from "#core";

let loading: Promise<Core> | undefined;

export function loadCore(): Promise<Core> {
  loading ??= instantiate();
  return loading;
}
