// Keeps the address bar in step with the work, so that reload and Back lose nothing.
//
// Each history entry holds the run twice. Its state is written at once and has room for megabytes. Its
// fragment follows from a worker, for whoever copies the address.
import { effect } from "@preact/signals";
import type { SavedRun } from "../api/links/saved-run.ts";
import { leftToPage } from "../api/links/task.ts";
import { example } from "../ui/app/site.ts";
import type { Store } from "../ui/state/store.ts";

// Browsers refuse more than about ten changes of history a second.
const STATE_EVERY_MS = 250;
const FRAGMENT_EVERY_MS = 500;
const LONGEST_FRAGMENT = 30_000;
/** Earlier work is copied with every change, so a longer text survives a reload only by Back. */
const LONGEST_EARLIER = 100_000;

/** The run of the present history entry. `builtIn` is the fragment that a downloaded file opens on. */
export async function addressedRun(store: Store, builtIn: string): Promise<SavedRun> {
  if (history.state?.run) return history.state.run;
  const link = location.hash.slice(1) || builtIn;
  const run = link ? await store.pool.call("readLink", { link }) : {};
  const given = run.words ?? run.answers ?? run.mode ?? run.teacher;
  return given === undefined ? leftToPage({ ...example, ...run }) : run;
}

export function followAddress(store: Store, builtIn: string): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writing = new AbortController();
  let last = { run: store.run.peek(), saved: store.saved.peek(), openings: store.openings.peek() };
  /** The run that the address was read as. Until it is edited, the address stays as it was given. */
  let arrived = last.run;
  let recordedAt = -STATE_EVERY_MS;
  store.earlier.value = history.state?.earlier ?? [];

  function record(change: "pushState" | "replaceState", run: SavedRun, address?: string): void {
    const earlier = store.earlier.peek().filter(({ words = "" }) => words.length <= LONGEST_EARLIER);
    try {
      history[change]({ run, earlier }, "", address);
    } catch {
      // Some frames have no history of their own. The work goes on without one.
    }
  }

  function abandon(): void {
    clearTimeout(timer);
    timer = undefined;
    writing.abort();
    writing = new AbortController();
  }

  async function write(): Promise<void> {
    const { saved } = last;
    abandon();
    record("replaceState", saved);
    const { signal } = writing;
    // A lecturer may hand out the address as it stands, so it never opens on an exercise's solution.
    const shared = { ...saved, authoring: undefined };
    const fragment = await store.pool.call("writeLink", shared, { signal }).catch(() => "");
    const bare = location.href.replace(/#.*/s, "");
    const fits = fragment !== "" && fragment.length <= LONGEST_FRAGMENT;
    if (!signal.aborted) record("replaceState", saved, fits ? `${bare}#${fragment}` : bare);
  }

  effect(() => {
    const now = { run: store.run.value, saved: store.saved.value, openings: store.openings.value };
    const before = last;
    last = now;
    if (now.run === arrived) return;
    const leaves =
      now.openings !== before.openings || (now.run.view === "gallery" && before.run.view !== "gallery");
    // A frame shares its Back button with the page around it, and must not add to it.
    if (leaves && window.parent === window) {
      record("replaceState", before.saved);
      record("pushState", now.saved);
    } else if (now.run !== before.run && performance.now() - recordedAt > STATE_EVERY_MS) {
      recordedAt = performance.now();
      record("replaceState", now.saved);
    }
    writing.abort();
    timer ??= setTimeout(write, FRAGMENT_EVERY_MS);
  });

  addEventListener("popstate", async () => {
    abandon();
    const visit = writing.signal;
    try {
      const run = await addressedRun(store, builtIn);
      if (visit.aborted) return;
      arrived = run;
      store.visit(run);
    } catch (error) {
      store.problem.value = error as Error;
      if (!visit.aborted) write();
    }
  });

  const flush = (): void => {
    if (timer !== undefined) record("replaceState", last.saved);
  };
  addEventListener("beforeunload", flush);
  document.addEventListener("visibilitychange", flush);
}
