// "How it works": the stepper for whichever method made the grammar.
import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Improvement } from "../../api/synthesis/trace.ts";
import type { AntRun, PaperRun } from "../../worker/traces.ts";
import { Radios } from "../base/fields.tsx";
import { Spaced, spell } from "../base/word.tsx";
import { Answer } from "../inspect/answer.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { typingDelay } from "../state/synthesis.ts";
import { antSteps } from "./ant-steps.ts";
import { coverScene } from "./cover-scene.tsx";
import { grammarScene } from "./grammar-scene.tsx";
import { paperScene } from "./paper-scene.tsx";
import { type PaperStep, paperSteps } from "./paper-steps.ts";
import { searchScene } from "./search-scene.tsx";
import { Stepper } from "./stepper.tsx";

const methods = { search: "The search for a small grammar", ants: "The paper’s ant colony" };

function AntSteps({ trace }: { trace: AntRun }): JSX.Element {
  const steps = useMemo(() => antSteps(trace), [trace]);
  return (
    <>
      {trace.hasEmptyWord && (
        <p class="muted">
          The paper has no empty word. These steps leave it out, and a new start variable adds it at the end.
        </p>
      )}
      {steps.length > 0 && (
        <Stepper
          steps={steps}
          chapterOf={({ chapter }) => chapter}
          draw={(step) => ("graph" in step ? coverScene(step) : grammarScene(step))}
        />
      )}
    </>
  );
}

/** The ants' events are many, so they are recorded only now, by the same run once more. */
function Ants(): JSX.Element {
  const source = useStore().synthesis.source.value;
  return (
    <Answer call={useCall("traceAnts", source, typingDelay(source.words))} waiting="Recording the run…">
      {(trace) => <AntSteps trace={trace} />}
    </Answer>
  );
}

function Search(): JSX.Element {
  const { outcome, search } = useStore().synthesis;
  const { status, error, value } = outcome.value;
  const packed = value?.improvements;
  const improvements = useMemo((): Improvement[] | undefined => packed && JSON.parse(packed), [packed]);
  if (status === "stopped")
    return <p class="muted">The search was stopped. Let it run to its end to see its steps.</p>;
  return (
    <Answer
      call={{ status, error, value: improvements, retry: search.retry }}
      waiting="Waiting for the search to end…"
    >
      {(all) => <Stepper steps={[...all.keys()]} draw={(at) => searchScene(all, at)} />}
    </Answer>
  );
}

function OfSynthesis(): JSX.Element {
  const { run, update, synthesis } = useStore();
  const covering = synthesis.found.value?.finding.depth !== undefined;
  const method = (covering && run.value.method) || "search";
  return (
    <>
      {covering && !run.value.locked && (
        <Radios
          label="Method"
          names={methods}
          value={method}
          onChange={(chosen) => update({ method: chosen })}
        />
      )}
      {method === "ants" ? <Ants /> : <Search />}
    </>
  );
}

function Paper({ trace }: { trace: PaperRun }): JSX.Element {
  const spaced = useContext(Spaced);
  const steps = useMemo(() => paperSteps(trace), [trace]);
  if (steps.length === 0)
    return <p class="muted">LA starts with no rules. Its steps appear here once it has a first word.</p>;
  const chapterOf = ({ kind, since }: PaperStep): string =>
    kind === "result" ? "The result" : since ? `After ${spell(since, spaced)}` : "At first";
  // Until the user moves, the stepper follows the lesson.
  return <Stepper steps={steps} draw={paperScene} chapterOf={chapterOf} initial={steps.length - 1} />;
}

function OfLesson(): JSX.Element {
  const { run, update, lessonSource, turn } = useStore();
  const { learner, locked } = run.value;
  const call = useCall("traceLesson", learner === "paper" ? lessonSource.value : undefined);
  if (learner === "paper") {
    return (
      <Answer call={call} waiting="Recording the run…">
        {(trace) => <Paper trace={trace} />}
      </Answer>
    );
  }
  if (turn.value.value?.learner === "program") {
    return (
      <p class="prose">
        This learner cuts each example down to its new part, asks where else that part may stand, and tries it
        as a class, a list or an option. Its steps are the transcript itself.
      </p>
    );
  }
  return (
    <>
      <p class="prose">
        This learner guesses the smallest grammar it can find that agrees with every answer, and asks about
        the words most likely to prove that guess wrong. Its steps are the transcript itself. The paper’s
        learner, LA, asks far more, but each of its moves can be followed on a tree.
      </p>
      {!locked && (
        <button type="button" onClick={() => update({ learner: "paper" })}>
          Let LA take over from these answers
        </button>
      )}
    </>
  );
}

export function HowItWorks(): JSX.Element {
  return (
    <div class="view stack">{useStore().run.value.mode === "questions" ? <OfLesson /> : <OfSynthesis />}</div>
  );
}
