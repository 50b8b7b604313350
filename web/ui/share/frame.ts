// What the page does inside a frame: it tells its host its height and each attempt, and passes on the keys of slides.
import { claimsKey } from "./keys.ts";

/** A host that follows the height has done so by then. */
export const FOLLOWING_MS = 150;
const MARGIN = 8;

/** Canvas listens for the second subject. */
function reportHeight(playground: HTMLElement, sheet: Element): void {
  const border = playground.offsetHeight - playground.clientHeight;
  const { top } = playground.getBoundingClientRect();
  const height = Math.ceil(sheet.getBoundingClientRect().bottom - top + playground.scrollTop + border / 2);
  for (const subject of ["covergram.resize", "lti.frameResize"]) parent.postMessage({ subject, height }, "*");
}

/** Scrolls the frame, and never its host, to as much of a control's panel as fits under the control. */
function bringIntoSight(playground: HTMLElement, control: Element): void {
  const panel = document.getElementById(control.getAttribute("aria-controls") ?? "");
  if (!panel) return;
  const hidden = panel.getBoundingClientRect().bottom + MARGIN - playground.clientHeight;
  const room = (control.closest("[role=tablist]") ?? control).getBoundingClientRect().top - MARGIN;
  playground.scrollTop += Math.max(0, Math.min(hidden, room));
}

/** Once the reader has clicked in a frame, reveal.js hears no keys but those that are posted to it. */
function passKeys(): void {
  addEventListener("keydown", (event) => {
    if (claimsKey(event) || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    parent.postMessage(JSON.stringify({ method: "triggerKey", args: [event.keyCode] }), "*");
  });
}

/** For a page that has been mounted. */
export function serveHost(): void {
  const playground = document.querySelector(".covergram") as HTMLElement;
  const sheet = playground.querySelector(".sheet") as Element;
  document.body.classList.add("framed");
  /** The control that the reader has just used. Its panel may take a while to fill. */
  let used: Element | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function settle(): void {
    reportHeight(playground, sheet);
    clearTimeout(timer);
    timer = setTimeout(() => used && bringIntoSight(playground, used), FOLLOWING_MS);
  }

  new ResizeObserver(settle).observe(sheet);
  for (const type of ["wheel", "pointerdown", "keydown"])
    addEventListener(type, () => (used = undefined), true);
  addEventListener("click", ({ target }) => {
    used = (target as Element).closest("button") ?? undefined;
    settle();
  });
  addEventListener("message", ({ data }) => {
    if (data === "covergram.measure") reportHeight(playground, sheet);
    // A field on a slide that has been left would go on taking the keys.
    if (data === "slide:stop") (document.activeElement as HTMLElement | null)?.blur();
  });
  addEventListener("covergram-attempt", (event) => {
    parent.postMessage({ subject: "covergram.attempt", ...(event as CustomEvent).detail }, "*");
  });
  passKeys();
}
