// The first way in: a box of words, and the one choice of what they mean.
import type { JSX } from "preact";
import { taskOf, wrongSource } from "../../worker/sources.ts";
import { Radios } from "../base/fields.tsx";
import { TextBox } from "../base/text-box.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import { typingDelay } from "../state/synthesis.ts";
import { Marks } from "./marks.tsx";
import { Overrides, ReadWords } from "./reading.tsx";

export function WordsInput(): JSX.Element {
  const { run, update, restart, synthesis } = useStore();
  const { words = "", wrong = "", depth, locked, embed } = run.value;
  const { status, value, error } = synthesis.preview.value;
  const preview = status === "failed" ? undefined : value;
  const task = taskOf(run.value, preview?.rejected.total ?? 0);
  const length = depth ?? preview?.longest;
  const upTo = length === undefined ? "up to some length" : `up to length\u00a0${length}`;

  const split = preview?.reading.split ?? "characters";
  const wrongOnes = useCall(
    "preview",
    task === "fit" && wrong.trim() ? wrongSource(wrong, split) : undefined,
    typingDelay(wrong),
  );
  const wrongPreview = wrongOnes.status === "failed" ? undefined : wrongOnes.value;

  const read = preview && (
    <div class={status === "done" ? "stack reading" : "stack reading stale"}>
      <ReadWords words={preview.accepted} />
      <ReadWords words={preview.rejected} wrong />
      {preview.notices.map((notice) => (
        <p class="small notice">{notice}</p>
      ))}
    </div>
  );
  const wrongRead =
    wrongPreview &&
    [wrongPreview.accepted, wrongPreview.rejected].map((words) => <ReadWords words={words} wrong />);

  if (locked) {
    return (
      <div class="stack">
        <h2 class="eyebrow">{task === "cover" ? `All the words ${upTo}` : "Examples"}</h2>
        {read}
        {wrongRead}
        <Marks />
      </div>
    );
  }
  return (
    <div class="stack words-input">
      <div class="stack reading">
        <TextBox
          label="Words of your language"
          text={words}
          placeholder={"One to a line, such as\nab\naabb"}
          rows={embed ? 2 : 4}
          error={error}
          retry={synthesis.reader.retry}
          onEdit={(words) => update({ words })}
          onReplace={restart}
        />
        {read}
        {(preview || error) && <Overrides preview={preview} />}
      </div>
      <Marks />
      <Radios
        label="What the words are"
        value={task}
        onChange={(task) => update({ task })}
        names={{
          cover: (
            <>
              These are <b>all</b> my words {upTo}
            </>
          ),
          fit: (
            <>
              These are <b>just examples</b>
            </>
          ),
        }}
      />
      {task === "fit" && (
        <div class="stack reading">
          <TextBox
            label="Wrong words, if any"
            text={wrong}
            placeholder="Words that are not in your language"
            rows={2}
            error={wrongOnes.error}
            retry={wrongOnes.retry}
            onEdit={(wrong) => update({ wrong, task })}
            onReplace={(wrong) => update({ wrong, task })}
          />
          {wrongRead}
        </div>
      )}
    </div>
  );
}
