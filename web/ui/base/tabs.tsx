// Tabs, with the arrow keys that WAI-ARIA prescribes.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Id extends string> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: string }[];
  readonly selected: Id | undefined;
  readonly onSelect: (id: Id) => void;
  /** The selected tab's panel. */
  readonly children: ComponentChildren;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  children,
}: Props<Id>): JSX.Element {
  const prefix = useId();
  const current = tabs.findIndex(({ id }) => id === selected);

  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowRight: (from + 1) % tabs.length, ArrowLeft: from - 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    const siblings = (event.currentTarget as HTMLElement).parentElement?.children;
    (siblings?.[tabs.indexOf(tab)] as HTMLElement | undefined)?.focus();
    onSelect(tab.id);
  }

  return (
    <div class="tabs">
      <div role="tablist" aria-label={label}>
        {tabs.map(({ id, label }, position) => (
          <button
            type="button"
            role="tab"
            key={id}
            id={`${prefix}-${id}`}
            aria-selected={id === selected}
            aria-controls={id === selected ? prefix : undefined}
            tabIndex={position === Math.max(current, 0) ? 0 : -1}
            onClick={() => onSelect(id)}
            onKeyDown={(event) => move(event, position)}
          >
            {label}
          </button>
        ))}
      </div>
      {current >= 0 && (
        <div role="tabpanel" id={prefix} aria-labelledby={`${prefix}-${selected}`}>
          {children}
        </div>
      )}
    </div>
  );
}
