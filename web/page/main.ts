// The page's entry point.
import { effect } from "@preact/signals";
import { mount } from "../ui/app/mount.tsx";
import { example } from "../ui/app/site.ts";
import { Store } from "../ui/state/store.ts";
import { styleSheet } from "../ui/theme/styles.ts";
import { Pool } from "../worker/pool.ts";
import { addressedRun, followAddress } from "./address.ts";
import { pageDocument } from "./document.ts";

/** Tells the page around a frame how tall to make it. Canvas listens for the second subject. */
function reportHeight(): void {
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    for (const subject of ["covergram.resize", "lti.frameResize"])
      parent.postMessage({ subject, height }, "*");
  }).observe(document.body);
}

async function start({ text, dataset }: HTMLScriptElement): Promise<void> {
  const store = new Store(new Pool(), {});
  const builtIn = dataset.run ?? "";
  document.adoptedStyleSheets = [styleSheet()];
  try {
    store.run.value = await addressedRun(store, builtIn);
  } catch (error) {
    store.run.value = example;
    store.problem.value = error as Error;
  }
  mount(document.body, store, {
    // A frame made from text has no address of its own, but inherits a base.
    address: document.baseURI.replace(/[?#].*/s, ""),
    file: (fragment) => pageDocument(text, fragment),
  });
  followAddress(store, builtIn);
  effect(() => {
    const { title, theme = "light dark" } = store.run.value;
    document.title = title ? `${title} · Covergram` : "Covergram";
    document.documentElement.style.colorScheme = theme;
  });
  if (parent !== window) reportHeight();
}

start(document.currentScript as HTMLScriptElement);
