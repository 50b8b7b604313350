// How a box of text was read: its words as chips with their symbols marked, and the ways to overrule that.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Layout } from "../../formats/reading.ts";
import type { Word } from "../../formats/values.ts";
import type { Excerpt, Preview } from "../../worker/samples.ts";
import { atAGlance, Chips } from "../base/chips.tsx";
import { count } from "../base/text.ts";
import { WordText } from "../base/word.tsx";
import { useStore } from "../state/hooks.ts";

const MOST_CELLS = 24;

const layoutNames: Record<Layout, string> = {
  lines: "one to a line",
  list: "in a list",
  signed: "signed + and −",
  sections: "under headings",
  table: "in a table",
  abbadingo: "as Abbadingo lines",
  json: "as JSON",
};

function cells(word: Word): JSX.Element {
  return (
    <bdi class="cells">
      {word.length === 0 && <WordText word={word} />}
      {word.slice(0, MOST_CELLS).map((symbol) => (
        <WordText word={[symbol]} />
      ))}
      {word.length > MOST_CELLS && "…"}
    </bdi>
  );
}

/** A few words at first, so that the grammar stays near the box on a phone. */
export function ReadWords({ words, wrong }: { words: Excerpt; wrong?: boolean }): JSX.Element | null {
  const pointed = new Set(useStore().pointed.value.map((word) => JSON.stringify(word)));
  const [expanded, setExpanded] = useState(false);
  const shown = expanded ? words.first : atAGlance(words.first, 100);
  if (words.total === 0) return null;
  return (
    <Chips
      label={`${wrong ? "Wrong" : "Your"} words, as they were read`}
      words={shown}
      total={words.total}
      onMore={shown.length < words.first.length ? () => setExpanded(true) : undefined}
      draw={cells}
      kind={(position) => (wrong ? "rejected" : pointed.has(JSON.stringify(shown[position])) && "marked")}
    />
  );
}

/** Without a preview the text was refused, and another reading may be the cure. */
export function Overrides({ preview }: { preview: Preview | undefined }): JSX.Element {
  const { run, update } = useStore();
  const { split = preview?.reading.split, layout = preview?.reading.layout } = run.value;
  const tokens = split === "tokens";
  return (
    <p class="overrides small muted">
      {preview ? count(preview.accepted.total + preview.rejected.total, "word") : "Read the words"}{" "}
      <select
        aria-label="Layout of the text"
        value={layout ?? ""}
        onChange={(event) => update({ layout: event.currentTarget.value as Layout })}
      >
        {!layout && <option value="">in another layout</option>}
        {Object.entries(layoutNames).map(([value, name]) => (
          <option value={value}>{name}</option>
        ))}
      </select>
      {split && (tokens ? ", split at spaces" : ", split into characters")}.{" "}
      <button type="button" class="quiet" onClick={() => update({ split: tokens ? "characters" : "tokens" })}>
        {tokens ? "Split into characters" : "Split at spaces"}
      </button>{" "}
      {(run.value.split || run.value.layout) && (
        <button type="button" class="quiet" onClick={() => update({ split: undefined, layout: undefined })}>
          Detect again
        </button>
      )}
    </p>
  );
}

export function Notices({ notices = [] }: { notices: readonly string[] | undefined }): JSX.Element {
  return (
    <>
      {notices.map((notice) => (
        <p class="small notice">{notice}</p>
      ))}
    </>
  );
}
