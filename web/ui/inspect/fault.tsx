// Where a word goes wrong, and what could have come there.
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Failure } from "../../api/grammars/values.ts";
import type { Word } from "../../formats/values.ts";
import { count } from "../base/text.ts";
import { Spaced, WordText } from "../base/word.tsx";
import { listed } from "./listed.ts";

const EXPECTED_SHOWN = 10;
/** How many symbols are shown on each side of the place. */
const AROUND = 24;

export function Fault({ word, at }: { word: Word; at: number }): JSX.Element {
  const before = word.slice(Math.max(0, at - AROUND), at);
  const after = word.slice(at + 1, at + 1 + AROUND);
  const gap = useContext(Spaced) && " ";
  return (
    <p class="fault" aria-hidden="true">
      {at > AROUND && "…"}
      {before.length > 0 && [<WordText word={before} />, gap]}
      <mark>{at < word.length ? <WordText word={word.slice(at, at + 1)} /> : "?"}</mark>
      <span class="muted">{after.length > 0 && [gap, <WordText word={after} />]}</span>
      {word.length > at + 1 + AROUND && "…"}
    </p>
  );
}

export function whyNot(word: Word, { at, expected, complete }: Failure): ComponentChildren {
  const options: ComponentChildren[] = expected.slice(0, EXPECTED_SHOWN).map((symbol) => (
    <span class="chip">
      <WordText word={[symbol]} />
    </span>
  ));
  if (expected.length > options.length) options.push(count(expected.length - options.length, "other symbol"));
  if (complete) options.push("the end of the word");
  if (options.length === 0) return "The grammar generates no word at all.";
  const list = listed(options, "or");
  if (at === word.length) return ["It stops too soon: ", list, " must come next."];
  return [`It goes wrong at symbol ${at + 1}, where only `, list, " can come."];
}
