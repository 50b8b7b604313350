// The way to the lecturer's form, which starts from the language on the screen.
import type { JSX } from "preact";
import type { Exercise } from "../../api/exercises/exercise.ts";
import { useStore } from "../state/hooks.ts";
import { inForm } from "./runs.ts";

export function SetExercise({ onOpen }: { onOpen: () => void }): JSX.Element {
  const { run, shown, pool, open } = useStore();

  async function language(): Promise<Exercise> {
    const { mode, rules, teacher, teacherKind } = run.peek();
    if (
      mode === "questions" &&
      teacher &&
      (!teacherKind || teacherKind === "grammar" || teacherKind === "regex")
    )
      return { kind: "discover", solution: teacher, solutionKind: teacherKind };
    const grammar = shown.peek()?.grammar.json;
    if (mode === "grammar" || !grammar) return { solution: rules ?? "" };
    return { solution: await pool.call("exportGrammar", { grammar, format: "text" }).catch(() => "") };
  }

  async function start(): Promise<void> {
    open(inForm(await language()));
    onOpen();
  }

  return (
    <button type="button" onClick={start}>
      Set an exercise
    </button>
  );
}
