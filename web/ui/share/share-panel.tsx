// Share: the run as a link, as a demo for a course page and as one HTML file, or as the start of an exercise.
import type { JSX } from "preact";
import { unembedded } from "../app/site.ts";
import { handOut } from "../exercise/runs.ts";
import { SetExercise } from "../exercise/set-exercise.tsx";
import { useStore } from "../state/hooks.ts";
import { Publishing } from "./publishing.tsx";

interface Props {
  readonly address: string;
  readonly file: (fragment: string) => string;
  readonly onLeave: () => void;
}

export function SharePanel({ onLeave, ...site }: Props): JSX.Element {
  const run = useStore().saved.value;
  const isExercise = run.mode === "exercise";
  return (
    <section class="card stack share">
      <h2>Share this {isExercise ? "exercise" : "run"}</h2>
      <Publishing label="Link" run={isExercise ? handOut(run) : unembedded(run)} {...site}>
        {!isExercise && <SetExercise onOpen={onLeave} />}
      </Publishing>
    </section>
  );
}
