// What the page says back about a grammar: its next words, words perhaps forgotten, and a rival.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Word } from "../../formats/values.ts";
import type { Advice } from "../../worker/synthesis.ts";
import { atAGlance, Chips } from "../base/chips.tsx";
import { Problem } from "../base/problem.tsx";
import { Rules } from "../base/rules.tsx";
import { WordText } from "../base/word.tsx";
import { useCall, useStore } from "../state/hooks.ts";
import type { Found } from "../state/synthesis.ts";

export function NextWords({ found: { finding, source, stale } }: { found: Found }): JSX.Element | null {
  const { run, mark } = useStore();
  const { status, value, error, retry } = useCall("nextWords", {
    grammar: finding.grammar.json,
    sample: source,
  });
  if (error) return <Problem error={error} retry={retry} />;
  if (!value) return null;
  const current = status === "done" && !stale;
  const classes = current ? "stack advice" : "stack advice stale";
  if (value.words.length === 0) {
    return <p class={`${classes} muted`}>It generates no other word up to length {value.upTo}.</p>;
  }
  const { locked } = run.value;
  return (
    <div class={classes}>
      <div class="row">
        <h3>It also generates…</h3>
        {!locked && <span class="small muted">Click any that is wrong.</span>}
      </div>
      <Chips
        label="The next words"
        words={atAGlance(value.words, 90)}
        action="Mark as wrong"
        onPick={locked ? undefined : (word) => current && mark(word, false)}
      />
    </div>
  );
}

function listed(words: readonly Word[]): JSX.Element[] {
  return words.map((word, position) => (
    <>
      {position > 0 && (position < words.length - 1 ? ", " : " and ")}
      <WordText word={word} />
    </>
  ));
}

export function Omission({
  omission,
  found,
}: {
  omission: NonNullable<Advice["omission"]>;
  found: Found;
}): JSX.Element | null {
  const { run, update, pool, problem } = useStore();
  const [dismissed, setDismissed] = useState(false);
  const { words: more, grammar, likely } = omission;
  const them = more.length === 1 ? "it" : "them";

  async function add(): Promise<void> {
    const { words, split, layout } = found.source;
    try {
      const longer = await pool.call("withWords", { words, split, layout, more });
      // A layout that cannot hold the new words gives way to JSON.
      if (run.peek().words === words)
        update({ words: longer, layout: longer.startsWith('{"') ? undefined : layout });
    } catch (error) {
      problem.value = error as Error;
    }
  }

  if (dismissed) return null;
  return (
    <div class={likely ? "stack advice aside urgent" : "stack advice aside"}>
      {likely ? (
        <h3>Did you leave out {listed(more)}?</h3>
      ) : (
        <h3>
          {more.length === 1 ? "Is" : "Are"} {listed(more)} in your language too?
        </h3>
      )}
      <p>
        With {them}, the grammar shrinks from size {found.finding.grammar.size} to {grammar.size}:
      </p>
      <Rules grammar={grammar.excerpt} total={grammar.rules} />
      {!run.value.locked && (
        <div class="row">
          <button type="button" class={likely ? "primary" : ""} onClick={add}>
            Add {them}
          </button>
          <button type="button" onClick={() => setDismissed(true)}>
            Leave {them} out
          </button>
        </div>
      )}
    </div>
  );
}

export function Rival({
  rival: { word, grammar, accepts },
}: {
  rival: NonNullable<Advice["rival"]>;
}): JSX.Element {
  const { run, mark } = useStore();
  return (
    <div class="stack advice aside">
      <h3>Another grammar fits too.</h3>
      <Rules grammar={grammar.excerpt} total={grammar.rules} />
      <p>
        {accepts ? "It generates" : "It does not generate"} <WordText word={word} />, unlike the one above.
      </p>
      {!run.value.locked && (
        <div class="row">
          <span>Is that word in your language?</span>
          <span class="row">
            <button type="button" onClick={() => mark(word, true)}>
              Yes
            </button>
            <button type="button" onClick={() => mark(word, false)}>
              No
            </button>
          </span>
        </div>
      )}
    </div>
  );
}
