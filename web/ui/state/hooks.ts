// How a component reaches the state of its own playground, and the workers.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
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
