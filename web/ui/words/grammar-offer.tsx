// A grammar that was pasted among the words is offered a move to its own way in.
import type { JSX } from "preact";
import { cleared } from "../state/edits.ts";
import { useCall, useStore } from "../state/hooks.ts";
import { typingDelay } from "../state/synthesis.ts";

/** `x = 1` and `key: value` can be read as rules too, so only an arrow or a bar raises the question. */
const ruleSign = /->|→|::=|\||\\(?:to|rightarrow)|<production>/;

export function GrammarOffer(): JSX.Element | null {
  const { run, update, open } = useStore();
  const { words = "", embed } = run.value;
  const suspected = !embed && ruleSign.test(words.slice(0, 2000));
  const { value } = useCall("isGrammar", suspected ? { text: words } : undefined, typingDelay(words));
  if (!value) return null;
  function move(): void {
    // The text moves, so it is no work to set aside. A grammar that was written before is.
    update({ words: undefined });
    open({ ...cleared(run.value), mode: "grammar", rules: words, words: undefined });
  }

  return (
    <p class="small notice">
      This looks like a grammar, not a list of words.{" "}
      <button type="button" class="quiet" onClick={move}>
        Move it to “Write a grammar”
      </button>
    </p>
  );
}
