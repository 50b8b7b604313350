// A worker's answer on the screen: its error, a wait, or its value, greyed while a newer one is on its way.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../base/problem.tsx";

const SLOW_MS = 4000;

interface Props<Value> {
  readonly call: { status: string; value?: Value; error?: Error; retry: () => void };
  readonly waiting: string;
  readonly children: (value: Value) => ComponentChildren;
}

export function Answer<Value>({ call, waiting, children }: Props<Value>): JSX.Element {
  const { status, value, error, retry } = call;
  const busy = status !== "done";
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = busy ? setTimeout(() => setSlow(true), SLOW_MS) : undefined;
    return () => clearTimeout(timer);
  }, [busy]);
  if (error) return <Problem error={error} retry={retry} />;
  return (
    <div class={`answer stack ${busy ? "stale" : ""}`} aria-busy={busy}>
      {busy && slow && (
        <p class="notice small">
          This is taking long. It goes on in the background, so you can use the page meanwhile.
        </p>
      )}
      {value !== undefined && children(value)}
      {busy && <p class="waiting muted">{waiting}</p>}
    </div>
  );
}
