// The way from an embedded demo to the full playground, with the work done so far.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unembedded } from "../app/site.ts";
import { CopyField } from "../base/copy-field.tsx";
import { useCall, useStore } from "../state/hooks.ts";

export function OpenInFull({ address }: { address: string }): JSX.Element {
  const { value: fragment } = useCall("writeLink", unembedded(useStore().saved.value));
  const [refused, setRefused] = useState(false);
  const link = fragment ? `${address}#${fragment}` : address;

  /** A plain link would do nothing, and say nothing, in a frame that may not open windows. */
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const opened = window.open(link);
    if (opened) opened.opener = null;
    setRefused(!opened);
  }

  return (
    <div class="stack open-in-full small">
      <a href={link} target="_blank" rel="noopener" onClick={follow}>
        Open in the full playground
      </a>
      {refused && <CopyField label="This frame may not open a window. Its link" text={link} />}
    </div>
  );
}
