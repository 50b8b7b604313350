// Inputs of calls are compared by identity, so a value must not be remade while it stays the same.
import { computed, type ReadonlySignal } from "@preact/signals";

/** Whether two objects have the same fields, each compared by identity. */
export function sameFields(one: object | undefined, other: object | undefined): boolean {
  if (!one || !other) return one === other;
  const fields = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...fields].every((field) => Reflect.get(one, field) === Reflect.get(other, field));
}

/** A computed object that keeps its identity for as long as its fields do. */
export function steady<Value extends object | undefined>(
  compute: (last: Value | undefined) => Value,
): ReadonlySignal<Value> {
  let last: Value;
  return computed(() => {
    const next = compute(last);
    if (!sameFields(last, next)) last = next;
    return last;
  });
}
