// The page's entry point.
import { effect } from "@preact/signals";
import { mount } from "../ui/app/mount.tsx";
import { serveHost } from "../ui/share/frame.ts";
import { onTheWeb } from "../ui/share/snippets.ts";
import { Store } from "../ui/state/store.ts";
import { styleSheet } from "../ui/theme/styles.ts";
import { Pool } from "../worker/pool.ts";
import { addressedRun, followAddress } from "./address.ts";
import { pageDocument } from "./document.ts";

async function start({ text, dataset }: HTMLScriptElement): Promise<void> {
  const store = new Store(new Pool(), {});
  const builtIn = dataset.run ?? "";
  document.adoptedStyleSheets = [styleSheet()];
  // If the browser refuses a worker, the first call will say so.
  await store.pool.addWorker().catch(() => {});
  try {
    store.run.value = await addressedRun(store, builtIn);
  } catch (error) {
    // No example here: it would pass for what the link held.
    store.run.value = { words: "", decide: true };
    store.problem.value = error as Error;
  }
  // A frame made from text has no address of its own, but inherits a base.
  const address = document.baseURI.replace(/[?#].*/s, "");
  const home = dataset.home || onTheWeb(address);
  mount(document.body, store, { address, home, file: (fragment) => pageDocument(text, fragment, home) });
  followAddress(store, builtIn);
  effect(() => {
    const { title, theme = "light dark" } = store.run.value;
    document.title = title ? `${title} · Covergram` : "Covergram";
    document.documentElement.style.colorScheme = theme;
  });
  if (parent !== window) serveHost();
}

start(document.currentScript as HTMLScriptElement);
