// Puts a playground into a document or a shadow root.
import { render } from "preact";
import { StoreContext } from "../state/hooks.ts";
import type { Store } from "../state/store.ts";
import { App } from "./app.tsx";

/** Returns the function that takes it away again. */
export function mount(parent: HTMLElement | ShadowRoot, store: Store): () => void {
  render(
    <StoreContext.Provider value={store}>
      <App />
    </StoreContext.Provider>,
    parent,
  );
  return () => render(null, parent);
}
