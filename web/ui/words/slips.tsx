// Questions about slips in the list: a word that was perhaps forgotten, mistyped or put on the wrong side.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Advice } from "../../worker/advice.ts";
import { Rules } from "../base/rules.tsx";
import { WordText } from "../base/word.tsx";
import { listed } from "../inspect/listed.ts";
import { useStore } from "../state/hooks.ts";
import type { Found } from "../state/synthesis.ts";

export function Omission({
  omission,
  found,
}: {
  omission: NonNullable<Advice["omission"]>;
  found: Found;
}): JSX.Element | null {
  const { run, update, mark, pool, problem } = useStore();
  const [dismissed, setDismissed] = useState(false);
  const { words: more, grammar, likely } = omission;
  const them = more.length === 1 ? "it" : "them";
  const named = listed(
    more.map((word) => <WordText word={word} />),
    "and",
  );

  async function add(): Promise<void> {
    const { words, split, layout } = found.source;
    try {
      const longer = await pool.call("withWords", { words, split, layout, more });
      if (run.peek().words !== words) return;
      if (longer !== undefined) update({ words: longer });
      else for (const word of more) mark(word, true);
    } catch (error) {
      problem.value = error as Error;
    }
  }

  if (dismissed) return null;
  return (
    <div class={likely ? "stack advice aside urgent" : "stack advice aside"}>
      {likely ? (
        <h3>Did you leave out {named}?</h3>
      ) : (
        <h3>
          {more.length === 1 ? "Is" : "Are"} {named} in your language too?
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

export function Suspect({ word, accepted, grammar }: NonNullable<Advice["suspect"]>): JSX.Element {
  const { run, update, mark } = useStore();
  const { omitted = [], locked } = run.value;
  return (
    <div class="stack advice aside urgent">
      <h3>
        Is <WordText word={word} /> {accepted ? "a slip" : "really wrong"}?
      </h3>
      <p>Without {accepted ? "it" : "that wrong word"}, the grammar would be:</p>
      <Rules grammar={grammar.excerpt} total={grammar.rules} />
      {!locked && (
        <div class="row">
          <button type="button" onClick={() => update({ omitted: [...omitted, word] })}>
            Leave it out
          </button>
          <button type="button" onClick={() => mark(word, accepted)}>
            Keep it
          </button>
        </div>
      )}
    </div>
  );
}
