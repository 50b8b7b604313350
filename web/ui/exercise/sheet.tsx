// An exercise in place of the workspace: the lecturer's form, or the student's side with their work kept.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Exercise, Work } from "../../api/exercises/exercise.ts";
import type { Site } from "../app/site.ts";
import { useStore } from "../state/hooks.ts";
import { Authoring } from "./authoring.tsx";
import { HandIn } from "./hand-in.tsx";
import { canKeep, keep, kept } from "./storage.ts";
import { Student, useOpened } from "./student.tsx";

const hasBegun = (work?: Work): boolean => Boolean(work?.draft || work?.queries?.length);

function Practice({ exercise, site }: { exercise: Exercise; site: Site }): JSX.Element {
  const { run, update } = useStore();
  const opened = useOpened(exercise);
  const key = opened.status === "done" ? opened.value?.key : undefined;
  const { work } = run.value;
  const [isKept, setKept] = useState(canKeep);
  const stored = key ? kept(key) : undefined;

  // Work that came in a link goes first, and is not kept until it is changed: it may be someone else's.
  useLayoutEffect(() => {
    if (stored && !work) update({ work: stored });
  }, [key]);

  function change(edit: (work: Work) => Work): void {
    const changed = edit(run.peek().work ?? {});
    update({ work: changed });
    if (key) setKept(keep(key, changed));
  }

  const differs = (part: keyof Work): boolean =>
    JSON.stringify(stored?.[part]) !== JSON.stringify(work?.[part]);
  return (
    <>
      {isKept && work && hasBegun(stored) && (differs("draft") || differs("queries")) && (
        <p class="notice small">
          This browser keeps other work on this exercise, which an edit here would replace.{" "}
          <button type="button" class="quiet" onClick={() => update({ work: stored })}>
            Show that work
          </button>
        </p>
      )}
      <Student exercise={exercise} opened={opened} work={work ?? {}} onWork={change}>
        {hasBegun(work) && <HandIn site={site} isKept={isKept} onClear={() => change(() => ({}))} />}
      </Student>
    </>
  );
}

export function ExerciseSheet({ site }: { site: Site }): JSX.Element | null {
  const { exercise, authoring, embed } = useStore().run.value;
  if (!embed && (authoring || !exercise)) return <Authoring site={site} />;
  return exercise ? <Practice exercise={exercise} site={site} /> : null;
}
