// The gallery: annotated runs, each opened with one click.
import type { JSX } from "preact";
import { useStore } from "../state/hooks.ts";
import type { Entry } from "./entry.ts";
import { shelves } from "./shelves.ts";

/** The start of the entry's input, on one line. */
const glimpse = ({ words, teacher }: Entry): string =>
  (words ?? teacher ?? "").replaceAll("\n", " · ").slice(0, 80);

export function Gallery(): JSX.Element {
  const { open, update } = useStore();
  return (
    <>
      <button type="button" class="quiet" onClick={() => update({ view: undefined })}>
        <span aria-hidden="true">←</span> Close the gallery
      </button>
      <div class="gallery">
        {shelves.map(({ heading, entries }) => (
          <section class="stack">
            <h2>{heading}</h2>
            <ul>
              {entries.map((entry) => (
                <li class="card">
                  <h3>
                    <button type="button" class="quiet" onClick={() => open(entry)}>
                      {entry.title}
                    </button>
                  </h3>
                  <p class="glimpse mono small muted" aria-hidden="true">
                    {glimpse(entry)}
                  </p>
                  <p class="small">{entry.note}</p>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
