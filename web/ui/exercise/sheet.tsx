// An exercise in place of the workspace: the lecturer's form, or the student's side with their work kept.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Exercise, Work } from "../../api/exercises/exercise.ts";
import type { Site } from "../app/site.ts";
import { useStore } from "../state/hooks.ts";
import { Authoring } from "./authoring.tsx";
import { HandIn } from "./hand-in.tsx";
import { keep, kept } from "./storage.ts";
import { Student, useOpened } from "./student.tsx";

function Practice({ exercise, site }: { exercise: Exercise; site: Site }): JSX.Element {
  const { run, update } = useStore();
  const opened = useOpened(exercise);
  const key = opened.status === "done" ? opened.value?.key : undefined;
  const { work } = run.value;

  // Work that came in a link goes first, and is not kept until it is changed: it may be someone else's.
  useLayoutEffect(() => {
    const earlier = key && !work && kept(key);
    if (earlier) update({ work: earlier });
  }, [key]);

  function change(edit: (work: Work) => Work): void {
    const changed = edit(run.peek().work ?? {});
    update({ work: changed });
    if (key) keep(key, changed);
  }

  return (
    <Student exercise={exercise} opened={opened} work={work ?? {}} onWork={change}>
      {Boolean(work?.draft || work?.queries?.length) && (
        <HandIn site={site} onClear={() => change(() => ({}))} />
      )}
    </Student>
  );
}

export function ExerciseSheet({ site }: { site: Site }): JSX.Element | null {
  const { exercise, authoring, embed } = useStore().run.value;
  if (!embed && (authoring || !exercise)) return <Authoring site={site} />;
  return exercise ? <Practice exercise={exercise} site={site} /> : null;
}
