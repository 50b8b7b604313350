// A context with something in its gap.
import type { ComponentChildren, JSX } from "preact";
import type { Word } from "../../formats/values.ts";
import { WordText } from "../base/word.tsx";

interface Props {
  readonly before: Word;
  readonly after: Word;
  /** Without any, the gap stays open. */
  readonly children?: ComponentChildren;
}

export function InContext({ before, after, children }: Props): JSX.Element {
  return (
    <span class="in-context">
      {before.length > 0 && <WordText word={before} />}
      <span class="gap">{children ?? <span class="visually-hidden"> gap </span>}</span>
      {after.length > 0 && <WordText word={after} />}
    </span>
  );
}
