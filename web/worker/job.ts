// What a call that runs in a worker looks like.

export interface Job<Progress = never> {
  /** Aborted when nobody waits for the result any more. A call that ignores it loses its worker. */
  readonly signal: AbortSignal;
  readonly report: (progress: Progress) => void;
}

/** Wraps a function so that it remembers its last result. A worker keeps no state but such caches. */
export function rememberingLast<Input, Value>(compute: (input: Input) => Value): (input: Input) => Value {
  let last: { key: string; value: Value } | undefined;
  return (input) => {
    const key = JSON.stringify(input);
    if (last?.key !== key) last = { key, value: compute(input) };
    return last.value;
  };
}
