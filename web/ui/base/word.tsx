// Words and symbols as the page prints them: terminals upright in typewriter type, variables in italics.
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { GrammarSymbol, Word } from "../../formats/values.ts";
import { clipped } from "./text.ts";

/** Whether symbols are whole tokens, and so need gaps between them. */
export const Spaced = createContext(false);

const LONGEST_SHOWN = 120;

/** A space as a symbol would otherwise be invisible. */
const visible = (symbol: string): string => (symbol.trim() === "" ? "␣" : clipped(symbol, LONGEST_SHOWN));

/** A word as one string, cut short if it is very long. For labels and announcements. */
export function spell(word: Word, spaced: boolean): string {
  if (word.length === 0) return "ε";
  const text = word
    .slice(0, LONGEST_SHOWN)
    .map(visible)
    .join(spaced ? " " : "");
  return word.length > LONGEST_SHOWN ? `${text}…` : text;
}

export function WordText({ word }: { word: Word }): JSX.Element {
  return <bdi class={word.length === 0 ? "word empty" : "word"}>{spell(word, useContext(Spaced))}</bdi>;
}

/** A variable's name, and its closing digits apart, to be set as a subscript. */
export function subscripted(name: string): [stem: string, index?: string] {
  const [, stem = name, index] = /^(\D+)(\d+)$/.exec(name) ?? [];
  return [stem, index];
}

export function Variable({ name }: { name: string }): JSX.Element {
  const [stem, index] = subscripted(clipped(name, LONGEST_SHOWN));
  return (
    <var class="variable">
      {stem}
      {index && <sub>{index}</sub>}
    </var>
  );
}

/** A rule's right side, or any other string of terminals and variables. */
export function Symbols({ symbols }: { symbols: readonly GrammarSymbol[] }): JSX.Element {
  const spaced = useContext(Spaced);
  const runs: ({ variable: string } | string[])[] = [];
  for (const symbol of symbols.slice(0, LONGEST_SHOWN)) {
    const last = runs.at(-1);
    if ("variable" in symbol) runs.push(symbol);
    else if (Array.isArray(last)) last.push(symbol.terminal);
    else runs.push([symbol.terminal]);
  }
  // Digit Digit would otherwise read as one name.
  const gaps = spaced || runs.some((run) => "variable" in run && /^\p{L}{2}/u.test(run.variable));
  if (runs.length === 0) return <WordText word={[]} />;
  return (
    <span class="symbols">
      {runs.map((run, position) => (
        <>
          {gaps && position > 0 && " "}
          {Array.isArray(run) ? <WordText word={run} /> : <Variable name={run.variable} />}
        </>
      ))}
      {symbols.length > LONGEST_SHOWN && "…"}
    </span>
  );
}
