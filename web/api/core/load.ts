// The instance of the WebAssembly module, made on first use and again after it has run out of memory.
import instantiate, { type Core } from "#core";
import { CovergramError } from "../../formats/errors.ts";

let loading: Promise<Core> | undefined;
let newest: Core;

/** What Emscripten's module has beside our bindings. */
interface Runtime {
  onAbort: () => never;
  Job: { prototype: object };
}

async function newInstance(): Promise<Core> {
  const core = (await instantiate()) as Core & Runtime;
  // The core aborts only when an allocation fails. The error thrown here unwinds the call that asked for it.
  core.onAbort = () => {
    // Objects were left half changed, so deleting one could trap. They all go with the instance.
    Object.getPrototypeOf(core.Job.prototype).delete = () => {};
    if (core === newest) loading = newInstance();
    throw new CovergramError("limit", "This needs more memory than there is. Try a smaller input.");
  };
  newest = core;
  return core;
}

export function loadCore(): Promise<Core> {
  loading ??= newInstance();
  return loading;
}

/** For calls that cannot wait, once `loadCore` has resolved. A handle belongs to the instance that made it. */
export const loadedCore = (): Core => newest;
