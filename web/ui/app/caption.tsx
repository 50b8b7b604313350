// A run's title and note. The view that a note speaks of may be below the fold, so a button leads there.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { views } from "../inspect/views.ts";
import { useStore } from "../state/hooks.ts";

/** `picked` is for a run just picked in the gallery, whose button took the focus away with it. */
export function Caption({ picked }: { picked: boolean }): JSX.Element | null {
  const { run, update } = useStore();
  const { title, note, embed, view } = run.value;
  const caption = useRef<HTMLDivElement>(null);
  const opened = views.find(({ id }) => id === view);
  useLayoutEffect(() => {
    if (!picked) return;
    caption.current?.focus({ preventScroll: true });
    caption.current?.closest(".covergram")?.scrollIntoView();
  }, [picked]);

  function goToView(): void {
    const tab = caption.current?.parentElement?.querySelector<HTMLElement>(".views [aria-selected=true]");
    tab?.focus({ preventScroll: true });
    tab?.closest(".views")?.scrollIntoView();
  }

  if (!title && !note) return null;
  return (
    <div class="caption" ref={caption} tabIndex={-1}>
      {title && <h2>{title}</h2>}
      {note && <p>{note}</p>}
      {!embed && (
        <div class="row small">
          {opened && (
            <button type="button" class="quiet" onClick={goToView}>
              Go to “{opened.label}” <span aria-hidden="true">↓</span>
            </button>
          )}
          <button type="button" class="quiet" onClick={() => update({ title: undefined, note: undefined })}>
            Remove this note
          </button>
        </div>
      )}
    </div>
  );
}
