// The controls that every stepper shares. The step is part of the run, so a link keeps it.
import type { ComponentChildren, JSX } from "preact";
import type { Room } from "../pictures/picture.tsx";
import { useStore } from "../state/hooks.ts";

/** For a scene’s picture, so that a whole step fits on a projector of 1280 by 720. */
export const stage: Room = { width: 720, height: 385 };

export interface Scene {
  /** One sentence on what happens at this step. */
  readonly sentence: ComponentChildren;
  readonly picture?: ComponentChildren;
  /** What has been gathered so far. */
  readonly aside?: ComponentChildren;
}

interface Props<Kind> {
  /** At least one. Only the present step is drawn, so there may be thousands. */
  readonly steps: readonly Kind[];
  readonly draw: (step: Kind) => Scene;
  /** Names the part of the run that a step belongs to. */
  readonly chapterOf?: (step: Kind) => string;
  /** Where to stand until the user moves. */
  readonly initial?: number;
}

export function Stepper<Kind>({ steps, draw, chapterOf, initial = 0 }: Props<Kind>): JSX.Element {
  const { run, update } = useStore();
  const last = steps.length - 1;
  const at = Math.min(run.value.step ?? initial, last);
  const { sentence, picture, aside } = draw(steps[at] as Kind);
  const chapters = chapterOf ? steps.map(chapterOf) : [];
  const place = `Step ${(at + 1).toLocaleString("en")} of ${steps.length.toLocaleString("en")}`;
  const go = (step: number): void => update({ step: Math.max(0, Math.min(step, last)) });

  // A disabled button would drop the focus on reaching the end, so these only say that they are.
  return (
    <div class="stepper stack">
      <div class="stepper-controls">
        <button type="button" aria-disabled={at === 0} onClick={() => go(at - 1)}>
          Back
        </button>
        <button type="button" class="primary" aria-disabled={at === last} onClick={() => go(at + 1)}>
          Next
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={place}
          min={0}
          max={last}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <span class="stepper-place muted small">{place}</span>
      </div>
      {chapters[0] !== chapters[last] && (
        <ol class="stepper-chapters small" aria-label="Parts of the run">
          {[...new Set(chapters)].map((name) => (
            <li>
              <button
                type="button"
                class="quiet"
                aria-current={name === chapters[at] ? "step" : undefined}
                onClick={() => go(chapters.indexOf(name))}
              >
                {name}
              </button>
            </li>
          ))}
        </ol>
      )}
      <p class="stepper-sentence" aria-live="polite" aria-atomic="true">
        {sentence}
      </p>
      <div class="columns">
        {picture && <div class="stack">{picture}</div>}
        {aside && <div class="stack stepper-aside">{aside}</div>}
      </div>
    </div>
  );
}

/** A titled part of a scene. */
export function Panel({
  title,
  children,
}: {
  title: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="stepper-panel">
      <p class="muted small">{title}</p>
      {children}
    </div>
  );
}
