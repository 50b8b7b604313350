// Single keys that answer a question. They work while the focus is in this playground, outside any field.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useStore } from "../state/hooks.ts";

export function useShortcuts(
  inside: RefObject<HTMLElement | null>,
  actions: Record<string, (() => void) | undefined>,
): void {
  const { locked } = useStore().run.value;
  // A layout effect, so that a quick key never meets the actions of the question before.
  useLayoutEffect(() => {
    const root = inside.current?.getRootNode();
    const press = (event: Event): void => {
      if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return;
      const typing = (event.target as Element).matches(
        "textarea, select, input:not([type=radio], [type=checkbox])",
      );
      const action = actions[event.key.toLowerCase()];
      if (typing || locked || !action) return;
      event.preventDefault();
      // A slide deck around the element has keys of its own.
      event.stopPropagation();
      if (!event.repeat) action();
    };
    root?.addEventListener("keydown", press);
    return () => root?.removeEventListener("keydown", press);
  });
}
