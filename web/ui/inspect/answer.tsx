// A worker's answer on the screen: its error, a wait, or its value, greyed while a newer one is on its way.
import type { ComponentChildren, JSX } from "preact";
import { Problem } from "../base/problem.tsx";

interface Props<Value> {
  readonly call: { status: string; value?: Value; error?: Error; retry: () => void };
  readonly waiting: string;
  readonly children: (value: Value) => ComponentChildren;
}

export function Answer<Value>({ call, waiting, children }: Props<Value>): JSX.Element {
  const { status, value, error, retry } = call;
  if (error) return <Problem error={error} retry={retry} />;
  const busy = status !== "done";
  return (
    <div class={`answer stack ${busy ? "stale" : ""}`} aria-busy={busy}>
      {value !== undefined && children(value)}
      {busy && <p class="waiting muted">{waiting}</p>}
    </div>
  );
}
