// The railroad diagrams of a grammar, a screenful at a time.
import type { JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { type Choice, shortened } from "../../formats/classes.ts";
import { count } from "../base/text.ts";
import { Spaced } from "../base/word.tsx";
import { Pictures } from "../pictures/picture.tsx";
import { railroads } from "../pictures/railroad.tsx";
import type { Subject } from "./subject.tsx";

const PAGE = { tracks: 60, symbols: 600 };

/** The tracks that begin within so many pages. A few long ones cost as much to draw as many short ones. */
function within(tracks: readonly Choice[], pages: number): readonly Choice[] {
  let symbols = 0;
  const last = tracks.findIndex(({ rule: { body } }, position) => {
    symbols += body.length;
    return position + 1 >= pages * PAGE.tracks || symbols >= pages * PAGE.symbols;
  });
  return last < 0 ? tracks : tracks.slice(0, last + 1);
}

export function Diagrams({ grammar: { excerpt, rules: total } }: Subject): JSX.Element {
  const [pages, setPages] = useState(1);
  const spaced = useContext(Spaced);
  const tracks = useMemo(() => within(shortened(excerpt.rules), pages), [excerpt, pages]);
  const drawings = useMemo(() => railroads(tracks, spaced), [tracks, spaced]);
  const drawn = tracks.reduce((sum, { positions }) => sum + positions.length, 0);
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
            <button type="button" class="quiet" onClick={() => setPages(pages + 1)}>
              Draw more
            </button>
          )}
        </p>
      )}
    </>
  );
}
