// Puts a playground into a document or a shadow root.
import { render } from "preact";
import { StoreContext } from "../state/hooks.ts";
import type { Store } from "../state/store.ts";
import { App } from "./app.tsx";
import type { Site } from "./site.ts";

/** Returns the function that takes it away again. */
export function mount(parent: HTMLElement | ShadowRoot, store: Store, site: Site): () => void {
  render(
    <StoreContext.Provider value={store}>
      <App site={site} />
    </StoreContext.Provider>,
    parent,
  );
  return () => render(null, parent);
}
