// An exercise as the student sees it, which is also how the lecturer tries it.
import type { ComponentChildren, JSX } from "preact";
import type { Exercise } from "../../api/exercises/exercise.ts";
import { isCharacter } from "../../formats/symbols.ts";
import { Problem } from "../base/problem.tsx";
import { Spaced } from "../base/word.tsx";
import { useCall } from "../state/hooks.ts";
import type { Outcome } from "../state/request.ts";
import { Answering } from "./answering.tsx";
import type { Working } from "./asking.ts";
import { Discovery } from "./discovery.tsx";
import { Task } from "./task.tsx";

type Opened = Outcome<"openExercise"> & { readonly retry: () => void };

export const useOpened = (exercise: Exercise): Opened => useCall("openExercise", exercise);

interface Props extends Omit<Working, "alphabet"> {
  readonly opened: Opened;
  readonly children?: ComponentChildren;
}

export function Student({
  opened: { status, value, error, retry },
  children,
  ...working
}: Props): JSX.Element {
  const alphabet = status === "done" ? value?.alphabet : undefined;
  const Questions = working.exercise.kind === "discover" ? Discovery : Answering;
  return (
    <Spaced.Provider value={!(alphabet ?? []).every(isCharacter)}>
      <div class="exercise stack">
        <Task exercise={working.exercise} alphabet={alphabet} />
        <Problem error={error} retry={retry} />
        {alphabet && <Questions {...working} alphabet={alphabet} />}
        {children}
      </div>
    </Spaced.Provider>
  );
}
