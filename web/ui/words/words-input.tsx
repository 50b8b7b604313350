// The first way in: a box of words, how it was read, and the one choice of what the words mean.
import type { JSX } from "preact";
import { Radios } from "../base/fields.tsx";
import { TextBox } from "../base/text-box.tsx";
import { edited, retyped } from "../state/edits.ts";
import { useCall, useStore } from "../state/hooks.ts";
import { typingDelay } from "../state/synthesis.ts";
import { GrammarOffer } from "./grammar-offer.tsx";
import { Marks } from "./marks.tsx";
import { Notices, Overrides, ReadWords } from "./reading.tsx";

function WrongWords(): JSX.Element {
  const { run, update, open, synthesis } = useStore();
  const { words, split, layout, wrong = "", locked } = run.value;
  // They are read in the alphabet of the right words, so a fault in those is not theirs to report.
  const readable = wrong.trim() && synthesis.preview.value.status !== "failed";
  const source = readable ? { words, split, layout, wrong } : undefined;
  const { value, error, retry } = useCall("previewWrong", source, typingDelay(words));
  const chosen = { task: "fit", decide: undefined } as const;
  return (
    <div class="stack reading">
      {!locked && (
        <TextBox
          label="Wrong words, if any"
          text={wrong}
          placeholder="Words that are not in your language"
          rows={2}
          error={error}
          retry={retry}
          onEdit={(wrong) => update({ wrong, ...chosen })}
          onReplace={(wrong) => open(edited(run.value, { wrong, ...chosen }))}
        />
      )}
      {value && !error && (
        <>
          <Notices notices={value.notices} />
          <ReadWords words={value.rejected} wrong />
        </>
      )}
    </div>
  );
}

export function WordsInput(): JSX.Element {
  const { run, update, type, open, restart, synthesis } = useStore();
  const { words = "", depth, decide, locked, embed } = run.value;
  const { status, value, error } = synthesis.preview.value;
  const preview = status === "failed" ? undefined : value;
  const task = synthesis.task.value;
  const length = depth ?? synthesis.found.value?.finding.depth ?? preview?.longest;
  const upTo = length === undefined ? "up to some length" : `up to length\u00a0${length}`;

  const read = preview && (
    <div class={status === "done" ? "stack reading" : "stack reading stale"}>
      <ReadWords words={preview.accepted} />
      <ReadWords words={preview.rejected} wrong />
    </div>
  );

  if (locked) {
    return (
      <div class="stack">
        <h2 class="eyebrow">{task === "cover" ? `All the words ${upTo}` : "Examples"}</h2>
        {read}
        <Notices notices={preview?.notices} />
        {task === "fit" && run.value.wrong && <WrongWords />}
        <Marks />
      </div>
    );
  }
  const guessed = (option: typeof task): JSX.Element | false =>
    !!decide && option === task && <span class="small muted"> (guessed)</span>;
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
          onEdit={type}
          onReplace={(words) => open(retyped(run.value, words))}
          onRestart={restart}
        />
        <GrammarOffer />
        <Notices notices={preview?.notices} />
      </div>
      <div class="stack as-read">
        {(preview || error) && (
          <div class="stack reading">
            {read}
            <Overrides preview={preview} />
          </div>
        )}
        <Marks />
        <Radios
          label="What the words are"
          value={task}
          onChange={(task) => update({ task })}
          names={{
            cover: (
              <>
                These are <b>all</b> my words {upTo}
                {guessed("cover")}
              </>
            ),
            fit: (
              <>
                These are <b>just examples</b>
                {guessed("fit")}
              </>
            ),
          }}
        />
        {task === "fit" && <WrongWords />}
      </div>
    </div>
  );
}
