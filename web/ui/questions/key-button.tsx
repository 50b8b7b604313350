// A button that shows the key that presses it.
import type { ComponentChildren, JSX } from "preact";

interface Props {
  readonly shortcut: string;
  readonly class?: string;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function KeyButton({ shortcut, children, ...button }: Props): JSX.Element {
  return (
    <button type="button" aria-keyshortcuts={shortcut} {...button}>
      {children}
      <span class="key" aria-hidden="true" data-key={shortcut} />
    </button>
  );
}
