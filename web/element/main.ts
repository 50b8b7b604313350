// <covergram-demo> and <covergram-exercise>: a playground in a shadow root, described by its attributes (docs/embedding.md).
import { effect } from "@preact/signals";
import type { Parameter } from "../api/links/parameters.ts";
import type { SavedRun } from "../api/links/saved-run.ts";
import { mount } from "../ui/app/mount.tsx";
import { claimsKey } from "../ui/share/keys.ts";
import { Store } from "../ui/state/store.ts";
import { styleSheet } from "../ui/theme/styles.ts";
import { Pool } from "../worker/pool.ts";

// The demos of a page share workers and styles, and nothing else.
const pool = new Pool();
const sheet = styleSheet();
sheet.insertRule(":host(:not([hidden])) { display: block; min-height: 8em }", sheet.cssRules.length);
const playground = new URL(
  "index.html",
  (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI,
).href;

class Demo extends HTMLElement {
  /** The call that makes a run of the attributes. */
  protected readonly reader: "readLink" | "readExercise" = "readLink";
  /** What stands under the message when the attributes cannot be read. */
  protected readonly blank: SavedRun = {};
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #sight = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
  );
  readonly #changes = new MutationObserver(() => this.#start());
  #reading = new AbortController();
  /** What the attributes said when the demo started. Others, such as `class`, come and go without harm. */
  #described: string | undefined;
  #stop: (() => void) | undefined;

  constructor() {
    super();
    // The page around sees only this element, and cannot tell that a field inside it has the focus.
    for (const type of ["keydown", "keypress", "keyup"] as const) {
      this.addEventListener(type, (event) => claimsKey(event) && event.stopPropagation());
    }
    // reveal.js centres a slide by the height that it has when the window is resized.
    new ResizeObserver(() => this.closest(".reveal") && dispatchEvent(new Event("resize"))).observe(this);
  }

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [sheet];
    if (!this.#stop) this.#sight.observe(this);
  }

  /** A demo that is only moved keeps its work. */
  disconnectedCallback(): void {
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#sight.disconnect();
      this.#changes.disconnect();
      this.#reading.abort();
      this.#stop?.();
      this.#stop = this.#described = undefined;
    });
  }

  protected parameters(): Parameter[] {
    return [...this.attributes].map(({ name, value }) => [name, value]);
  }

  async #start(): Promise<void> {
    this.#sight.disconnect();
    this.#changes.observe(this, { attributes: true });
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const parameters = this.parameters();
    const link = this.getAttribute("run") ?? "";
    const read = await pool
      .call(this.reader, { link, parameters }, { signal })
      .catch((error: Error) => error);
    const described = read instanceof Error ? read.message : JSON.stringify(read);
    if (signal.aborted || described === this.#described) return;
    this.#described = described;
    this.#stop?.();

    const store = new Store(pool, { ...(read instanceof Error ? this.blank : read), embed: true });
    if (read instanceof Error) store.problem.value = read;
    const unmount = mount(this.#root, store, { address: playground });
    const unannounce = this.#announce(store);
    this.#stop = () => {
      unannounce();
      unmount();
      store.end();
    };
  }

  #announce({ settled, shown }: Store): () => void {
    return effect(() => {
      if (!settled.value || !shown.value) return;
      const { json, size } = shown.value.grammar;
      const detail = { grammar: JSON.parse(json), size };
      this.dispatchEvent(new CustomEvent("covergram-result", { detail, bubbles: true, composed: true }));
    });
  }
}

class Exercise extends Demo {
  protected override readonly reader = "readExercise";
  protected override readonly blank = { mode: "exercise" } as const;

  /** The text between the tags is the task. */
  protected override parameters(): Parameter[] {
    const task = this.textContent.trim().replace(/\s+/g, " ");
    return task ? [["task", task], ...super.parameters()] : super.parameters();
  }
}

// Pasting a snippet twice loads this script twice.
for (const [name, element] of Object.entries({ "covergram-demo": Demo, "covergram-exercise": Exercise })) {
  if (!customElements.get(name)) customElements.define(name, element);
}
