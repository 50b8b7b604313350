// The railroad diagrams of a grammar, a screenful at a time.
import type { JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { count } from "../base/text.ts";
import { Spaced } from "../base/word.tsx";
import { Pictures } from "../pictures/picture.tsx";
import { railroads } from "../pictures/railroad.tsx";
import type { Subject } from "./subject.tsx";

const PAGE = 60;

export function Diagrams({ grammar: { excerpt, rules: total } }: Subject): JSX.Element {
  const [limit, setLimit] = useState(PAGE);
  const spaced = useContext(Spaced);
  const drawings = useMemo(() => railroads(excerpt.rules.slice(0, limit), spaced), [excerpt, limit, spaced]);
  const drawn = Math.min(limit, excerpt.rules.length);
  if (total === 0) return <p class="muted">A grammar with no rules has no tracks to draw.</p>;
  return (
    <>
      <p class="muted">
        Follow any track from left to right. Write down what is in a round box; at a square one, make a detour
        through the diagram of that name.
      </p>
      <Pictures name="Railroad diagrams" drawings={drawings} />
      {drawn < total && (
        <p class="muted">
          … and the tracks of {count(total - drawn, "more rule")}.{" "}
          {drawn < excerpt.rules.length && (
            <button type="button" class="quiet" onClick={() => setLimit(limit + PAGE)}>
              Draw more
            </button>
          )}
        </p>
      )}
    </>
  );
}
