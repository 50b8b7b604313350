// A lesson to watch: a hidden grammar or regular expression answers, a question at a time.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TurnSummary } from "../../worker/lessons.ts";
import { Problem } from "../base/problem.tsx";
import { TextBox } from "../base/text-box.tsx";
import { WordText } from "../base/word.tsx";
import { useStore } from "../state/hooks.ts";
import { endings } from "./endings.ts";
import { hiddenTeachers } from "./teachers.ts";

/** More answers than any lesson has. */
export const TO_THE_END = 2 ** 32 - 1;

/** Slow enough to read at first. Later the beats are quicker, and then each has several of the many answers. */
const beatMs = (answered: number): number => Math.max(120, 1100 - 100 * answered);
const stride = (answered: number): number => 1 + Math.floor(answered / 30);

function NextQuestion({ turn: { next, answered, notice, guess } }: { turn: TurnSummary }): JSX.Element {
  if (next.kind === "member" || next.kind === "equivalent") {
    return (
      <>
        <p class="eyebrow">Question {(answered + 1).toLocaleString("en")}</p>
        {next.kind === "member" ? (
          <h2>
            Is <WordText word={next.word} /> in the language?
          </h2>
        ) : (
          <h2>{guess.rules === 0 ? "What is a word of the language?" : "Is the guess right?"}</h2>
        )}
      </>
    );
  }
  return (
    <>
      <h2>{next.kind === "end" ? endings[next.reason] : "The teacher disagrees with what you gave."}</h2>
      {notice && <p>{notice}</p>}
    </>
  );
}

function Transport(): JSX.Element {
  const { run, update, turn } = useStore();
  const { played = 0 } = run.value;
  const { status, value, progress } = turn.value;
  const [playing, setPlaying] = useState(false);
  // A quick second click counts from where the first is going.
  const answered = status === "pending" && played < TO_THE_END ? played : (value?.answered ?? 0);
  const over = value?.next.kind === "end" || value?.next.kind === "contradiction";

  useEffect(() => {
    if (!playing || status === "pending") return;
    if (over || status !== "done") return setPlaying(false);
    const timer = setTimeout(() => update({ played: answered + stride(answered) }), beatMs(answered));
    return () => clearTimeout(timer);
  }, [playing, status, answered, over]);

  const running = playing || (status === "pending" && played === TO_THE_END);
  const go = (played: number) => () => {
    setPlaying(false);
    update({ played: played || undefined });
  };
  function play(): void {
    update({ played: over ? undefined : answered + 1 });
    setPlaying(true);
  }
  // The buttons stay enabled at either end, so that none loses the focus.
  return (
    <div class="row transport">
      <button type="button" class="primary" onClick={running ? go(progress?.answered ?? answered) : play}>
        {running ? "Pause" : over ? "Replay" : "Play"}
      </button>
      <button type="button" aria-disabled={answered === 0} onClick={go(Math.max(answered - 1, 0))}>
        Back
      </button>
      <button type="button" aria-disabled={over} onClick={go(answered + 1)}>
        Step
      </button>
      <button type="button" aria-disabled={over} onClick={go(TO_THE_END)}>
        Finish
      </button>
    </div>
  );
}

export function HiddenTeacher(): JSX.Element {
  const { run, update, turn, lesson } = useStore();
  const { teacher = "", teacherKind = "grammar", locked } = run.value;
  const { status, value, error } = turn.value;
  const { label, example, rows } = hiddenTeachers[teacherKind];
  const rewrite = (teacher: string): void => update({ teacher, played: undefined });
  return (
    <>
      {locked ? (
        <Problem error={error} retry={lesson.retry} />
      ) : (
        <TextBox
          label={label}
          text={teacher}
          placeholder={example}
          rows={rows}
          error={error}
          retry={lesson.retry}
          onEdit={rewrite}
          onReplace={rewrite}
        />
      )}
      {status !== "idle" && !error && (
        <section class="card stack question" aria-busy={status === "pending"}>
          <div class={status === "done" ? "watched" : "watched stale"}>
            {value ? <NextQuestion turn={value} /> : <h2>Thinking…</h2>}
          </div>
          <Transport />
        </section>
      )}
    </>
  );
}
