// How a component reaches the state of its own playground, and the workers.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import type { Setting } from "../../api/links/saved-run.ts";
import type { CallName, Input } from "../../worker/calls.ts";
import { type Outcome, Request } from "./request.ts";
import type { Store } from "./store.ts";

export const StoreContext = createContext<Store | undefined>(undefined);

export function useStore(): Store {
  const store = useContext(StoreContext);
  if (!store) throw new Error("A component was rendered outside a playground.");
  return store;
}

/**
 * Runs a call in a worker whenever a field of the input changes identity, and abandons it when the
 * component goes. No input means no call. Keep arrays and objects in the input stable with `useMemo`.
 */
export function useCall<Name extends CallName>(
  name: Name,
  input: Input<Name> | undefined,
  delayMs = 0,
): Outcome<Name> & Pick<Request<Name>, "retry" | "stop"> {
  const { pool } = useStore();
  const request = useMemo(() => new Request(pool, name), [pool, name]);
  useLayoutEffect(() => request.ask(input, delayMs));
  useLayoutEffect(() => request.stop, [request]);
  return { ...request.about(input), retry: request.retry, stop: request.stop };
}

/**
 * Like `useState`, but a link keeps the value under this name, which therefore never changes. A link can
 * hold anything, so a value of another type than the usual one, or one that is not `allowed`, counts as absent.
 */
export function useSetting<Value extends Setting>(
  name: string,
  usual: Value,
  allowed: (value: Value) => boolean = () => true,
): [Value, (value: Value) => void] {
  const { run, update } = useStore();
  const kept = run.value.settings?.[name] as Value;
  function set(value: Value): void {
    const { [name]: _, ...others } = run.peek().settings ?? {};
    const settings = value === usual ? others : { ...others, [name]: value };
    update({ settings: Object.keys(settings).length > 0 ? settings : undefined });
  }
  return [typeof kept === typeof usual && allowed(kept) ? kept : usual, set];
}
