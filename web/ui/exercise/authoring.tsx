// The lecturer's three steps: write an exercise, try it as a student, and hand it out.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Exercise, Work } from "../../api/exercises/exercise.ts";
import type { Site } from "../app/site.ts";
import { Tabs } from "../base/tabs.tsx";
import { TYPING_MS } from "../grammar/writing.ts";
import { Link } from "../share/link.tsx";
import { Publishing } from "../share/publishing.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { Form } from "./form.tsx";
import { handOut, inForm } from "./runs.ts";
import { Student, useOpened } from "./student.tsx";

const steps = [
  { id: "write", label: "1. Write it" },
  { id: "try", label: "2. Try it" },
  { id: "share", label: "3. Hand it out" },
] as const;

const blank: Exercise = { solution: "" };

/** The lecturer's attempts stay out of the run, so that no link and no storage holds them. */
function Trial({ exercise }: { exercise: Exercise }): JSX.Element {
  const work = useSignal<Work>({});
  return (
    <Student
      exercise={exercise}
      opened={useOpened(exercise)}
      work={work.value}
      onWork={(edit) => {
        work.value = edit(work.peek());
      }}
    />
  );
}

function HandingOut({ exercise, site }: { exercise: Exercise; site: Site }): JSX.Element {
  const run = useStore().run.value;
  const address = site.home ?? site.address;
  return (
    <div class="stack share">
      {!exercise.task && exercise.kind !== "discover" && (
        <p class="notice">The exercise has no task, so tell students elsewhere which language you mean.</p>
      )}
      <Publishing run={handOut(run)} label="Link for students" address={address} file={site.file} />
      <p class="small muted">
        Students do not see the solution, but their browser holds it, and a determined one can dig it out. Use
        this for practice, not for an exam.
      </p>
      <details>
        <summary>Come back to this form later</summary>
        <Link
          label="Link for you alone: it shows the solution"
          run={inForm(exercise, run.title)}
          address={address}
        />
      </details>
    </div>
  );
}

export function Authoring({ site }: { site: Site }): JSX.Element {
  const { exercise = blank } = useStore().run.value;
  const [step, setStep] = useState<(typeof steps)[number]["id"]>("write");
  const review = useCall("reviewExercise", exercise.solution.trim() ? exercise : undefined, TYPING_MS);
  const unfit = review.status === "idle" || review.status === "failed";
  return (
    <div class="stack authoring">
      <h2>Set an exercise</h2>
      <Tabs label="Steps" tabs={steps} selected={step} onSelect={setStep}>
        {step === "write" && <Form exercise={exercise} review={review} />}
        {step !== "write" && unfit && (
          <p class="notice">The exercise needs a solution first. Go back to step 1.</p>
        )}
        {step === "try" && !unfit && <Trial exercise={exercise} />}
        {step === "share" && !unfit && <HandingOut exercise={exercise} site={site} />}
      </Tabs>
    </div>
  );
}
