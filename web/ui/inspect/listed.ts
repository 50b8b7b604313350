// A list inside a sentence.
import type { ComponentChildren } from "preact";

/** "a, b and c". */
export function listed(items: readonly ComponentChildren[], conjunction: "and" | "or"): ComponentChildren {
  return items.map((item, place) => [
    place > 0 && (place < items.length - 1 ? ", " : ` ${conjunction} `),
    item,
  ]);
}
